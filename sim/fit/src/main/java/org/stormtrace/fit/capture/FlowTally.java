package org.stormtrace.fit.capture;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.stormtrace.fit.capture.frames.AddressAndPort;
import org.stormtrace.fit.capture.frames.Frames;
import org.stormtrace.fit.capture.frames.Packet;

/** The running totals of one flow. Side 0 is the end that sent its first packet. */
final class FlowTally {
  final Packet first;
  private final long[] packets = new long[2];
  private final long[] payloadBytes = new long[2];
  private long lastUs = Long.MIN_VALUE;
  long firstUs = Long.MAX_VALUE;

  /** The end that was sent a SYN. */
  @Nullable AddressAndPort listener;

  FlowTally(Packet first) {
    this.first = first;
  }

  void add(Packet packet) {
    int side = packet.from().equals(first.from()) ? 0 : 1;
    packets[side]++;
    payloadBytes[side] += packet.payloadBytes();
    if (packet.timeUs() != Frames.NO_TIME) {
      firstUs = Math.min(firstUs, packet.timeUs());
      lastUs = Math.max(lastUs, packet.timeUs());
    }
    if (packet.opens() && listener == null) {
      listener = packet.to();
    }
  }

  long packets() {
    return packets[0] + packets[1];
  }

  String protocol() {
    return first.tcp() ? "tcp" : "udp";
  }

  /** The ends that the user's text names. */
  List<AddressAndPort> named(String text) {
    return Stream.of(first.from(), first.to()).filter(end -> end.isNamed(text)).toList();
  }

  AddressAndPort other(AddressAndPort end) {
    return end.equals(first.from()) ? first.to() : first.from();
  }

  Flow summary(int number, ServerGuess server, long originUs) {
    int up = server.end().equals(first.to()) ? 0 : 1;
    boolean timed = firstUs <= lastUs;
    return new Flow(
        number,
        protocol(),
        other(server.end()).toString(),
        server.end().toString(),
        packets(),
        packets[up],
        packets[1 - up],
        payloadBytes[up],
        payloadBytes[1 - up],
        timed ? (double) (firstUs - originUs) / 1e6 : 0,
        timed ? (double) (lastUs - firstUs) / 1e6 : 0,
        server.reason());
  }
}
