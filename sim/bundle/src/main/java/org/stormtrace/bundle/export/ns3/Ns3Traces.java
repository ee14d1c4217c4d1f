package org.stormtrace.bundle.export.ns3;

import org.stormtrace.bundle.exporter.Destination;
import org.stormtrace.bundle.exporter.Exporter;
import org.stormtrace.bundle.exporter.PacketWriter;
import org.stormtrace.traffic.MatchTrace;

/** Packets as traces for ns-3's {@code UdpTraceClient}. */
public final class Ns3Traces implements Exporter.OfPackets {
  @Override
  public String help() {
    return "Each player's packets for ns-3's UdpTraceClient.";
  }

  @Override
  public PacketWriter startPackets(MatchTrace trace, Destination to) {
    return new Ns3Flows(trace.record().players(), to.folder());
  }
}
