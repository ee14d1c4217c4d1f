package org.stormtrace.network.link;

/**
 * A link's capacity over time, as Mahimahi describes it: the whole milliseconds at which the link
 * may deliver {@link #DELIVERY_BYTES}. The trace repeats, with its last time as the period.
 * Immutable.
 */
public final class CapacityTrace {
  static final int DELIVERY_BYTES = 1504;

  /** Each time once, in ascending order. */
  final int[] timesMs;

  /** How many deliveries each of those times has. */
  final int[] deliveries;

  private CapacityTrace(int[] timesMs, int[] deliveries) {
    this.timesMs = timesMs;
    this.deliveries = deliveries;
  }

  /** From a time for each delivery, in ascending order. The last must be positive. */
  public static CapacityTrace of(int[] linesMs) {
    int distinct = 0;
    for (int line = 0; line < linesMs.length; line++) {
      distinct += line == 0 || linesMs[line] != linesMs[line - 1] ? 1 : 0;
    }
    int[] timesMs = new int[distinct];
    int[] deliveries = new int[distinct];
    int at = -1;
    for (int timeMs : linesMs) {
      if (at < 0 || timesMs[at] != timeMs) {
        timesMs[++at] = timeMs;
      }
      deliveries[at]++;
    }
    return new CapacityTrace(timesMs, deliveries);
  }

  public long periodPs() {
    return timesMs[timesMs.length - 1] * Picoseconds.MILLISECOND;
  }

  /** A sender that follows this trace, and is at {@code offsetPs} of it at time 0. */
  public TraceSender sender(long offsetPs) {
    return new TraceSender(this, offsetPs % periodPs());
  }
}
