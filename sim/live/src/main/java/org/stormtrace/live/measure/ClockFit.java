package org.stormtrace.live.measure;

/**
 * A host's clock as a straight line against the server's.
 *
 * @param offsetUs how far the host's clock is ahead when it reads {@code hostAtUs}
 * @param drift how much further ahead it gets in a unit of its own time
 * @param errorUs the most by which a converted time is wrong, if the drift is steady
 */
public record ClockFit(long hostAtUs, long offsetUs, double drift, long errorUs) {
  /** For a host that reads the server's own clock. */
  public static final ClockFit SHARED = new ClockFit(0, 0, 0, 0);

  public long onServerUs(long hostUs) {
    return hostUs - offsetUs - Math.round(drift * (double) (hostUs - hostAtUs));
  }
}
