package org.stormtrace.network.link;

/** Simulated time is in picoseconds, in which a small frame at 1 Tbit/s still takes hundreds. */
public final class Picoseconds {
  public static final long MICROSECOND = 1_000_000;
  public static final long MILLISECOND = 1000 * MICROSECOND;
  public static final long SECOND = 1000 * MILLISECOND;

  private Picoseconds() {}

  /** To the nearest microsecond. */
  public static long toMicroseconds(long timePs) {
    return (timePs + MICROSECOND / 2) / MICROSECOND;
  }

  /** The time that a byte takes at a rate; 0 at an infinite one. */
  public static double perByte(double rateBps) {
    return 8.0 * SECOND / rateBps;
  }

  /** The time that some bytes take, to the nearest picosecond. */
  public static long toSend(int bytes, double psPerByte) {
    return (long) (bytes * psPerByte + 0.5);
  }
}
