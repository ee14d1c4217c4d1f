package org.stormtrace.fit.whole;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.stormtrace.mapdata.rounds.Round;
import org.stormtrace.mapdata.settings.HeatmapSettings;
import org.stormtrace.world.fights.FightModel;

/**
 * Finds the teams of a match that names none. Two players are companions if they are together for
 * most of their time on the ground, in the first 60% of the match. Later, the storm keeps opponents
 * as close.
 */
public final class Companions {

  private static final double EARLY_SHARE = 0.6;
  private static final double MOST_SHARE = 0.6;

  /**
   * Opponents share a town too, so only players who stay this close, this far from their landing,
   * show that there are teams.
   */
  private static final double CLOSE_M = 70;

  private static final double AWAY_M = 250;

  /** In snapshots. */
  private static final int LASTING = 12;

  private static final int BRIEF = 4;

  /** Groups of some size are common or rare if these shares of the players are in them. */
  private static final double COMMON_SHARE = 0.28;

  private static final double RARE_SHARE = 0.12;

  private static final int MIN_PLAYERS = 8;

  /** Larger lobbies would take too long, and count as solo. */
  private static final int MAX_PLAYERS = 1000;

  private record Pair(int one, int other) {}

  private final Map<Pair, Integer> together = new LinkedHashMap<>();
  private final Map<Integer, BitSet> seenAt = new TreeMap<>();

  /**
   * Counts the times when players are within {@code togetherM} of each other, and at least {@code
   * awayM} from where they landed.
   */
  private Companions(List<Snapshot> snapshots, double togetherM, double awayM) {
    Map<Integer, Snapshot.Seen> landings = new HashMap<>();
    for (int tick = 0; tick < EARLY_SHARE * snapshots.size(); tick++) {
      List<Snapshot.Seen> players =
          snapshots.get(tick).players().stream()
              .filter(
                  seen ->
                      landings
                              .computeIfAbsent(seen.player(), unused -> seen)
                              .distanceM(seen.xM(), seen.yM())
                          >= awayM)
              .toList();
      for (int i = 0; i < players.size() && players.size() <= MAX_PLAYERS; i++) {
        Snapshot.Seen one = players.get(i);
        seenAt.computeIfAbsent(one.player(), unused -> new BitSet()).set(tick);
        for (Snapshot.Seen other : players.subList(0, i)) {
          if (other.distanceM(one.xM(), one.yM()) <= togetherM) {
            together.merge(new Pair(other.player(), one.player()), 1, Integer::sum);
          }
        }
      }
    }
  }

  /** The team size that most of the matches without named teams show; 1 if they show no teams. */
  public static int teamSize(List<Round> rounds, HeatmapSettings image) {
    return ObservedMatch.byMatch(rounds).stream()
        .filter(players -> players.get(0).groupSize() < 1)
        .map(
            players ->
                new Companions(new RealPlayers(players, image).snapshots(), CLOSE_M, AWAY_M)
                    .teamSize())
        .collect(Collectors.groupingBy(size -> size, TreeMap::new, Collectors.counting()))
        .entrySet()
        .stream()
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .orElse(1);
  }

  /**
   * Squads often lose a player early or split up, so groups of three mean trios only where they are
   * common.
   */
  private int teamSize() {
    Map<Integer, Integer> groupSizes = new TreeMap<>();
    seenAt.forEach(
        (player, ticks) -> {
          if (ticks.cardinality() >= LASTING) {
            groupSizes.put(player, 1);
          }
        });
    for (Pair pair : companions(LASTING)) {
      groupSizes.merge(pair.one(), 1, Integer::sum);
      groupSizes.merge(pair.other(), 1, Integer::sum);
    }
    IntToDoubleFunction shareFrom =
        size ->
            (double) groupSizes.values().stream().filter(own -> own >= size).count()
                / groupSizes.size();
    if (groupSizes.size() < MIN_PLAYERS
        || shareFrom.applyAsDouble(2) < COMMON_SHARE
        || shareFrom.applyAsDouble(FightModel.MAX_TEAM_SIZE + 1) > COMMON_SHARE) {
      return 1;
    }
    if (shareFrom.applyAsDouble(3) < RARE_SHARE) {
      return 2;
    }
    return shareFrom.applyAsDouble(3) > COMMON_SHARE && shareFrom.applyAsDouble(4) < RARE_SHARE
        ? 3
        : 4;
  }

  /**
   * The snapshots, with companions in one team. Once there are known to be teams, neighbours count
   * as together. Those who were together longest are joined first.
   */
  static List<Snapshot> inTeams(List<Snapshot> snapshots, int teamSize) {
    Map<Integer, List<Integer>> teams = new HashMap<>();
    for (Pair pair : new Companions(snapshots, Snapshot.NEIGHBOUR_M, 0).companions(BRIEF)) {
      List<Integer> joined =
          Stream.of(pair.one(), pair.other())
              .flatMap(player -> teams.getOrDefault(player, List.of(player)).stream())
              .distinct()
              .toList();
      if (joined.size() <= teamSize) {
        joined.forEach(player -> teams.put(player, joined));
      }
    }
    UnaryOperator<Snapshot.Seen> inTeam =
        seen ->
            new Snapshot.Seen(
                seen.player(),
                teams.getOrDefault(seen.player(), List.of(seen.player())).get(0),
                seen.xM(),
                seen.yM(),
                seen.speedMPerS());
    return snapshots.stream()
        .map(each -> new Snapshot(each.second(), each.players().stream().map(inTeam).toList()))
        .toList();
  }

  private List<Pair> companions(int minTogether) {
    return together.entrySet().stream()
        .filter(
            pair -> pair.getValue() >= Math.max(minTogether, MOST_SHARE * bothSeen(pair.getKey())))
        .sorted(Map.Entry.<Pair, Integer>comparingByValue().reversed())
        .map(Map.Entry::getKey)
        .toList();
  }

  private int bothSeen(Pair pair) {
    BitSet both = (BitSet) requireNonNull(seenAt.get(pair.one())).clone();
    both.and(seenAt.get(pair.other()));
    return both.cardinality();
  }
}
