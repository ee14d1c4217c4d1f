package org.stormtrace.study.scheme;

import java.util.List;
import java.util.stream.IntStream;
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
  private final PacketScheme.Dispatch rest;

  AreaPackets(
      AreaScheme scheme, DeliveryScheme.Context match, Transit transit, TickFrames ofPlayer) {

    this.scheme = scheme;
    this.transit = transit;
    this.ofPlayer = ofPlayer;
    members = new CellMembers(match);
    rest =
        new ViewGroupPackets(
            match, transit, Share.of(StudySettings.of(match).interest().nearbyShare()));
  }

  @Override
  public void begin(TrafficSecond second) {
    members.advance(second, ControlMessages.sentBy(transit, second));
    rest.begin(second);
    int[][] hostsOfView = ViewHosts.in(second);
    List<AreaScheme.OccupiedCell> cells =
        members.groups().stream()
            .filter(group -> !group.occupants.isEmpty())
            .map(group -> cell(group, hostsOfView))
            .toList();
    scheme.sendUpdates(second.index(), cells, ofPlayer, transit);
  }

  private AreaScheme.OccupiedCell cell(CellMembers.Group group, int[][] hostsOfView) {
    IntStream hosts = group.views.stream().flatMap(view -> IntStream.of(hostsOfView[view]));
    return new AreaScheme.OccupiedCell(
        group.occupants.stream().boxed().toList(),
        group.isSent() ? transit.group(hosts.toArray()) : transit.group());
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
