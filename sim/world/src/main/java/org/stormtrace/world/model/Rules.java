package org.stormtrace.world.model;

import java.util.Optional;
import java.util.function.IntFunction;
import org.stormtrace.base.Check;
import org.stormtrace.world.EliminationRule;
import org.stormtrace.world.combat.ClosestPairRule;
import org.stormtrace.world.combat.EliminationClock;
import org.stormtrace.world.combat.EliminationSettings;
import org.stormtrace.world.fights.FightModel;
import org.stormtrace.world.fights.FightRule;
import org.stormtrace.world.fights.FightSettings;
import org.stormtrace.world.paper.MovementSettings;
import org.stormtrace.world.spectators.SpectatorSettings;
import org.stormtrace.world.storm.StormPhases;
import org.stormtrace.world.storm.StormSettings;
import org.stormtrace.world.tactics.Temper;

/** Everything but the map and the seed that decides a battle. */
public record Rules(
    int players,
    int teamSize,
    StormSettings storm,
    MovementSettings movement,
    EliminationSettings eliminations,
    FightSettings fights,
    SpectatorSettings spectators) {
  public static final int MAX_PLAYERS = 10_000;
  public static final int MAX_TEAM_SIZE = FightModel.MAX_TEAM_SIZE;

  /** Bounds the memory that the players' tracks take. */
  private static final int MAX_PLAYER_SECONDS = 50_000_000;

  public Rules {
    Check.range("players", players, 2, MAX_PLAYERS);
    Check.range("team_size", teamSize, 1, MAX_TEAM_SIZE);
    Check.that(
        players > teamSize,
        "team_size",
        players + " players in teams of " + teamSize + " make one team, and a match takes two");
    long longestS = storm.closedS() + Math.round(100 * eliminations.closedMeanWaitS());
    Check.that(
        players * longestS <= MAX_PLAYER_SECONDS,
        "players",
        "%s players in a match that may last %s s exceed the limit of %s player-seconds; use fewer players or a shorter storm"
            .formatted(players, longestS, MAX_PLAYER_SECONDS));
  }

  /** With the default settings for all else. */
  public static Rules usual(int players, int teamSize, StormSettings storm) {
    return new Rules(
        players,
        teamSize,
        storm,
        MovementSettings.PAPER,
        EliminationSettings.PAPER,
        FightSettings.DEFAULTS,
        SpectatorSettings.STAY);
  }

  /**
   * The rule {@code fights} if the model has parameters for it, and otherwise {@code closest-pair}.
   */
  EliminationRule rule(Optional<FightModel> fitted, EliminationClock clock) {
    return fitted
        .<EliminationRule>map(
            model ->
                new FightRule(
                    fights,
                    StormPhases.of(storm),
                    model.skillSpread(),
                    model.approach(),
                    model.tempo(teamSize)))
        .orElse(new ClosestPairRule(clock));
  }

  Temper temper(Optional<FightModel> fitted) {
    return fitted
        .map(
            model ->
                new Temper(
                    model.approach(),
                    model.tempo(teamSize).restS(),
                    model.tempo(teamSize).lonerShare()))
        .orElse(Temper.UNFITTED);
  }

  /** The figures of each second's phase. Under {@code closest-pair}, they change no bout. */
  IntFunction<FightModel.Phase> phaseAt(Optional<FightModel> fitted) {
    StormPhases phases = StormPhases.of(storm);
    return second ->
        fitted
            .map(model -> model.tempo(teamSize).phase(phases.phaseAt(second)))
            .orElse(FightModel.Phase.NEUTRAL);
  }
}
