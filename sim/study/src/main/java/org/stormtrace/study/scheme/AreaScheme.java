package org.stormtrace.study.scheme;

import static org.stormtrace.traffic.PacketBatch.HEADER_BYTES;
import static org.stormtrace.traffic.PacketBatch.MAX_PAYLOAD_BYTES;

import org.stormtrace.study.area.UpdateSize;
import org.stormtrace.study.cost.Share;

/**
 * A scheme that takes nearby players' updates out of the views, and sends them by cells of a grid.
 * The rest of each view goes as in multicast.
 */
interface AreaScheme extends BuiltInScheme {
  StudySettings settings();

  /** Delivers the updates alone, of which each living player has {@code updateBytesPerS}. */
  Delivery updates(Context match, long updateBytesPerS);

  @Override
  default Delivery start(Context match) {
    long updateBytesPerS = UpdateSize.bytesPerS(match, settings().interest());
    if (updateBytesPerS == 0) {
      return new Multicast(settings()).start(match);
    }
    Delivery updates = updates(match, updateBytesPerS);
    Delivery rest =
        new ViewGroups(match, settings(), Share.of(settings().interest().nearbyShare()));
    return (second, links) -> {
      updates.sendViews(second, links);
      rest.sendViews(second, links);
    };
  }

  /** A second's payload, sent in equal parts at each tick and in as few frames as will hold it. */
  default long frameBytes(long payloadBytes) {
    long ticks = settings().interest().tickHz();
    long framesATick = -Math.floorDiv(-payloadBytes, ticks * MAX_PAYLOAD_BYTES);
    return payloadBytes + ticks * framesATick * HEADER_BYTES;
  }
}
