package org.stormtrace.mapdata.positions;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a file says of one player, on the file's own clock. A time that it lacks is NaN. */
final class Trail {
  final String player;
  String team = "";
  List<Fix> fixes = new ArrayList<>();
  double jumpS = Double.NaN;
  @Nullable Fix landing;
  double deathS = Double.NaN;

  /** The time of its elimination in a table of those. */
  double listedDeathS = Double.NaN;

  int kills;

  Trail(String player) {
    this.player = player;
  }

  Fix last() {
    return fixes.get(fixes.size() - 1);
  }

  /** The position at any time, on a straight line between the two nearest fixes. */
  Fix at(double timeS) {
    int next = Math.min(firstFrom(timeS), fixes.size() - 1);
    return next == 0 ? fixes.get(0) : Spacing.between(fixes.get(next - 1), fixes.get(next), timeS);
  }

  /** When the player reached the spot on which its fixes end. */
  double stillFromS() {
    int first = fixes.size() - 1;
    while (first > 0 && fixes.get(first - 1).distanceM(last()) == 0) {
      first--;
    }
    return fixes.get(first).timeS();
  }

  boolean isOpponentOf(Trail other) {
    return !equals(other) && (team.isEmpty() || !team.equals(other.team));
  }

  /** The index of the first fix at or after a time; the number of fixes if there is none. */
  int firstFrom(double timeS) {
    int index = 0;
    while (index < fixes.size() && fixes.get(index).timeS() < timeS) {
      index++;
    }
    return index;
  }
}
