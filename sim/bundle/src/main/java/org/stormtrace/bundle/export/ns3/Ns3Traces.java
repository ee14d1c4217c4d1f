package org.stormtrace.bundle.export.ns3;

import org.stormtrace.bundle.Trace;
import org.stormtrace.bundle.export.Destination;
import org.stormtrace.bundle.export.Exporter;
import org.stormtrace.bundle.export.PacketWriter;

/** Packets as traces for ns-3's {@code UdpTraceClient}. */
public final class Ns3Traces implements Exporter.OfPackets {
  @Override
  public String help() {
    return "Each player's packets for ns-3's UdpTraceClient.";
  }

  @Override
  public boolean owns(String fileName) {
    return fileName.startsWith("ns3/");
  }

  @Override
  public PacketWriter startPackets(Trace trace, Destination to) {
    return new Ns3Flows(trace.record().players(), to.folder());
  }
}
