package org.stormtrace.capture.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;

/** Frames and capture files, built byte by byte from the formats' specifications. */
final class Wire {
  static final long START_US = 1_600_000_000_000_000L;
  static final String CLIENT = "c0a80102"; // 192.168.1.2
  static final String SERVER = "cb007107"; // 203.0.113.7
  static final String CLIENT_6 = "fd000000000000000000000000000002";
  static final String SERVER_6 = "20010db8000000000001000000000007";
  static final String MACS = "020000000001020000000002";
  static final String SNAP = "aaaa03000000";

  private Wire() {}

  static byte[] hex(String digits) {
    return HexFormat.of().parseHex(digits);
  }

  static byte[] join(byte[]... parts) {
    ByteArrayOutputStream all = new ByteArrayOutputStream();
    Stream.of(parts).forEach(all::writeBytes);
    return all.toByteArray();
  }

  static byte[] udp(int from, int to, int payload) {
    return udp(from, to, new byte[payload]);
  }

  static byte[] udp(int from, int to, byte[] payload) {
    return join(hex("%04x%04x%04x0000".formatted(from, to, payload.length + 8)), payload);
  }

  /** With 12 bytes of options. */
  static byte[] tcp(int from, int to, int flags, int payload) {
    return join(
        hex("%04x%04x000000010000000080%02xffff00000000".formatted(from, to, flags)),
        new byte[12 + payload]);
  }

  /** With 4 bytes of options. {@code fragment} is the field of flags and offset. */
  static byte[] ipv4(String from, String to, int protocol, int fragment, byte[] body) {
    return join(
        hex(
            "4600%04x0001%04x40%02x0000%s%s01010100"
                .formatted(24 + body.length, fragment, protocol, from, to)),
        body);
  }

  static byte[] ipv6(String from, String to, int next, byte[] body) {
    return join(hex("60000000%04x%02x40%s%s".formatted(body.length, next, from, to)), body);
  }

  /** An IPv4 datagram. */
  static byte[] datagram(String from, int fromPort, String to, int toPort, int payload) {
    return ipv4(from, to, 17, 0, udp(fromPort, toPort, payload));
  }

  /** Gives an IPv4 packet this identification. */
  static byte[] numbered(int id, byte[] ipv4) {
    return ByteBuffer.wrap(ipv4).putShort(4, (short) id).array();
  }

  /** An 802.11 header, with {@code more} after its sequence number. */
  static String wifi(String control, String more) {
    return control + "0000" + "020000000001" + "0200abcd0002" + "020000000003" + "1000" + more;
  }

  /** With two words of bits, so that its clock needs aligning, and then the flags and a rate. */
  static byte[] radiotap(int flags) {
    return hex("00001a00070000800000000000000000ffffffffffffffff%02x0c".formatted(flags));
  }

  /** An 802.11 A-MSDU with datagrams of 33, 1400 and 7 bytes from the server. */
  static byte[] aggregate() {
    byte[] frame = hex(wifi("8802", "8000"));
    for (int bytes : new int[] {33, 1400, 7}) {
      byte[] ip = datagram(SERVER, 7777, CLIENT, 50_000, bytes);
      byte[] subframe = join(hex(MACS + "%04x".formatted(8 + ip.length) + SNAP + "0800"), ip);
      frame = join(frame, subframe, new byte[bytes == 7 ? 0 : -subframe.length & 3]);
    }
    return frame;
  }

  /** Two Wi-Fi frames under radiotap: an aggregate, and four addresses with padding. */
  static byte[] air() {
    byte[] up = datagram(CLIENT, 50_000, SERVER, 7777, 5);
    return pcap(
        ByteOrder.LITTLE_ENDIAN,
        0xA1B2C3D4,
        127,
        65_535,
        List.of(
            join(radiotap(0), aggregate()),
            join(radiotap(0x20), hex(wifi("0803", "0200000000040000") + SNAP + "0800"), up)));
  }

  /** Frame i is at 1.25 i seconds. {@code magic} sets the unit of time and the records' layout. */
  static byte[] pcap(ByteOrder order, int magic, int link, int snap, List<byte[]> frames) {
    ByteBuffer file =
        ByteBuffer.allocate(24 + frames.stream().mapToInt(frame -> 24 + frame.length).sum())
            .order(order);
    file.putInt(magic).putShort((short) 2).putShort((short) 4).putLong(0).putInt(snap).putInt(link);
    for (int i = 0; i < frames.size(); i++) {
      byte[] frame = frames.get(i);
      long timeUs = timeUs(i);
      int stored = Math.min(snap, frame.length);
      file.putInt((int) (timeUs / 1_000_000))
          .putInt((int) (timeUs % 1_000_000) * (magic == 0xA1B23C4D ? 1000 : 1));
      file.putInt(stored)
          .putInt(frame.length)
          .put(new byte[magic == 0xA1B2CD34 ? 8 : 0])
          .put(frame, 0, stored);
    }
    return Arrays.copyOf(file.array(), file.position());
  }

  /** Raw IP in the usual kind of pcap. */
  static byte[] pcap(byte[]... packets) {
    return pcap(ByteOrder.LITTLE_ENDIAN, 0xA1B2C3D4, 101, 65_535, List.of(packets));
  }

  static long timeUs(int frame) {
    return START_US + 1_250_000L * frame;
  }

  static byte[] section(ByteOrder order) {
    return block(
        order,
        0x0A0D0D0A,
        body -> body.putInt(0x1A2B3C4D).putShort((short) 1).putShort((short) 0).putLong(-1));
  }

  /** An interface whose clock starts at {@link #START_US}. */
  static byte[] device(ByteOrder order, int link, int resolution) {
    return block(
        order,
        1,
        body -> {
          body.putShort((short) link).putShort((short) 0).putInt(0);
          body.putShort((short) 2).putShort((short) 3).put("en0\0".getBytes(UTF_8));
          body.putShort((short) 9).putShort((short) 1).put((byte) resolution).put(new byte[3]);
          body.putShort((short) 14).putShort((short) 8).putLong(START_US / 1_000_000).putInt(0);
        });
  }

  static byte[] packet(ByteOrder order, int device, long ticks, byte[] frame) {
    return block(
        order,
        6,
        body ->
            body.putInt(device)
                .putInt((int) (ticks >> 32))
                .putInt((int) ticks)
                .putInt(frame.length)
                .putInt(frame.length)
                .put(frame));
  }

  static byte[] block(ByteOrder order, int type, Consumer<ByteBuffer> body) {
    ByteBuffer block = ByteBuffer.allocate(4096).order(order).putInt(type).putInt(0);
    body.accept(block);
    int length = (block.position() + 3) / 4 * 4 + 4;
    return Arrays.copyOf(block.putInt(4, length).putInt(length - 4, length).array(), length);
  }

  static byte[] gzip(byte[] bytes) throws IOException {
    ByteArrayOutputStream zipped = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(zipped)) {
      out.write(bytes);
    }
    return zipped.toByteArray();
  }

  /**
   * Two sections of either byte order, with four interfaces. Its IPv4 flow has 10, 20, 30 and 40
   * bytes at 1.5, 2.25, 3.5 and 4.125 s; the rest is IPv6, fragments, TCP and ARP.
   */
  static byte[] mixture() {
    ByteOrder big = ByteOrder.BIG_ENDIAN;
    ByteOrder little = ByteOrder.LITTLE_ENDIAN;
    byte[] whole = udp(40_000, 9000, 1200);
    byte[] front = Arrays.copyOf(whole, 608);
    byte[] back = Arrays.copyOfRange(whole, 608, whole.length);
    byte[] old = datagram(SERVER, 7777, CLIENT, 50_000, 40);
    return join(
        section(big),
        device(big, 1, 9),
        device(big, 101, 0x80 + 10),
        packet(
            big,
            0,
            1_500_000_000,
            join(hex(MACS + "810000050800"), datagram(CLIENT, 50_000, SERVER, 7777, 10))),
        block(big, 4, body -> body.putInt(0)),
        packet(big, 1, 3584, datagram(CLIENT, 50_000, SERVER, 7777, 30)),
        packet(big, 0, 0, join(hex(MACS + "0806"), new byte[28])),
        packet(big, 1, 1, ipv4(CLIENT, SERVER, 17, 0x2000, front)),
        packet(big, 1, 2, ipv4(CLIENT, SERVER, 17, 608 / 8, back)),
        packet(big, 1, 3, ipv6(CLIENT_6, SERVER_6, 44, join(hex("1100026000000009"), back))),
        packet(big, 1, 4, ipv6(CLIENT_6, SERVER_6, 44, join(hex("1100000100000009"), front))),
        packet(
            big,
            1,
            5,
            ipv6(SERVER_6, CLIENT_6, 0, join(hex("1100010400000000"), udp(9000, 40_000, 5)))),
        packet(big, 1, 6, ipv4(CLIENT, SERVER, 6, 0, tcp(900, 45_000, 0x02, 0))),
        packet(big, 1, 7, ipv4(SERVER, CLIENT, 6, 0, tcp(45_000, 900, 0x12, 0))),
        packet(big, 1, 8, ipv4(SERVER, CLIENT, 6, 0, tcp(45_000, 900, 0x18, 77))),
        section(little),
        device(little, 276, 3),
        device(little, 228, 6),
        packet(
            little,
            0,
            2250,
            join(
                hex("0800000000000001000100060200000000010000"),
                datagram(SERVER, 7777, CLIENT, 50_000, 20))),
        block(
            little,
            2,
            body ->
                body.putShort((short) 1)
                    .putShort((short) 3)
                    .putInt(0)
                    .putInt(4_125_000)
                    .putInt(old.length)
                    .putInt(old.length)
                    .put(old)));
  }
}
