package org.stormtrace.world.model;

import java.util.Optional;
import org.stormtrace.mapdata.GameMap;
import org.stormtrace.world.combat.BandedClock;
import org.stormtrace.world.combat.EliminationClock;
import org.stormtrace.world.engine.Setup;
import org.stormtrace.world.fights.FightModel;
import org.stormtrace.world.measured.AttritionClock;
import org.stormtrace.world.measured.BoutBehaviour;
import org.stormtrace.world.measured.Drop;
import org.stormtrace.world.measured.MeasuredMovement;
import org.stormtrace.world.spectators.SpectatorChains;

/**
 * A model fitted to real rounds: players jump from a bus, and loot, travel and stand in bouts.
 *
 * <p>The scenario's settings for choosing a target apply. Its settings for the paper's landing and
 * legs are ignored. Its waits between eliminations apply only under {@code closest-pair}, and only
 * if the model has no periods.
 */
public record MeasuredWorld(MeasuredMovement fitted) implements WorldModel {
  @Override
  public Optional<FightModel> fights() {
    return fitted.fights();
  }

  @Override
  public Setup setup(Rules rules, GameMap map, Optional<FightModel> fights) {
    BoutBehaviour bouts =
        new BoutBehaviour(
            fitted.walking(),
            rules.movement(),
            fitted.townsOn(map),
            rules.temper(fights),
            rules.phaseAt(fights));
    double gathering =
        fights.map(model -> model.tempo(rules.teamSize()).landingGathering()).orElse(0.0);
    return new Setup(
        map,
        rules.players(),
        rules.teamSize(),
        rules.storm(),
        seeds -> new Drop(fitted, map, gathering, seeds),
        bouts,
        bouts.topSpeedMPerS(),
        rules.rule(fights, clock(rules)),
        new SpectatorChains(rules.spectators()));
  }

  // Rounds that show no count of players give no rate, and then the scenario's waits apply.
  private EliminationClock clock(Rules rules) {
    int closedS = rules.storm().closedS();
    return fitted.eliminations().periods().isEmpty()
        ? new BandedClock(rules.eliminations(), closedS)
        : new AttritionClock(
            fitted.eliminations(),
            Math.max(closedS, fitted.eliminationsUntilS()),
            rules.eliminations().closedMeanWaitS());
  }
}
