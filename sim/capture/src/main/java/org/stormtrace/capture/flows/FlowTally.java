package org.stormtrace.capture.flows;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.stormtrace.capture.conversation.CaptureNotes;
import org.stormtrace.capture.duplicates.CopyTally;
import org.stormtrace.capture.duplicates.Likeness;
import org.stormtrace.capture.frames.AddressAndPort;
import org.stormtrace.capture.frames.Frames;
import org.stormtrace.capture.frames.Marks;
import org.stormtrace.capture.frames.Packet;
import org.stormtrace.capture.frames.Signature;

/** The running totals of one flow. Its caller is the end that sent its first packet. */
public final class FlowTally {
  // A peer with less than this share of a flow's packets is a ping or a chat, and no other client.
  private static final double BUSY_SHARE = 0.1;
  private static final double MUCH_LARGER = 1.5;
  private static final int MIN_PACKETS_TO_COMPARE = 20;

  private static final int MIN_PADDED_SIZES = 4;
  private static final int MIN_BULK_BYTES = 1000;
  private static final double MAX_REPLY_SHARE = 0.02;

  // Handshakes and keep-alives have other signatures than a protocol's data.
  private static final double SIGNATURE_SHARE = 0.8;
  private static final double PADDED_SHARE = 0.98;

  private final Packet first;
  private final FlowTimes times = new FlowTimes();
  private final CopyTally fromCaller = new CopyTally();
  private final CopyTally toCaller = new CopyTally();
  private boolean callerHasBusyPeer;
  private boolean calledHasBusyPeer;

  /** A bit for each size, in steps of 16 bytes, among the frames that have a signature. */
  private long paddedSizes;

  /** Frames by {@link Signature}; null while none has any, as in most flows. */
  private @Nullable Map<Signature, Long> signatures;

  /** The end that was sent a SYN. */
  @Nullable AddressAndPort listener;

  FlowTally(Packet first) {
    this.first = first;
  }

  public Packet first() {
    return first;
  }

  public FlowTimes times() {
    return times;
  }

  void add(Packet packet, Marks marks, Likeness likeness) {
    boolean isFromCaller = packet.from().equals(first.from());
    (isFromCaller ? fromCaller : toCaller).add(packet.payloadBytes(), marks, likeness);
    if (packet.timeUs() != Frames.NO_TIME) {
      times.add(packet.timeUs(), isFromCaller);
    }
    if (packet.signature() != Signature.NONE) {
      if (signatures == null) {
        signatures = new EnumMap<>(Signature.class);
      }
      signatures.merge(packet.signature(), 1L, Long::sum);
      paddedSizes |= 1L << (packet.payloadBytes() / 16 % Long.SIZE);
    }
    if (packet.opens() && listener == null) {
      listener = packet.to();
    }
  }

  /** Records that another flow shares this end. */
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

  /** Whether this end sends a stream of packets, and the other end next to nothing. */
  boolean sendsAlone(AddressAndPort end) {
    long sent = sentBy(end).kept().packets();
    return sent >= MIN_PACKETS_TO_COMPARE
        && (double) sentBy(other(end)).kept().packets() <= MAX_REPLY_SHARE * (double) sent;
  }

  /** Whether one end sends mostly full packets, as a download does. */
  boolean isBulk() {
    return Stream.of(fromCaller.kept(), toCaller.kept())
        .anyMatch(
            sent ->
                sent.packets() >= MIN_PACKETS_TO_COMPARE
                    && sent.payloadBytes() >= MIN_BULK_BYTES * sent.packets());
  }

  /** The signature that most of its frames have. */
  Signature signature() {
    Map<Signature, Long> counts = signatures;
    long frames = packets() + duplicates();
    if (counts == null || frames < MIN_PACKETS_TO_COMPARE) {
      return Signature.NONE;
    }
    return counts.entrySet().stream()
        .filter(count -> isShown(count.getKey(), (double) count.getValue() / (double) frames))
        .map(Map.Entry::getKey)
        .findFirst()
        .orElse(Signature.NONE);
  }

  // A download's full packets, or a game's few fixed sizes, can be multiples of 16 by chance.
  private boolean isShown(Signature signature, double share) {
    return signature == Signature.WIREGUARD_SIZE
        ? share >= PADDED_SHARE && Long.bitCount(paddedSizes) >= MIN_PADDED_SIZES
        : share >= SIGNATURE_SHARE;
  }

  public CopyTally sentBy(AddressAndPort end) {
    return end.equals(first.from()) ? fromCaller : toCaller;
  }

  public long packets() {
    return fromCaller.kept().packets() + toCaller.kept().packets();
  }

  long duplicates() {
    return fromCaller.copies() + toCaller.copies();
  }

  /** The packets that are counted although they may be duplicates. */
  public long doubtful() {
    return fromCaller.doubtful() + toCaller.doubtful();
  }

  boolean countsRuns() {
    return fromCaller.countsRuns() || toCaller.countsRuns();
  }

  public String protocol() {
    return first.tcp() ? "tcp" : "udp";
  }

  public List<AddressAndPort> ends() {
    return List.of(first.from(), first.to());
  }

  /** The ends that the user's text names. */
  public List<AddressAndPort> named(String text) {
    return Stream.of(first.from(), first.to()).filter(end -> end.isNamed(text)).toList();
  }

  public AddressAndPort other(AddressAndPort end) {
    return end.equals(first.from()) ? first.to() : first.from();
  }

  public Optional<CaptureNotes.ServerDoubt> doubt(ServerGuess server) {
    return server.inDoubt()
        ? Optional.of(
            new CaptureNotes.ServerDoubt(
                server.end().toString(), other(server.end()).toString(), server.reason()))
        : Optional.empty();
  }

  Flow summary(int number, ServerGuess server, long originUs, @Nullable Integer continues) {
    boolean calledServes = server.end().equals(first.to());
    CopyTally.Amount up = (calledServes ? fromCaller : toCaller).kept();
    CopyTally.Amount down = (calledServes ? toCaller : fromCaller).kept();
    boolean timed = times.areKnown();
    String looksLike = FlowKind.of(this, server.end().port()).words();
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
        timed ? (double) (times.firstUs() - originUs) / 1e6 : 0,
        timed ? (double) (times.lastUs() - times.firstUs()) / 1e6 : 0,
        server.reason(),
        server.inDoubt(),
        duplicates(),
        looksLike.isEmpty() ? null : looksLike,
        continues);
  }
}
