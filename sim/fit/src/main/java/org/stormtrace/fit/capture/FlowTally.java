package org.stormtrace.fit.capture;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.stormtrace.fit.capture.copies.CopyTally;
import org.stormtrace.fit.capture.copies.Likeness;
import org.stormtrace.fit.capture.frames.AddressAndPort;
import org.stormtrace.fit.capture.frames.Frames;
import org.stormtrace.fit.capture.frames.Marks;
import org.stormtrace.fit.capture.frames.Packet;

/** The running totals of one flow. Its caller is the end that sent its first packet. */
final class FlowTally {
  // A peer with less than this share of a flow's packets is a ping or a chat, and no other client.
  private static final double BUSY_SHARE = 0.1;
  private static final double MUCH_LARGER = 1.5;
  private static final int MIN_PACKETS_TO_COMPARE = 20;

  final Packet first;
  private final CopyTally fromCaller = new CopyTally();
  private final CopyTally toCaller = new CopyTally();
  private long lastUs = Long.MIN_VALUE;
  private boolean callerHasBusyPeer;
  private boolean calledHasBusyPeer;
  long firstUs = Long.MAX_VALUE;

  /** The end that was sent a SYN. */
  @Nullable AddressAndPort listener;

  FlowTally(Packet first) {
    this.first = first;
  }

  void add(Packet packet, Marks marks, Likeness likeness) {
    sentBy(packet.from()).add(packet.payloadBytes(), marks, likeness);
    if (packet.timeUs() != Frames.NO_TIME) {
      firstUs = Math.min(firstUs, packet.timeUs());
      lastUs = Math.max(lastUs, packet.timeUs());
    }
    if (packet.opens() && listener == null) {
      listener = packet.to();
    }
  }

  /** Tells of another flow that has this end too. */
  void addNeighbour(AddressAndPort end, FlowTally neighbour) {
    boolean busy = neighbour.packets() >= BUSY_SHARE * packets();
    callerHasBusyPeer |= busy && end.equals(first.from());
    calledHasBusyPeer |= busy && end.equals(first.to());
  }

  boolean hasOtherBusyPeer(AddressAndPort end) {
    return end.equals(first.from()) ? callerHasBusyPeer : calledHasBusyPeer;
  }

  /** Whether this end sends much larger packets than the other, and more bytes in all. */
  boolean sendsMuchMore(AddressAndPort end) {
    CopyTally.Amount sent = sentBy(end).kept();
    CopyTally.Amount got = sentBy(other(end)).kept();
    return Math.min(sent.packets(), got.packets()) >= MIN_PACKETS_TO_COMPARE
        && sent.payloadBytes() > got.payloadBytes()
        && (double) sent.payloadBytes() / (double) sent.packets()
            >= MUCH_LARGER * (double) got.payloadBytes() / (double) got.packets();
  }

  CopyTally sentBy(AddressAndPort end) {
    return end.equals(first.from()) ? fromCaller : toCaller;
  }

  long packets() {
    return fromCaller.kept().packets() + toCaller.kept().packets();
  }

  long duplicates() {
    return fromCaller.copies() + toCaller.copies();
  }

  /** Packets that count, but may be duplicates. */
  long doubtful() {
    return fromCaller.doubtful() + toCaller.doubtful();
  }

  boolean countsRuns() {
    return fromCaller.countsRuns() || toCaller.countsRuns();
  }

  String protocol() {
    return first.tcp() ? "tcp" : "udp";
  }

  List<AddressAndPort> ends() {
    return List.of(first.from(), first.to());
  }

  /** The ends that the user's text names. */
  List<AddressAndPort> named(String text) {
    return Stream.of(first.from(), first.to()).filter(end -> end.isNamed(text)).toList();
  }

  AddressAndPort other(AddressAndPort end) {
    return end.equals(first.from()) ? first.to() : first.from();
  }

  Optional<Reading.ServerDoubt> doubt(ServerGuess server) {
    return server.inDoubt()
        ? Optional.of(
            new Reading.ServerDoubt(
                server.end().toString(), other(server.end()).toString(), server.reason()))
        : Optional.empty();
  }

  Flow summary(int number, ServerGuess server, long originUs) {
    boolean calledServes = server.end().equals(first.to());
    CopyTally.Amount up = (calledServes ? fromCaller : toCaller).kept();
    CopyTally.Amount down = (calledServes ? toCaller : fromCaller).kept();
    boolean timed = firstUs <= lastUs;
    return new Flow(
        number,
        protocol(),
        other(server.end()).toString(),
        server.end().toString(),
        packets(),
        up.packets(),
        down.packets(),
        up.payloadBytes(),
        down.payloadBytes(),
        timed ? (double) (firstUs - originUs) / 1e6 : 0,
        timed ? (double) (lastUs - firstUs) / 1e6 : 0,
        server.reason(),
        server.inDoubt(),
        duplicates());
  }
}
