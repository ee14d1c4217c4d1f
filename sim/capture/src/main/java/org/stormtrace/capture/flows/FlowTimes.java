package org.stormtrace.capture.flows;

/** When a flow was active, in microseconds on the capture's clock. */
public final class FlowTimes {
  private static final long NEVER = Long.MIN_VALUE;

  private long firstUs = Long.MAX_VALUE;
  private long lastFromCallerUs = NEVER;
  private long lastToCallerUs = NEVER;
  private long pauseFromUs;
  private long pauseUs;
  private int activeSeconds;

  void add(long timeUs, boolean fromCaller) {
    long lastUs = lastUs();
    if (lastUs != NEVER && timeUs - lastUs > pauseUs) {
      pauseFromUs = lastUs;
      pauseUs = timeUs - lastUs;
    }
    // A file may also run backwards, as a table that was sorted does.
    long second = timeUs / 1_000_000;
    activeSeconds += second > lastUs / 1_000_000 || second < firstUs / 1_000_000 ? 1 : 0;
    firstUs = Math.min(firstUs, timeUs);
    if (fromCaller) {
      lastFromCallerUs = Math.max(lastFromCallerUs, timeUs);
    } else {
      lastToCallerUs = Math.max(lastToCallerUs, timeUs);
    }
  }

  /** Whether any packet had a time. */
  boolean areKnown() {
    return activeSeconds > 0;
  }

  public long firstUs() {
    return firstUs;
  }

  long lastUs() {
    return Math.max(lastFromCallerUs, lastToCallerUs);
  }

  /** The time of one end's last packet, or of the flow's last packet if that end sent none. */
  long lastUs(boolean fromCaller) {
    long lastUs = fromCaller ? lastFromCallerUs : lastToCallerUs;
    return lastUs == NEVER ? lastUs() : lastUs;
  }

  /** The start of the longest time without a packet. */
  long pauseFromUs() {
    return pauseFromUs;
  }

  long pauseUntilUs() {
    return pauseFromUs + pauseUs;
  }

  /** The seconds that have a packet. */
  public int activeSeconds() {
    return activeSeconds;
  }
}
