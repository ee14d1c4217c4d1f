package org.stormtrace.traffic.measured;

/**
 * Deals a second's quantiles from equal strata, in random order. A level is fitted to the seconds
 * that had a certain total, so independent draws would count the noise of that total twice.
 */
final class StratifiedSampler {
  /** The random bits that {@link #deal} uses, from the lowest. */
  static final int BITS = 16 + Distribution.TABLE_BITS;

  // Where each stratum starts in a table, in 1/65,536 of a slot.
  private final int[] starts = new int[Distribution.TABLE_SIZE];
  private int width;
  private int size;
  private int left;

  /** Starts afresh, so that no stream's draws depend on another's. */
  void reset(double cards) {
    size = (int) Math.max(1, Math.min(starts.length, cards + 0.5));
    left = size;
    width = (Distribution.TABLE_SIZE << 16) / size;
    for (int card = 0; card < size; card++) {
      starts[card] = card * width;
    }
  }

  /** A slot in a {@link Distribution}'s table. */
  int deal(long bits) {
    int pick = (((int) bits & 0xFFFF) * left) >>> 16;
    int start = starts[pick];
    starts[pick] = starts[--left];
    starts[left] = start;
    if (left == 0) {
      left = size;
    }
    long inside = (((bits >>> 16) & Distribution.TABLE_MASK) * width) >>> Distribution.TABLE_BITS;
    return (start + (int) inside) >>> 16;
  }
}
