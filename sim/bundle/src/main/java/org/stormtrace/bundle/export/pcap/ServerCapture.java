package org.stormtrace.bundle.export.pcap;

import java.util.HexFormat;
import java.util.List;
import org.stormtrace.base.store.OutputFolder;
import org.stormtrace.bundle.exporter.BackgroundTable;
import org.stormtrace.traffic.Direction;
import org.stormtrace.traffic.background.BackgroundPackets;
import org.stormtrace.traffic.background.Protocol;
import org.stormtrace.traffic.background.Service;

/** {@code server.pcap} and its list of addresses. Packets must be added in time order. */
final class ServerCapture implements BackgroundTable {
  static final String FILE = "server.pcap";

  private static final int BUFFER_BYTES = 1 << 18;

  private final List<Service> services;
  private final byte[][] upPrefixes;
  private final byte[][] downPrefixes;
  private final PcapFile file;
  private final Addresses addresses;

  ServerCapture(List<Service> services, int players, PcapSettings settings, OutputFolder folder) {
    this.services = services;
    this.upPrefixes =
        services.stream()
            .map(service -> HexFormat.of().parseHex(service.upPrefixHex()))
            .toArray(byte[][]::new);
    this.downPrefixes =
        services.stream()
            .map(service -> HexFormat.of().parseHex(service.downPrefixHex()))
            .toArray(byte[][]::new);
    this.file = new PcapFile(folder.create(FILE), settings, BUFFER_BYTES);
    this.addresses = new Addresses(folder.create(Addresses.FILE));
    for (int player = 0; player < players; player++) {
      addresses.list(Addresses.MATCH, Addresses.MATCH_SERVICE, player, Protocol.UDP);
    }
  }

  PcapFile file() {
    return file;
  }

  @Override
  public void add(BackgroundPackets packet) {
    int source = packet.source();
    addresses.list(source, services.get(source), packet.flow(), packet.protocol());
    byte[] prefix = (packet.direction() == Direction.UP ? upPrefixes : downPrefixes)[source];
    file.frame(
        packet.timeUs(),
        source,
        services.get(source).serverPort(),
        packet.flow(),
        packet.direction());
    if (packet.protocol() == Protocol.UDP) {
      file.udp(packet.payloadBytes(), prefix);
    } else {
      file.tcp(
          packet.payloadBytes(),
          prefix,
          packet.tcpFlags(),
          (int) packet.tcpSeq(),
          (int) packet.tcpAck());
    }
  }

  @Override
  public void finish() {
    file.flush();
    addresses.finish();
  }
}
