package org.stormtrace.fit.game;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.fit.storm.StormFit;
import org.stormtrace.mapdata.GameMap;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.engine.Setup;
import org.stormtrace.world.fights.FightModel;
import org.stormtrace.world.fights.FightModel.Tempo;
import org.stormtrace.world.measured.MeasuredMovement;
import org.stormtrace.world.model.MeasuredWorld;
import org.stormtrace.world.model.Rules;
import org.stormtrace.world.storm.StormPhases;

/**
 * Plays batches of trial matches, and moves the figures after each. The steps shrink, so that
 * chance averages out.
 */
final class GameCalibration {
  /** How long a search goes on, and for how many of its first batches it takes whole steps. */
  record Effort(int batches, int wholeSteps, int matchesABatch) {
    static final Effort FULL = new Effort(22, 10, 6);
    static final Effort BRIEF = new Effort(10, 4, 4);

    double step(int batch) {
      return Math.min(1, 2.0 / Math.max(1, batch + 3 - wholeSteps));
    }
  }

  static final int MIN_KILLS = 10;

  /** Before this batch, too many or too few players are left to judge the storm by. */
  private static final int SETTLED_BATCH = 3;

  private final MeasuredMovement movement;
  private final GameMap map;
  private final FightModel kept;
  private final StormFit stormFit;
  private GameSearch game;

  /** {@code kept} gives the figures that whole matches do not show. */
  GameCalibration(MeasuredMovement movement, GameMap map, FightModel kept, StormFit stormFit) {
    this.movement = movement;
    this.map = map;
    this.kept = kept;
    this.stormFit = stormFit;
    this.game = new GameSearch(stormFit.storm(), kept.approach(), 1);
  }

  /** Fits the figures of the real matches' own team size, and those that all sizes share. */
  TempoSearch fitGame(RealGame real) {
    TempoSearch search = TempoSearch.start(StormPhases.of(game.storm()), real.moments());
    Effort effort = Effort.FULL;
    for (int batch = 0; batch < effort.batches(); batch++) {
      List<MatchRecord> trials = play(search, real, real.teamSize(), effort, batch);
      Moments made = real.measure(trials);
      double step = effort.step(batch);
      search = search.next(real.moments(), made, step).withMatesOf(real.moments(), made, step);
      if (real.moments().kills() >= MIN_KILLS) {
        game = game.withKillsOf(real.moments(), made, step);
      }
      if (!movement.listsAsFitted("walking")) {
        game = game.withSpeedOf(real.moments(), made, step);
      }
      if (batch >= SETTLED_BATCH && stormFit.isEstimate()) {
        game = game.withDiametersOf(stormFit, real.moments(), made, step);
      }
      if (batch >= SETTLED_BATCH && step >= 0.5) {
        game = game.withDamageFor(stormFit, real.moments(), made, trials, search.noticePerS());
      }
    }
    return search;
  }

  /** Fits the figures of another team size, beginning with those of {@code search}. */
  TempoSearch fitSize(TempoSearch search, RealGame real, int teamSize) {
    // Solo is what a scenario plays by default.
    Effort effort = teamSize == 1 ? Effort.FULL : Effort.BRIEF;
    for (int batch = 0; batch < effort.batches(); batch++) {
      search =
          search.next(
              real.moments(),
              real.measure(play(search, real, teamSize, effort, batch)),
              effort.step(batch));
    }
    return search;
  }

  /** The model with the shared figures as they now stand, and these for each team size. */
  MeasuredMovement model(IntFunction<TempoSearch> ofTeamSize) {
    List<Tempo> tempos =
        IntStream.rangeClosed(1, FightModel.MAX_TEAM_SIZE)
            .mapToObj(size -> ofTeamSize.apply(size).tempo(kept.tempo(size)))
            .toList();
    return movement
        .withStorm(game.storm())
        .withWalking(movement.walking().faster(game.speedFactor()))
        .withFights(new FightModel(kept.skillSpread(), game.approach(), tempos));
  }

  private List<MatchRecord> play(
      TempoSearch search, RealGame real, int teamSize, Effort effort, int batch) {
    Setup setup =
        new MeasuredWorld(model(size -> search))
            .setup(Rules.usual(real.lobby(), teamSize, game.storm()), map);
    Seeds seeds = new Seeds(teamSize).child(batch);
    return IntStream.range(0, effort.matchesABatch())
        .parallel()
        .mapToObj(match -> setup.play(seeds.child(match)))
        .toList();
  }
}
