package org.stormtrace.network.histogram;

/**
 * The bins of a histogram of whole numbers. With a precision of b bits, each number below 2^b has a
 * bin of its own, and each doubling above that has 2^(b-1) bins.
 *
 * <p>A study of delay counts 150 million values a match, for which a library's histogram is too
 * slow.
 */
final class LogLinearBins {
  private LogLinearBins() {}

  static int of(long value, int bits) {
    int droppedBits = Long.SIZE - bits - Long.numberOfLeadingZeros(value | ((1L << bits) - 1));
    return (droppedBits << (bits - 1)) + (int) (value >> droppedBits);
  }

  /** The least number in a bin. */
  static long start(int bin, int bits) {
    int droppedBits = Math.max(0, (bin >> (bits - 1)) - 1);
    return (long) (bin - (droppedBits << (bits - 1))) << droppedBits;
  }

  /** The nearest rank of a percentile among so many values, from 1; 0 if there are none. */
  static long rank(double percent, long values) {
    // The next lower double keeps rounding from pushing a whole rank up by one.
    long rank = (long) Math.ceil(Math.nextDown(percent) * (double) values / 100);
    return Math.min(values, Math.max(1, rank));
  }
}
