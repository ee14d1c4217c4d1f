package org.stormtrace.network.queue;

/**
 * Lets events happen in time order, and those of one instant in the order in which they were added.
 */
public final class EventQueue {
  private static final long LAST_OF_INSTANT = 1L << 62;

  private final TimingWheel wheel;
  private long waiting;
  private long added;
  private long nowPs;
  private long nowOrder;

  public EventQueue(long startPs) {
    nowPs = startPs;
    wheel = new TimingWheel(startPs);
  }

  /** No event can be added for an earlier time. */
  public long nowPs() {
    return nowPs;
  }

  /** The place of the event that is running among those of its instant. */
  long nowOrder() {
    return nowOrder;
  }

  /** The place of a new event among those of its instant. */
  long nextOrder() {
    return added++;
  }

  public void add(Event event, long timePs) {
    add(event, timePs, nextOrder());
  }

  /** Adds an event that lets all others of its instant go first, even those added later. */
  public void addLast(Event event, long timePs) {
    add(event, timePs, LAST_OF_INSTANT + nextOrder());
  }

  /** Adds an event with the place that it, or one that it continues, already had among others. */
  void add(Event event, long timePs, long order) {
    if (timePs < nowPs) {
      throw new IllegalStateException("an event is in the past");
    }
    event.timePs = timePs;
    event.order = order;
    wheel.add(event);
    waiting++;
  }

  /** Runs the events before a time, and moves the clock on to that time. */
  public void runBefore(long endPs) {
    for (Event event; waiting > 0 && (event = wheel.pollBefore(endPs, Long.MIN_VALUE)) != null; ) {
      waiting--;
      nowPs = event.timePs;
      nowOrder = event.order;
      event.happen(nowPs);
    }
    nowPs = Math.max(nowPs, endPs);
  }

  /** Runs until nothing is left. */
  public void finish() {
    runBefore(Long.MAX_VALUE);
  }
}
