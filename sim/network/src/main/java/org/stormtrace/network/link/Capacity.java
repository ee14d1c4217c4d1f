package org.stormtrace.network.link;

import java.util.Optional;
import org.stormtrace.base.Check;
import org.stormtrace.base.text.Rates;

/**
 * What one direction of a link can take.
 *
 * @param rateBps infinite for a link on which nothing ever waits
 * @param queuePackets how many frames may wait, beside the one that is being sent
 */
public record Capacity(double rateBps, int queuePackets) {
  public static final Capacity UNLIMITED = new Capacity(Double.POSITIVE_INFINITY, 0);

  /** Holds nothing up either, but counts as having a rate, and so sees frames in time order. */
  public static final Capacity INSTANT = new Capacity(Double.MAX_VALUE, 0);

  /** With this and the least rate, no queue is so long that its times could overflow. */
  public static final int MAX_QUEUE_PACKETS = 100_000;

  public static final double MIN_BPS = 1e4;
  public static final double MAX_BPS = 1e14;

  /** Unlimited without a rate. */
  public static Capacity of(Optional<Double> rateBps, int queuePackets) {
    return rateBps.map(bps -> new Capacity(bps, queuePackets)).orElse(UNLIMITED);
  }

  /** Empty for a rate that a link may have. */
  public static Optional<String> whyNoRate(double bps) {
    return Optional.of(
            "must be from %s to %s, not %s"
                .formatted(Rates.text(MIN_BPS), Rates.text(MAX_BPS), Rates.text(bps)))
        .filter(unused -> !(bps >= MIN_BPS && bps <= MAX_BPS));
  }

  /** For the constructor of a record of settings. */
  public static void checkRate(String key, Optional<Double> bps) {
    bps.flatMap(Capacity::whyNoRate).ifPresent(reason -> Check.that(false, key, reason));
  }
}
