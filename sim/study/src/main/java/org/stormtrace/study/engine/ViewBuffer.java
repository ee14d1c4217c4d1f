package org.stormtrace.study.engine;

import java.util.Arrays;
import org.stormtrace.study.View;
import org.stormtrace.traffic.PacketBatch;

/** Collects one view's packets for a second. */
final class ViewBuffer implements View {
  private final int player;
  // In billionths, so that halves round up: in doubles, 0.35 x 90 is less than 31.5.
  private final long sharedPpb;
  private int[] receivers = {};
  private int[] links = {};
  private boolean changed;
  private int packets;
  private long[] timeUs = new long[32];
  private int[] seq = new int[32];
  private int[] payloadBytes = new int[32];
  private int[] sharedBytes = new int[32];

  // Running sums on the wire: entry i covers the packets before i.
  private long[] wholeSums = new long[33];
  private long[] sharedSums = new long[33];
  private long[] ownSums = new long[33];

  ViewBuffer(int player, double sharedShare) {
    this.player = player;
    this.sharedPpb = Math.round(sharedShare * 1e9);
  }

  /** Begins a second with the same receivers as the last. */
  void startSecond() {
    packets = 0;
    changed = false;
  }

  void setReceivers(int[] now, Tree tree) {
    changed = !Arrays.equals(receivers, now);
    if (changed) {
      receivers = now;
      links = tree.linksTo(receivers);
    }
  }

  void add(long atUs, int viewSeq, int payload) {
    if (packets == seq.length) {
      timeUs = Arrays.copyOf(timeUs, 2 * packets);
      seq = Arrays.copyOf(seq, 2 * packets);
      payloadBytes = Arrays.copyOf(payloadBytes, 2 * packets);
      sharedBytes = Arrays.copyOf(sharedBytes, 2 * packets);
      wholeSums = Arrays.copyOf(wholeSums, 2 * packets + 1);
      sharedSums = Arrays.copyOf(sharedSums, 2 * packets + 1);
      ownSums = Arrays.copyOf(ownSums, 2 * packets + 1);
    }
    int shared =
        isWatched() ? (int) ((sharedPpb * payload + 500_000_000) / 1_000_000_000) : payload;
    timeUs[packets] = atUs;
    seq[packets] = viewSeq;
    payloadBytes[packets] = payload;
    sharedBytes[packets] = shared;
    wholeSums[packets + 1] = wholeSums[packets] + onWire(payload);
    sharedSums[packets + 1] = sharedSums[packets] + onWire(shared);
    ownSums[packets + 1] = ownSums[packets] + onWire(payload - shared);
    packets++;
  }

  private static int onWire(int payloadBytes) {
    return payloadBytes == 0 ? 0 : payloadBytes + PacketBatch.HEADER_BYTES;
  }

  int receiverCount() {
    return receivers.length;
  }

  @Override
  public int player() {
    return player;
  }

  @Override
  public int[] receivers() {
    return receivers.clone();
  }

  @Override
  public boolean isWatched() {
    return receivers.length > 1;
  }

  @Override
  public int[] links() {
    return links.clone();
  }

  @Override
  public boolean hasChanged() {
    return changed;
  }

  @Override
  public int packets() {
    return packets;
  }

  @Override
  public long timeUs(int packet) {
    return timeUs[existing(packet)];
  }

  @Override
  public int sequence(int packet) {
    return seq[existing(packet)];
  }

  @Override
  public int payloadBytes(int packet) {
    return payloadBytes[existing(packet)];
  }

  @Override
  public int sharedPayloadBytes(int packet) {
    return sharedBytes[existing(packet)];
  }

  @Override
  public long frameBytes(int firstPacket) {
    return sumFrom(firstPacket, wholeSums);
  }

  @Override
  public long sharedFrameBytes(int firstPacket) {
    return sumFrom(firstPacket, sharedSums);
  }

  @Override
  public long ownFrameBytes(int firstPacket) {
    return sumFrom(firstPacket, ownSums);
  }

  // Beyond this second's packets, the arrays still hold those of earlier seconds.
  private int existing(int packet) {
    return Tree.checked("packet", packet, 0, packets);
  }

  private long sumFrom(int firstPacket, long[] sums) {
    return sums[packets] - sums[Tree.checked("packet", firstPacket, 0, packets + 1)];
  }
}
