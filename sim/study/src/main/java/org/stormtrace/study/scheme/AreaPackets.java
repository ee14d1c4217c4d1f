package org.stormtrace.study.scheme;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.stormtrace.study.DeliveryScheme;
import org.stormtrace.study.NearbyUpdates;
import org.stormtrace.study.PacketScheme;
import org.stormtrace.study.TrafficSecond;
import org.stormtrace.study.Transit;
import org.stormtrace.study.ViewPacket;
import org.stormtrace.study.cost.ControlMessages;
import org.stormtrace.study.cost.Share;
import org.stormtrace.study.cost.ViewHosts;

/** An {@link AreaScheme} packet by packet. */
final class AreaPackets implements PacketScheme.Dispatch {
  private final AreaScheme scheme;
  private final Transit transit;
  private final TickFrames ofPlayer;
  private final CellMembers members;
  private final List<LeaveDelay.Part> parts;
  private final Recent<int[][]> hostsOfView;
  private final PacketScheme.Dispatch rest;

  AreaPackets(
      AreaScheme scheme, DeliveryScheme.Context match, Transit transit, TickFrames ofPlayer) {

    this.scheme = scheme;
    this.transit = transit;
    this.ofPlayer = ofPlayer;
    members = new CellMembers(match);
    LeaveDelay leaveDelay = LeaveDelay.of(match);
    parts = leaveDelay.parts();
    hostsOfView = new Recent<>(leaveDelay.longestPastS(), new int[0][]);
    rest =
        new ViewGroupPackets(
            match, transit, Share.of(StudySettings.of(match).interest().nearbyShare()));
  }

  @Override
  public void begin(TrafficSecond second) {
    members.advance(second, ControlMessages.sentBy(transit, second));
    rest.begin(second);
    hostsOfView.advance(ViewHosts.in(second));
    List<AreaScheme.OccupiedCell> cells =
        members.groups().stream()
            .filter(group -> !group.occupants.isEmpty())
            .map(this::cell)
            .toList();
    scheme.sendUpdates(second.index(), cells, ofPlayer, transit);
  }

  private AreaScheme.OccupiedCell cell(CellMembers.Group group) {
    List<Transit.Group> byTick = new ArrayList<>();
    for (LeaveDelay.Part part : parts) {
      Transit.Group hosts =
          group.isSent() ? transit.group(hostsWithin(group, part.pastS())) : transit.group();
      byTick.addAll(Collections.nCopies(ofPlayer.ticksBefore(part.toUs()) - byTick.size(), hosts));
    }
    return new AreaScheme.OccupiedCell(group.occupants.stream().boxed().toList(), byTick);
  }

  /** The members of this second and of {@code pastS} before. */
  private int[] hostsWithin(CellMembers.Group group, int pastS) {
    BitSet hosts = new BitSet();
    for (int agoS = 0; agoS <= pastS; agoS++) {
      BitSet views = group.views.ago(agoS);
      for (int view = views.nextSetBit(0); view >= 0; view = views.nextSetBit(view + 1)) {
        for (int host : hostsOfView.ago(agoS)[view]) {
          hosts.set(host);
        }
      }
    }
    return hosts.stream().toArray();
  }

  @Override
  public void send(ViewPacket packet) {
    rest.send(packet);
  }

  @Override
  public NearbyUpdates.Carrier updateCarrier() {
    return scheme.carrier();
  }
}
