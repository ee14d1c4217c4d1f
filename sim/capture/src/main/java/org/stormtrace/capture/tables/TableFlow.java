package org.stormtrace.capture.tables;

import java.util.LongSummaryStatistics;
import org.stormtrace.capture.flows.Flow;

/** The running totals of one client in a table, whose rows say which way each packet went. */
final class TableFlow {
  private final LongSummaryStatistics times = new LongSummaryStatistics();
  private final LongSummaryStatistics ups = new LongSummaryStatistics();
  private final LongSummaryStatistics downs = new LongSummaryStatistics();

  void add(long timeUs, boolean down, int payloadBytes) {
    times.accept(timeUs);
    (down ? downs : ups).accept(payloadBytes);
  }

  long packets() {
    return times.getCount();
  }

  long firstUs() {
    return times.getMin();
  }

  Flow summary(int number, String client, long originUs, String reason) {
    return new Flow(
        number,
        "udp",
        client,
        "server",
        packets(),
        ups.getCount(),
        downs.getCount(),
        ups.getSum(),
        downs.getSum(),
        ((double) firstUs() - (double) originUs) / 1e6,
        ((double) times.getMax() - (double) firstUs()) / 1e6,
        reason,
        false,
        0,
        null,
        null);
  }
}
