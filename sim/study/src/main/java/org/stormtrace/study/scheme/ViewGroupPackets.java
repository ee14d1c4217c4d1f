package org.stormtrace.study.scheme;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.stormtrace.study.DeliveryScheme;
import org.stormtrace.study.PacketScheme;
import org.stormtrace.study.TrafficSecond;
import org.stormtrace.study.Transit;
import org.stormtrace.study.ViewPacket;
import org.stormtrace.study.cost.ByReceivers;
import org.stormtrace.study.cost.ControlMessages;
import org.stormtrace.study.cost.Share;
import org.stormtrace.traffic.PacketBatch;

/** What {@link ViewGroups} counts, packet by packet. */
final class ViewGroupPackets implements PacketScheme.Dispatch {
  private final Transit transit;
  private final ViewJoins joins;
  private final FormerMembers formerMembers;
  private final LeaveDelay leaveDelay;
  private final long joinDelayPs;
  private final Share shared;
  private final Share sentOtherwise;
  private final ByReceivers<Members> members;

  /**
   * The receivers of a view whose joins are done, and the former members who still get its data.
   */
  private final class Members {
    private final ViewPacket.Receivers receivers;
    private final int lastJoinS;
    private Transit.@Nullable Group group;
    private int groupByS;
    private int groupSinceS;

    Members(ViewPacket.Receivers receivers) {
      this.receivers = receivers;
      this.lastJoinS =
          IntStream.range(0, receivers.count()).map(receivers::joinedS).max().orElseThrow();
    }

    /** Those that joined in or before a second, with the former members at a packet's time. */
    Transit.Group joinedBy(int second, ViewPacket packet) {
      int byS = Math.min(second, lastJoinS);
      List<FormerMembers.Former> former = formerMembers.of(packet.view());
      int pastS = leaveDelay.pastS(packet.timePs() / Transit.MICROSECOND_PS);
      int sinceS =
          former.isEmpty()
              ? Integer.MAX_VALUE
              : (int) (packet.timePs() / Transit.SECOND_PS) - pastS;
      if (group == null || groupByS != byS || groupSinceS != sinceS) {
        IntStream places =
            IntStream.range(0, receivers.count()).filter(place -> receivers.joinedS(place) <= byS);
        IntStream bystanders =
            former.stream().filter(one -> one.agoS() <= pastS).mapToInt(FormerMembers.Former::host);
        group = transit.group(places.map(receivers::host).toArray(), bystanders.toArray());
        groupByS = byS;
        groupSinceS = sinceS;
      }
      return group;
    }
  }

  ViewGroupPackets(DeliveryScheme.Context match, Transit transit, Share sentOtherwise) {
    StudySettings settings = StudySettings.of(match);
    this.transit = transit;
    this.joins = new ViewJoins(match);
    this.formerMembers = new FormerMembers(match);
    this.leaveDelay = LeaveDelay.of(match);
    this.joinDelayPs = Math.round(settings.joinDelayS() * 1e6) * Transit.MICROSECOND_PS;
    this.shared = settings.shared();
    this.sentOtherwise = sentOtherwise;
    this.members = new ByReceivers<>(match, Members::new);
  }

  @Override
  public void begin(TrafficSecond second) {
    joins.send(second, ControlMessages.sentBy(transit, second));
    formerMembers.advance(second);
  }

  @Override
  public void send(ViewPacket packet) {
    ViewPacket.Receivers receivers = packet.receivers();
    int payload = packet.payloadBytes() - sentOtherwise.partOf(packet.payloadBytes());
    int sharedBytes = receivers.isWatched() ? shared.partOf(payload) : 0;
    int lastDoneS = (int) Math.floorDiv(packet.timePs() - joinDelayPs, Transit.SECOND_PS);
    if (sharedBytes > 0) {
      packet.multicast(
          members.of(packet).joinedBy(lastDoneS, packet), sharedBytes + PacketBatch.HEADER_BYTES);
    }
    for (int place = 0; place < receivers.count(); place++) {
      boolean isInTree = receivers.joinedS(place) <= lastDoneS;
      if (payload == 0) {
        packet.skip(receivers.host(place));
      } else {
        packet.unicast(receivers.host(place), isInTree ? payload - sharedBytes : payload);
      }
    }
  }
}
