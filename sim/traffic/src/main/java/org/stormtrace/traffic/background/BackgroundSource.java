package org.stormtrace.traffic.background;

/**
 * Traffic of another game or service, between its clients and one server, as seen at that server.
 */
public interface BackgroundSource {
  Service service();

  /** Starts one run at time 0. The same seed must give the same packets. */
  Run start(long seed);

  /**
   * One run of a source, which is asked for ever later stretches of time and never ends by itself.
   */
  @FunctionalInterface
  interface Run {
    /**
     * Adds every packet before {@code untilUs} that was not added yet. They may come in any order,
     * and later ones, such as replies, may be added early. Packets of the same microsecond keep the
     * order in which they were added.
     */
    void advanceTo(long untilUs, BackgroundOut out);
  }
}
