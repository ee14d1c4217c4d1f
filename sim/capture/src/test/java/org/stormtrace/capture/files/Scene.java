package org.stormtrace.capture.files;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;

/** A capture of several steady senders. An end is written "address:port", the address in hex. */
final class Scene {
  static final String PLAYER = Wire.CLIENT + ":50000";
  static final String GAME = Wire.SERVER + ":7777";

  private record Sent(long timeUs, ByteBuffer ip) {}

  private final List<Sent> sent = new ArrayList<>();
  private final Random random = new Random(1);

  /** Each second 30 packets of 41 to 79 bytes up, and 20 of 301 to 499 bytes down. */
  Scene game(String client, String server, double fromS, double untilS) {
    return udp(client, server, fromS, untilS, 30, "", i -> 41 + i * 7 % 39)
        .udp(server, client, fromS, untilS, 20, "", i -> 301 + i * 31 % 199);
  }

  /** 20 s of {@link #GAME}: 600 packets up and 400 down. */
  Scene game() {
    return game(PLAYER, GAME, 0, 20);
  }

  /** Each payload begins with {@code head}, in hex, and goes on at random. */
  Scene udp(
      String from,
      String to,
      double fromS,
      double untilS,
      int perS,
      String head,
      IntUnaryOperator bytes) {
    for (int i = 0; i < Math.round((untilS - fromS) * perS); i++) {
      byte[] payload = new byte[bytes.applyAsInt(i)];
      random.nextBytes(payload);
      System.arraycopy(Wire.hex(head), 0, payload, 0, head.length() / 2);
      add(fromS + (double) i / perS, from, to, 17, Wire.udp(port(from), port(to), payload));
    }
    return this;
  }

  /** 20 s of 100 segments a second, each acknowledged. */
  Scene tcp(String from, String to, int bytes) {
    for (int i = 0; i < 2000; i++) {
      add(i / 100.0, from, to, 6, Wire.tcp(port(from), port(to), 0x18, bytes));
      add(i / 100.0, to, from, 6, Wire.tcp(port(to), port(from), 0x10, 0));
    }
    return this;
  }

  /** Puts every IP packet so far into another. */
  Scene wrapped(UnaryOperator<byte[]> tunnel) {
    sent.replaceAll(
        packet -> new Sent(packet.timeUs(), ByteBuffer.wrap(tunnel.apply(packet.ip().array()))));
    return this;
  }

  Path save(Path folder) throws IOException {
    return save(folder, 200);
  }

  Path save(Path folder, int snapBytes) throws IOException {
    Recording recording = new Recording(Recording.RAW_IP).snappedAt(snapBytes);
    sent.stream()
        .sorted(Comparator.comparingLong(Sent::timeUs))
        .forEachOrdered(packet -> recording.add(0, packet.timeUs(), packet.ip().array()));
    return recording.save(folder);
  }

  private void add(double timeS, String from, String to, int protocol, byte[] body) {
    byte[] ip = Wire.ipv4(from.substring(0, 8), to.substring(0, 8), protocol, 0, body);
    sent.add(
        new Sent(
            Math.round(timeS * 1e6) + random.nextInt(3000),
            ByteBuffer.wrap(Wire.numbered(sent.size() + 1, ip))));
  }

  private static int port(String end) {
    return Integer.parseInt(end.substring(9));
  }
}
