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
  int kills;

  Trail(String player) {
    this.player = player;
  }

  Fix last() {
    return fixes.get(fixes.size() - 1);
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
