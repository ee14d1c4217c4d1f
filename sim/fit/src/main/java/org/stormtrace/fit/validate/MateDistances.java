package org.stormtrace.fit.validate;

import java.util.Arrays;
import java.util.List;
import org.stormtrace.base.stats.Quantile;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Mode;
import org.stormtrace.world.Track;

/** How far players are from their nearest mates, while both are alive and on the ground. */
final class MateDistances {
  /** Distances change slowly, so more samples would add little. */
  private static final int EVERY_S = 10;

  private int[] countsByMetre = new int[0];

  void add(MatchRecord match) {
    for (int first = 0; first < match.players(); first += match.teamSize()) {
      List<Track> team =
          match.tracks().subList(first, Math.min(match.players(), first + match.teamSize()));
      for (int second = 0; team.size() > 1 && second <= match.durationS(); second += EVERY_S) {
        addSecond(team, second);
      }
    }
  }

  private void addSecond(List<Track> team, int second) {
    List<Track> afoot =
        team.stream()
            .filter(track -> second <= track.lastSecond() && track.mode(second) == Mode.GROUND)
            .toList();
    for (int player = 0; afoot.size() > 1 && player < afoot.size(); player++) {
      double nearestM = Double.POSITIVE_INFINITY;
      for (int mate = 0; mate < afoot.size(); mate++) {
        if (mate != player) {
          nearestM = Math.min(nearestM, distanceM(afoot.get(player), afoot.get(mate), second));
        }
      }
      count((int) Math.round(nearestM));
    }
  }

  private static double distanceM(Track a, Track b, int second) {
    return StrictMath.hypot(a.xM(second) - b.xM(second), a.yM(second) - b.yM(second));
  }

  private void count(int metres) {
    if (metres >= countsByMetre.length) {
      countsByMetre = Arrays.copyOf(countsByMetre, 2 * metres + 1);
    }
    countsByMetre[metres]++;
  }

  /** In whole metres; NaN if no player had a mate. */
  double medianM() {
    return countsByMetre.length == 0 ? Double.NaN : Quantile.lowerBin(countsByMetre, 0.5);
  }
}
