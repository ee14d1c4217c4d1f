package org.stormtrace.study.engine;

import java.util.Arrays;
import org.stormtrace.traffic.PacketBatch;

/**
 * One living player's stream in the current second, and who receives it. Reused from second to
 * second.
 */
public final class View {
  private final int player;
  // In billionths, so that halves round up: in doubles, 0.35 x 90 is less than 31.5.
  private final long sharedPpb;
  private int[] receivers = {};
  private int[] links = {};
  private boolean changed;
  private int packets;
  private long[] timeUs = new long[32];
  private int[] seq = new int[32];
  private int[] sharedBytes = new int[32];

  // Running sums on the wire: entry i covers the packets before i.
  private long[] wholeSums = new long[33];
  private long[] sharedSums = new long[33];
  private long[] ownSums = new long[33];

  View(int player, double sharedShare) {
    this.player = player;
    this.sharedPpb = Math.round(sharedShare * 1e9);
  }

  void startSecond(int[] newReceivers, Tree tree) {
    packets = 0;
    changed = !Arrays.equals(receivers, newReceivers);
    if (changed) {
      receivers = newReceivers;
      links = tree.linksTo(receivers);
    }
  }

  void add(long atUs, int viewSeq, int payloadBytes) {
    if (packets == seq.length) {
      timeUs = Arrays.copyOf(timeUs, 2 * packets);
      seq = Arrays.copyOf(seq, 2 * packets);
      sharedBytes = Arrays.copyOf(sharedBytes, 2 * packets);
      wholeSums = Arrays.copyOf(wholeSums, 2 * packets + 1);
      sharedSums = Arrays.copyOf(sharedSums, 2 * packets + 1);
      ownSums = Arrays.copyOf(ownSums, 2 * packets + 1);
    }
    int shared =
        isWatched()
            ? (int) ((sharedPpb * payloadBytes + 500_000_000) / 1_000_000_000)
            : payloadBytes;
    timeUs[packets] = atUs;
    seq[packets] = viewSeq;
    sharedBytes[packets] = shared;
    wholeSums[packets + 1] = wholeSums[packets] + onWire(payloadBytes);
    sharedSums[packets + 1] = sharedSums[packets] + onWire(shared);
    ownSums[packets + 1] = ownSums[packets] + onWire(payloadBytes - shared);
    packets++;
  }

  private static int onWire(int payloadBytes) {
    return payloadBytes == 0 ? 0 : payloadBytes + PacketBatch.HEADER_BYTES;
  }

  public int player() {
    return player;
  }

  /** The player and its spectators; none once it is eliminated. */
  public int[] receivers() {
    return receivers;
  }

  public boolean isWatched() {
    return receivers.length > 1;
  }

  /** The links on the receivers' paths, in ascending order. */
  public int[] links() {
    return links;
  }

  /** Whether the receivers are not those of the second before. */
  public boolean hasChanged() {
    return changed;
  }

  public int packets() {
    return packets;
  }

  public int seq(int packet) {
    return seq[packet];
  }

  /** The part of a payload that is the same for all receivers. */
  public int sharedPayloadBytes(int packet) {
    return sharedBytes[packet];
  }

  /** The first packet at or after a time. */
  public int firstFrom(long atUs) {
    int packet = 0;
    while (packet < packets && timeUs[packet] < atUs) {
      packet++;
    }
    return packet;
  }

  /** The packets from one on, unsplit, as UDP frames. */
  public long wholeBytes(int from) {
    return wholeSums[packets] - wholeSums[from];
  }

  /** Their shared parts, as UDP frames. */
  public long sharedBytes(int from) {
    return sharedSums[packets] - sharedSums[from];
  }

  /** Their parts for one receiver alone, as UDP frames. */
  public long ownBytes(int from) {
    return ownSums[packets] - ownSums[from];
  }
}
