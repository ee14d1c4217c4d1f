package org.stormtrace.network.queue;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.stormtrace.network.link.Capacity;
import org.stormtrace.network.link.FifoLink;
import org.stormtrace.network.link.Framing;
import org.stormtrace.network.link.Picoseconds;
import org.stormtrace.network.link.Propagation;

/** Frames that come to a queue at one instant keep the order in which they were handed over. */
class FrameTest {
  private static final long US = Picoseconds.MICROSECOND;

  private final EventQueue events = new EventQueue(0);
  private final Map<Integer, Long> arrivalsUs = new TreeMap<>();
  private final FifoLink shared = slow();

  /** A byte takes a microsecond. */
  private static FifoLink slow() {
    return new FifoLink(new Capacity(8e6, 10), Framing.NONE, new Propagation(0));
  }

  private static FifoLink unlimited(long delayUs) {
    return new FifoLink(Capacity.UNLIMITED, Framing.NONE, new Propagation(delayUs));
  }

  private static Route route(FifoLink link, Route onward, int host, Route otherBranch) {
    return new Route(link, link.needsOrder(), onward, host, otherBranch);
  }

  private Route toShared(FifoLink first, int host, Route otherBranch) {
    return route(first, route(shared, null, host, null), -1, otherBranch);
  }

  private void send(Route route, long timeUs) {
    Frame.send(
        events, route, timeUs * US, 100, (host, sentPs, atPs) -> arrivalsUs.put(host, atPs / US));
  }

  @Test
  void aFrameThatIsCopiedOnItsWayIsNotOvertaken() {
    FifoLink first = unlimited(0);
    FifoLink second = unlimited(10);
    send(route(first, toShared(second, 0, route(slow(), null, 2, null)), -1, null), 0);
    send(route(first, toShared(second, 1, null), -1, null), 0);
    events.finish();
    assertThat(arrivalsUs).isEqualTo(Map.of(0, 110L, 1, 210L, 2, 100L));
  }

  @Test
  void aFrameFromFurtherAwayDoesNotGoFirstForThat() {
    send(toShared(unlimited(10), 0, null), 40);
    send(toShared(unlimited(50), 1, null), 0);
    events.finish();
    assertThat(arrivalsUs).isEqualTo(Map.of(0, 150L, 1, 250L));
  }
}
