package org.stormtrace.fit.fights;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.stormtrace.fit.movement.SurvivorCounts;
import org.stormtrace.fit.play.ObservedPlayer;
import org.stormtrace.fit.play.PlayTally;
import org.stormtrace.fit.play.PlayersLeft;
import org.stormtrace.mapdata.rounds.Round;
import org.stormtrace.mapdata.settings.HeatmapSettings;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.storm.StormPhases;
import org.stormtrace.world.storm.StormSettings;

/**
 * What the rounds, or the simulated matches, of one team size show of fights.
 *
 * @param lobby the players who start a match
 * @param counted the rounds or matches whose players left are known
 */
record Evidence(int lobby, int counted, PhaseTally byPhase, PlayTally play) {
  /** Recordings name no storm, so they are taken to have the paper's. */
  static final StormSettings STORM = StormSettings.PAPER;

  /** Bounds the time that a fit takes. */
  private static final int MAX_LOBBY = 1000;

  static Evidence ofRounds(List<Round> rounds, HeatmapSettings image) {
    List<SurvivorCounts> counts = SurvivorCounts.allOf(rounds);
    int lobby =
        counts.size() < FightFit.MIN_ROUNDS
            ? 100
            : Math.min(MAX_LOBBY, SurvivorCounts.lobby(counts));
    Evidence evidence = empty(lobby, counts.size(), image);
    for (SurvivorCounts round : counts) {
      evidence.byPhase.addCount(round.left().stream().mapToInt(Integer::intValue).toArray());
    }
    rounds.forEach(
        round -> evidence.add(PlayersLeft.of(round), List.of(ObservedPlayer.onFoot(round))));
    return evidence;
  }

  static Evidence ofMatches(List<MatchRecord> matches, HeatmapSettings image) {
    Evidence evidence = empty(matches.get(0).players(), matches.size(), image);
    for (MatchRecord match : matches) {
      evidence.byPhase.addCount(match.aliveBySecond());
      evidence.add(
          PlayersLeft.of(match),
          ObservedPlayer.allOf(match, image).stream()
              .map(ObservedPlayer::withLoneKillsOnly)
              .toList());
    }
    return evidence;
  }

  private static Evidence empty(int lobby, int counted, HeatmapSettings image) {
    return new Evidence(
        lobby, counted, new PhaseTally(StormPhases.of(STORM), lobby), new PlayTally(image));
  }

  private void add(PlayersLeft left, List<ObservedPlayer> players) {
    play.add(left, players);
    for (ObservedPlayer player : players) {
      for (int second = PlayTally.ON_FOOT_S; second < player.seconds(); second++) {
        byPhase.addPace(
            second,
            play.stepPx(player, second, PlayTally.STRETCH_S),
            play.stepPx(player, second, 1));
      }
    }
  }

  /** The share of its usual pace that a killer lacks in the 30 s up to a kill. */
  double slowingBefore() {
    return slowing(endS -> endS > -30 && endS <= 0);
  }

  /** The same for the 30 s after it. */
  double slowingAfter() {
    return slowing(endS -> endS > 0);
  }

  private double slowing(IntPredicate endsS) {
    double[] pace = play.paceAroundKill();
    return IntStream.range(0, pace.length)
        .filter(i -> endsS.test(PlayTally.AROUND_KILL_S.get(i)))
        .mapToDouble(i -> 1 - pace[i])
        .average()
        .orElseThrow();
  }
}
