package org.stormtrace.fit.whole;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.stormtrace.mapdata.positions.Kill;
import org.stormtrace.mapdata.positions.MatchEvents;
import org.stormtrace.mapdata.rounds.Round;
import org.stormtrace.mapdata.rounds.WholeMatchContext;
import org.stormtrace.mapdata.settings.HeatmapSettings;
import org.stormtrace.world.Elimination;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Mode;
import org.stormtrace.world.Track;

/**
 * A real or a simulated match, as far as its players meet.
 *
 * @param name empty for a simulated match
 * @param left the players left at each second; empty if a real match does not show them
 * @param snapshots one for every {@link #EVERY_S} seconds, from 0
 * @param stretchS the time over which speeds are taken
 */
public record ObservedMatch(
    String name,
    int teamSize,
    List<Integer> left,
    List<Snapshot> snapshots,
    int stretchS,
    MatchEvents events) {
  public static final int EVERY_S = 10;

  /** Over a shorter time, a speed would mostly show how positions were rounded. */
  public static final int MIN_STRETCH_S = 5;

  /**
   * The matches among the rounds of whole matches. Where they name no teams, players who stay
   * together are teams of the rounds' size.
   */
  public static List<ObservedMatch> allOf(List<Round> rounds, HeatmapSettings image) {
    return byMatch(rounds).stream().map(players -> of(players, image)).toList();
  }

  static Collection<List<Round>> byMatch(List<Round> rounds) {
    return rounds.stream()
        .collect(Collectors.groupingBy(Round::video, LinkedHashMap::new, Collectors.toList()))
        .values();
  }

  private static ObservedMatch of(List<Round> players, HeatmapSettings image) {
    WholeMatchContext first = players.get(0).whole().orElseThrow();
    int teamSize = Math.max(1, players.get(0).groupSize());
    RealPlayers real = new RealPlayers(players, image);
    List<Snapshot> snapshots = real.snapshots();
    if (teamSize > 1 && !real.namesTeams()) {
      snapshots = Companions.inTeams(snapshots, teamSize);
    }
    return new ObservedMatch(
        players.get(0).video(),
        teamSize,
        first.playersLeft(),
        snapshots,
        real.stretchS(),
        first.events());
  }

  /** A simulated match, with its speeds taken over {@code stretchS}. */
  public static ObservedMatch of(MatchRecord match, int stretchS) {
    List<Snapshot> snapshots = new ArrayList<>();
    for (int second = 0; second <= match.durationS(); second += EVERY_S) {
      List<Snapshot.Seen> seen = new ArrayList<>();
      for (int player = 0; player < match.players(); player++) {
        Track track = match.tracks().get(player);
        if (second <= track.lastSecond() && track.mode(second) == Mode.GROUND) {
          int laterS = second + stretchS;
          double speedMPerS =
              laterS > track.lastSecond()
                  ? Double.NaN
                  : distanceM(track, second, track, laterS) / stretchS;
          seen.add(
              new Snapshot.Seen(
                  player, match.team(player), track.xM(second), track.yM(second), speedMPerS));
        }
      }
      snapshots.add(new Snapshot(second, seen));
    }
    List<Kill> kills =
        match.eliminations().stream()
            .filter(end -> end.cause() == Elimination.Cause.FIGHT)
            .map(
                end ->
                    new Kill(
                        end.timeS(),
                        distanceM(
                            match.tracks().get(end.killer()),
                            end.timeS(),
                            match.tracks().get(end.victim()),
                            end.timeS())))
            .toList();
    return new ObservedMatch(
        "",
        match.teamSize(),
        IntStream.of(match.aliveBySecond()).boxed().toList(),
        snapshots,
        stretchS,
        new MatchEvents(List.of(), Double.NaN, kills));
  }

  private static double distanceM(Track one, int atS, Track other, int otherS) {
    return StrictMath.hypot(one.xM(atS) - other.xM(otherS), one.yM(atS) - other.yM(otherS));
  }

  /** Whether the match was played to its end, or nearly. */
  public boolean ends() {
    return !left.isEmpty() && left.get(left.size() - 1) <= Math.max(teamSize + 1, left.get(0) / 10);
  }
}
