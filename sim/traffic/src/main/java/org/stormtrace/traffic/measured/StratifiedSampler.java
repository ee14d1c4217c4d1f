package org.stormtrace.traffic.measured;

/**
 * Deals a second's quantiles from equal strata, in random order. A level is fitted to the seconds
 * that had a certain total, so independent draws would count the noise of that total twice.
 */
final class StratifiedSampler {
  /** The random bits that {@link #deal} uses, from the lowest. */
  static final int BITS = 16 + Distribution.TABLE_BITS;

  /** The share of a second's packets that make its run; in the capture a run has 2 or 3 of 20. */
  private static final int RUN_PERCENT = 15;

  // Where each stratum starts in a table, in 1/65,536 of a slot.
  private final int[] starts = new int[Distribution.TABLE_SIZE];
  private int width;
  private int size;
  private int left;
  // The card that stands for the whole run, if there is one, and the run's length.
  private int runStart;
  private int runCards;
  private int runLeft;

  /** Starts afresh, so that no stream's draws depend on another's. */
  void reset(double cards) {
    size = (int) Math.max(1, Math.min(starts.length, cards + 0.5));
    left = size;
    width = (Distribution.TABLE_SIZE << 16) / size;
    for (int card = 0; card < size; card++) {
      starts[card] = card * width;
    }
    runStart = -1;
    runLeft = 0;
  }

  /** Keeps the highest strata of a fresh deck together, to be dealt from the top down. */
  void gatherRun() {
    runCards = Math.max(1, (RUN_PERCENT * size + 50) / 100);
    size -= runCards - 1;
    left = size;
    runStart = starts[size - 1];
  }

  /** A slot in a {@link Distribution}'s table. */
  int deal(long bits) {
    int start = runLeft > 0 ? runStart : pick(bits);
    if (start == runStart) {
      runLeft = (runLeft > 0 ? runLeft : runCards) - 1;
      start += runLeft * width;
    }
    long inside = (((bits >>> 16) & Distribution.TABLE_MASK) * width) >>> Distribution.TABLE_BITS;
    return (start + (int) inside) >>> 16;
  }

  private int pick(long bits) {
    int pick = (((int) bits & 0xFFFF) * left) >>> 16;
    int start = starts[pick];
    starts[pick] = starts[--left];
    starts[left] = start;
    if (left == 0) {
      left = size;
    }
    return start;
  }
}
