package org.stormtrace.network.formats;

import java.util.Optional;
import java.util.OptionalInt;

/**
 * What a file says of a link's rate, queue, loss and jitter.
 *
 * @param loss the share of frames that are lost at random
 */
record LinkCapacity(
    Optional<Double> rateBps, OptionalInt queuePackets, double loss, long jitterUs) {
  static final LinkCapacity UNSTATED =
      new LinkCapacity(Optional.empty(), OptionalInt.empty(), 0, 0);
}
