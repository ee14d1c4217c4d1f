package org.stormtrace.fit.whole;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.stormtrace.mapdata.rounds.Round;
import org.stormtrace.mapdata.rounds.TraceMotion;
import org.stormtrace.mapdata.rounds.WholeMatchContext;
import org.stormtrace.mapdata.settings.HeatmapSettings;

/** The rounds of one real match, whose positions are at times of their own. */
record RealPlayers(List<Round> rounds, HeatmapSettings image) {
  boolean namesTeams() {
    return rounds.stream().anyMatch(round -> !whole(round).team().isEmpty());
  }

  /** The fewest of the match's own steps that make a stretch. */
  int stretchS() {
    double spacingS = whole(rounds.get(0)).spacingS();
    return (int) Math.round(spacingS * Math.ceil(ObservedMatch.MIN_STRETCH_S / spacingS));
  }

  /**
   * Between two of its positions, a player is on the straight line. One without a team is its own
   * team.
   */
  List<Snapshot> snapshots() {
    int endS =
        rounds.stream()
            .mapToInt(round -> round.samples().get(round.samples().size() - 1).timeS())
            .max()
            .orElseThrow();
    List<Snapshot> snapshots =
        IntStream.rangeClosed(0, endS / ObservedMatch.EVERY_S)
            .mapToObj(tick -> new Snapshot(tick * ObservedMatch.EVERY_S, new ArrayList<>()))
            .toList();
    Map<String, Integer> firstOfTeam = new HashMap<>();
    for (int player = 0; player < rounds.size(); player++) {
      String team = whole(rounds.get(player)).team();
      firstOfTeam.putIfAbsent(team, player);
      add(player, team.isEmpty() ? player : firstOfTeam.getOrDefault(team, player), snapshots);
    }
    return snapshots;
  }

  private void add(int player, int team, List<Snapshot> snapshots) {
    List<Round.Sample> samples = rounds.get(player).samples();
    WholeMatchContext whole = whole(rounds.get(player));
    int row = whole.motions().indexOf(TraceMotion.GROUND);
    for (Snapshot snapshot : snapshots) {
      int second = snapshot.second();
      if (row >= 0 && second >= samples.get(row).timeS() && !(second > whole.deathS())) {
        while (row + 1 < samples.size() && samples.get(row + 1).timeS() <= second) {
          row++;
        }
        Round.Sample from = samples.get(row);
        Round.Sample to = samples.get(Math.min(row + 1, samples.size() - 1));
        double share = (double) (second - from.timeS()) / Math.max(1, to.timeS() - from.timeS());
        snapshot
            .players()
            .add(
                new Snapshot.Seen(
                    player,
                    team,
                    image.metres(from.xPx() + share * (to.xPx() - from.xPx())),
                    image.metres(from.yPx() + share * (to.yPx() - from.yPx())),
                    speedMPerS(samples, row)));
      }
    }
  }

  private double speedMPerS(List<Round.Sample> samples, int row) {
    Round.Sample from = samples.get(row);
    for (Round.Sample to : samples.subList(row + 1, samples.size())) {
      int seconds = to.timeS() - from.timeS();
      if (seconds >= ObservedMatch.MIN_STRETCH_S) {
        return image.metresPerPx()
            * StrictMath.hypot(to.xPx() - from.xPx(), to.yPx() - from.yPx())
            / seconds;
      }
    }
    return Double.NaN;
  }

  private static WholeMatchContext whole(Round round) {
    return round.whole().orElseThrow();
  }
}
