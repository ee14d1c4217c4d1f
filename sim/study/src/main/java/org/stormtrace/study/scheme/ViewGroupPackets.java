package org.stormtrace.study.scheme;

import org.stormtrace.study.DeliveryScheme;
import org.stormtrace.study.TrafficSecond;
import org.stormtrace.study.cost.Share;
import org.stormtrace.study.delay.Dispatch;
import org.stormtrace.study.delay.Receivers;
import org.stormtrace.study.delay.Transit;
import org.stormtrace.study.delay.ViewPacket;
import org.stormtrace.traffic.PacketBatch;

/** What {@link ViewGroups} counts, packet by packet. */
final class ViewGroupPackets implements Dispatch {
  private final Transit transit;
  private final ViewJoins joins;
  private final long joinDelayUs;
  private final Share shared;
  private final Share sentOtherwise;

  ViewGroupPackets(DeliveryScheme.Context match, Transit transit, Share sentOtherwise) {
    StudySettings settings = StudySettings.of(match);
    this.transit = transit;
    this.joins = new ViewJoins(match);
    this.joinDelayUs = Math.round(settings.joinDelayS() * 1e6);
    this.shared = settings.shared();
    this.sentOtherwise = sentOtherwise;
  }

  @Override
  public void begin(TrafficSecond second) {
    joins.send(second, transit);
  }

  @Override
  public void send(ViewPacket packet) {
    Receivers receivers = packet.receivers();
    int payload = packet.payloadBytes() - sentOtherwise.partOf(packet.payloadBytes());
    int sharedBytes = receivers.isWatched() ? shared.partOf(payload) : 0;
    int lastDoneS = (int) Math.floorDiv(packet.timeUs() - joinDelayUs, 1_000_000);
    if (sharedBytes > 0) {
      packet.multicast(receivers.joinedBy(lastDoneS), sharedBytes + PacketBatch.HEADER_BYTES);
    }
    for (int place = 0; place < receivers.count(); place++) {
      boolean isInTree = receivers.joinedS(place) <= lastDoneS;
      packet.unicast(place, isInTree ? payload - sharedBytes : payload);
    }
  }
}
