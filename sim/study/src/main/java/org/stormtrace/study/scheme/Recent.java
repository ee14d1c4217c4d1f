package org.stormtrace.study.scheme;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The values that something has had in the current second and in a few seconds before. */
final class Recent<T> {
  private final List<T> newestFirst;

  /** Starts with the same value for all those seconds. */
  Recent(int pastS, T initial) {
    newestFirst = new ArrayList<>(Collections.nCopies(pastS + 1, initial));
  }

  /** Moves on to the next second, and forgets the oldest. */
  void advance(T now) {
    newestFirst.remove(newestFirst.size() - 1);
    newestFirst.add(0, now);
  }

  T now() {
    return ago(0);
  }

  T ago(int seconds) {
    return newestFirst.get(seconds);
  }
}
