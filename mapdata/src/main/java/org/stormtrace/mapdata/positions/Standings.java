package org.stormtrace.mapdata.positions;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Counts the teams and the survivors of trails whose deaths are known. */
final class Standings {
  /** Fewer are some players of a match, and their count says nothing of the others. */
  private static final int MIN_COUNTED_PLAYERS = 10;

  private Standings() {}

  /** The one side that is left, if there is only one. */
  static Optional<String> lastSide(List<Trail> trails) {
    Set<String> standing =
        trails.stream()
            .filter(trail -> Double.isNaN(trail.deathS))
            .map(Standings::side)
            .collect(Collectors.toSet());
    return standing.size() == 1 ? standing.stream().findFirst() : Optional.empty();
  }

  static String side(Trail trail) {
    return trail.team.isEmpty() ? "player " + trail.player : "team " + trail.team;
  }

  static int teamSize(List<Trail> trails) {
    return trails.stream()
        .filter(trail -> !trail.team.isEmpty())
        .collect(Collectors.toMap(trail -> trail.team, trail -> 1, Integer::sum))
        .values()
        .stream()
        .reduce(0, Math::max);
  }

  static List<Integer> playersLeft(List<Trail> trails, double untilS) {
    if (trails.size() < MIN_COUNTED_PLAYERS || untilS < 0) {
      return List.of();
    }
    int[] falls = new int[(int) Math.round(untilS) + 1];
    for (Trail trail : trails) {
      if (trail.deathS <= untilS) {
        // Second 0 holds all who started.
        falls[(int) Math.min(falls.length - 1, Math.max(1, Math.round(trail.deathS)))]++;
      }
    }
    List<Integer> left = new ArrayList<>();
    int count = trails.size();
    for (int fall : falls) {
      count -= fall;
      left.add(Math.max(1, count));
    }
    return List.copyOf(left);
  }
}
