package org.stormtrace.bundle.export.pcap;

import java.util.HexFormat;
import java.util.List;
import java.util.function.Function;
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

  ServerCapture(List<Service> services, int[] players, PcapSettings settings, OutputFolder folder) {
    this.services = services;
    this.upPrefixes = prefixes(Service::upPrefixHex);
    this.downPrefixes = prefixes(Service::downPrefixHex);
    this.file = new PcapFile(folder.create(FILE), settings, BUFFER_BYTES);
    this.addresses = new Addresses(folder.create(Addresses.FILE));
    for (int player : players) {
      addresses.list(Addresses.MATCH, Addresses.MATCH_SERVICE, player, Protocol.UDP);
    }
  }

  private byte[][] prefixes(Function<Service, String> hex) {
    return services.stream().map(hex).map(HexFormat.of()::parseHex).toArray(byte[][]::new);
  }

  PcapFile file() {
    return file;
  }

  @Override
  public void add(BackgroundPackets packet) {
    int source = packet.source();
    Service service = services.get(source);
    addresses.list(source, service, packet.flow(), packet.protocol());
    byte[] prefix = (packet.direction() == Direction.UP ? upPrefixes : downPrefixes)[source];
    file.frame(packet.timeUs(), source, service.serverPort(), packet.flow(), packet.direction());
    if (packet.protocol() == Protocol.UDP) {
      file.udp(packet.payloadBytes(), prefix);
    } else {
      int seq = (int) packet.tcpSeq();
      file.tcp(packet.payloadBytes(), prefix, packet.tcpFlags(), seq, (int) packet.tcpAck());
    }
  }

  @Override
  public void finish() {
    file.flush();
    addresses.finish();
  }
}
