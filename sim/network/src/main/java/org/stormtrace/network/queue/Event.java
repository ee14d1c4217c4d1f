package org.stormtrace.network.queue;

import java.util.Comparator;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Something that happens at a time on an {@link EventQueue}. It is on it at most once at a time.
 */
public abstract class Event {
  static final Comparator<Event> IN_ORDER = (a, b) -> a.isBefore(b) ? -1 : b.isBefore(a) ? 1 : 0;

  long timePs;

  /** Decides between events of one instant. */
  long order;

  /** In the same slot of the events. */
  @Nullable Event next;

  /** One that does something with the time at which it happens. */
  public static Event of(LongConsumer action) {
    return new Event() {
      @Override
      protected void happen(long nowPs) {
        action.accept(nowPs);
      }
    };
  }

  protected abstract void happen(long nowPs);

  final boolean isBefore(Event other) {
    return timePs == other.timePs ? order < other.order : timePs < other.timePs;
  }
}
