package org.stormtrace.network.queue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.network.histogram.Delays;
import org.stormtrace.network.link.Capacity;
import org.stormtrace.network.link.FifoLink;
import org.stormtrace.network.link.Framing;
import org.stormtrace.network.link.Picoseconds;
import org.stormtrace.network.link.Propagation;
import org.stormtrace.testkit.Full;

/** Equal frames that come at random to one link make the queue that theory calls M/D/1. */
class PoissonQueueTest {
  private static final int FRAME_BYTES = 1250;
  private static final double RATE_BPS = 1e8;
  private static final double SERVICE_MS = 0.1;

  /** Waits are alike for longer at a higher load, so it takes more frames for the same error. */
  @Full
  @ParameterizedTest
  @CsvSource({"0.5, 1000000", "0.8, 3000000", "0.9, 10000000"})
  void theMeanWaitIsThatOfPollaczekAndKhinchine(double load, int frames) {
    SplittableRandom random = new SplittableRandom(1);
    EventQueue events = new EventQueue(0);
    FifoLink link =
        new FifoLink(
            new Capacity(RATE_BPS, Capacity.MAX_QUEUE_PACKETS), Framing.NONE, new Propagation(0));
    Route route = new Route(link, true, null, 0, null);
    Delays delays = new Delays();
    DeliveryCallback callback = (host, sentPs, arrivedPs) -> delays.arrived(arrivedPs - sentPs);
    long timePs = 0;
    for (int frame = 0; frame < frames; frame++) {
      timePs += Math.round(random.nextExponential() * SERVICE_MS / load * Picoseconds.MILLISECOND);
      events.runBefore(timePs);
      delays.sent(1);
      Frame.send(events, route, timePs, FRAME_BYTES, callback);
    }
    events.finish();
    assertThat(delays.lost()).isZero();
    assertThat(delays.meanMs() - SERVICE_MS)
        .isCloseTo(load * SERVICE_MS / (2 * (1 - load)), withinPercentage(2));
  }
}
