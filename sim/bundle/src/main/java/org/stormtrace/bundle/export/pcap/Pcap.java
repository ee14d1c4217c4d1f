package org.stormtrace.bundle.export.pcap;

import java.util.List;
import org.stormtrace.bundle.exporter.BackgroundTable;
import org.stormtrace.bundle.exporter.Destination;
import org.stormtrace.bundle.exporter.Exporter;
import org.stormtrace.bundle.exporter.PacketWriter;
import org.stormtrace.traffic.MatchTrace;
import org.stormtrace.traffic.background.Service;

/** The format {@code pcap}: the server's link as a capture, and on request each player's. */
public final class Pcap implements Exporter.OfPackets, Exporter.OfBackground {
  @Override
  public String help() {
    return "A capture of the server's link, for Wireshark.";
  }

  @Override
  public List<String> topLevelFiles() {
    return List.of(ServerCapture.FILE, Addresses.FILE);
  }

  @Override
  public PacketWriter startPackets(MatchTrace trace, Destination to) {
    return new MatchCaptures(trace, to);
  }

  @Override
  public BackgroundTable startBackground(List<Service> services, Destination to) {
    return new ServerCapture(services, new int[0], to.settings(PcapSettings.class), to.folder());
  }

  @Override
  public boolean mergesWithMatch() {
    return true;
  }
}
