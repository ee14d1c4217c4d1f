package org.stormtrace.bundle.export.pcap;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.stormtrace.base.store.OutputFile;
import org.stormtrace.traffic.Direction;
import org.stormtrace.traffic.background.Ip;
import org.stormtrace.traffic.background.Protocol;

/** A classic pcap file of Ethernet frames with IPv4, and UDP or TCP, and valid checksums. */
final class PcapFile {
  private static final int RECORD_HEADER_BYTES = 16;
  private static final int ETHERNET_BYTES = 14;
  private static final int IP_BYTES = 20;
  private static final int MIN_FRAME_BYTES = 60;
  private static final int MAX_RECORD_BYTES = RECORD_HEADER_BYTES + ETHERNET_BYTES + Ip.MTU_BYTES;
  private static final int UDP = 17;
  private static final int TCP = 6;
  private static final int WINDOW = 65_535;
  private static final int MSS_OPTION = 0x0204_0000 | (Ip.MTU_BYTES - Ip.TCP_HEADERS_BYTES);
  private static final long SERVER_MAC = 0x02_00_00_00_00_01L;
  private static final long ROUTER_MAC = 0x02_00_00_00_00_02L;

  private final OutputFile file;
  private final long startUs;
  private final int snapBytes;

  // Zero beyond `size`, so that payloads and padding need no writing.
  private final byte[] bytes;
  private final ByteBuffer network;
  private int size;

  // The frame being written.
  private int ipAt;
  private int from;
  private int to;
  private int ports;

  PcapFile(OutputFile file, PcapSettings settings, int bufferBytes) {
    this.file = file;
    this.startUs = settings.startUs();
    this.snapBytes = settings.snapLengthBytes().orElse(65_535);
    this.bytes = new byte[bufferBytes + MAX_RECORD_BYTES];
    this.network = ByteBuffer.wrap(bytes);
    // Magic for microseconds, version 2.4, no zone or accuracy, snap length, Ethernet.
    size =
        ByteBuffer.wrap(bytes)
            .order(ByteOrder.LITTLE_ENDIAN)
            .putInt(0xA1B2C3D4)
            .putShort((short) 2)
            .putShort((short) 4)
            .putLong(0)
            .putInt(snapBytes)
            .putInt(1)
            .position();
  }

  /**
   * Starts a frame between a flow's client and its source's server; {@link #udp} or {@link #tcp}
   * ends it.
   */
  PcapFile frame(long timeUs, int source, int serverPort, int flow, Direction direction) {
    if (size + MAX_RECORD_BYTES > bytes.length) {
      flush();
    }
    long clockUs = startUs + timeUs;
    putLittleEndian(size, (int) (clockUs / 1_000_000));
    putLittleEndian(size + 4, (int) (clockUs % 1_000_000));
    boolean up = direction == Direction.UP;
    int frameAt = size + RECORD_HEADER_BYTES;
    network.putLong(frameAt, (up ? SERVER_MAC : ROUTER_MAC) << 16);
    network.putLong(frameAt + 6, ((up ? ROUTER_MAC : SERVER_MAC) << 16) | 0x0800);
    ipAt = frameAt + ETHERNET_BYTES;
    int client = Addresses.client(source, flow);
    int clientPort = Addresses.clientPort(flow);
    from = up ? client : Addresses.server(source);
    to = up ? Addresses.server(source) : client;
    ports = up ? (clientPort << 16) | serverPort : (serverPort << 16) | clientPort;
    return this;
  }

  /** The payload starts with as much of {@code prefix} as fits, and is zeros after that. */
  void udp(int payloadBytes, byte[] prefix) {
    int length = Ip.UDP_HEADERS_BYTES - IP_BYTES + payloadBytes;
    int at = ipAt + IP_BYTES;
    int checksum =
        checksum(
            pseudoHeaderAndPorts(UDP, length)
                + length
                + putPayload(at + length - payloadBytes, payloadBytes, prefix));
    network.putInt(at, ports).putInt(at + 4, (length << 16) | (checksum == 0 ? 0xFFFF : checksum));
    end(UDP, length);
  }

  void tcp(int payloadBytes, byte[] prefix, int flags, int seq, int ack) {
    int headerBytes = Ip.headersBytes(Protocol.TCP, flags) - IP_BYTES;
    int length = headerBytes + payloadBytes;
    int at = ipAt + IP_BYTES;
    int offsetFlagsWindow = ((headerBytes / 4) << 28) | (flags << 16) | WINDOW;
    int option = (flags & Ip.SYN) == 0 ? 0 : MSS_OPTION;
    network
        .putInt(at, ports)
        .putInt(at + 4, seq)
        .putInt(at + 8, ack)
        .putInt(at + 12, offsetFlagsWindow)
        .putInt(at + 20, option);
    int sum =
        pseudoHeaderAndPorts(TCP, length)
            + halves(seq)
            + halves(ack)
            + halves(offsetFlagsWindow)
            + halves(option);
    network.putShort(
        at + 16, (short) checksum(sum + putPayload(at + headerBytes, payloadBytes, prefix)));
    end(TCP, length);
  }

  void flush() {
    file.write(bytes, 0, size);
    Arrays.fill(bytes, 0, size, (byte) 0);
    size = 0;
  }

  private void end(int protocol, int transportBytes) {
    int first = 0x4500_0000 | (IP_BYTES + transportBytes);
    // Don't Fragment, which lets the identification be 0 (RFC 6864); then a TTL of 64.
    int second = 0x4000;
    int third = (64 << 24) | (protocol << 16);
    int checksum = checksum(halves(first) + second + halves(third) + halves(from) + halves(to));
    network
        .putInt(ipAt, first)
        .putInt(ipAt + 4, second)
        .putInt(ipAt + 8, third | checksum)
        .putInt(ipAt + 12, from)
        .putInt(ipAt + 16, to);
    int frameBytes = Math.max(MIN_FRAME_BYTES, ETHERNET_BYTES + IP_BYTES + transportBytes);
    int keptBytes = Math.min(frameBytes, snapBytes);
    putLittleEndian(size + 8, keptBytes);
    putLittleEndian(size + 12, frameBytes);
    size += RECORD_HEADER_BYTES + keptBytes;
    if (keptBytes < frameBytes) {
      Arrays.fill(bytes, size, size + frameBytes - keptBytes, (byte) 0);
    }
  }

  /** Gives the payload's part of the checksum. */
  private int putPayload(int at, int payloadBytes, byte[] prefix) {
    int sum = 0;
    for (int i = 0; i < Math.min(payloadBytes, prefix.length); i++) {
      bytes[at + i] = prefix[i];
      sum += (prefix[i] & 0xFF) << (i % 2 == 0 ? 8 : 0);
    }
    return sum;
  }

  private int pseudoHeaderAndPorts(int protocol, int length) {
    return halves(from) + halves(to) + protocol + length + halves(ports);
  }

  private void putLittleEndian(int at, int value) {
    network.putInt(at, Integer.reverseBytes(value));
  }

  private static int halves(int word) {
    return (word >>> 16) + (word & 0xFFFF);
  }

  /** The one's complement of a one's complement sum (RFC 1071). */
  private static int checksum(int sum) {
    return ~halves(halves(sum)) & 0xFFFF;
  }
}
