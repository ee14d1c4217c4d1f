package org.stormtrace.traffic.engine;

import java.util.Arrays;
import org.stormtrace.traffic.Direction;
import org.stormtrace.traffic.PacketBatch;
import org.stormtrace.traffic.TrafficModel;

/** One second of all streams, each packet packed in a long, to be put in time order. */
public final class SecondOfPackets implements TrafficModel.Packets {
  public static final int MICROS = 1_000_000;

  private static final int DIGIT_BITS = 10;
  private static final int DIGIT_MASK = (1 << DIGIT_BITS) - 1;

  // Bits 0-19: microsecond; 20-30: payload; 31: down; 32 and up: the player or view.
  private long[] packets = new long[1 << 12];
  private long[] spare = new long[1 << 12];
  private final int[] lowStarts = new int[DIGIT_MASK + 1];
  private final int[] highStarts = new int[DIGIT_MASK + 1];
  private int size;
  private long stream;

  void clear() {
    size = 0;
    Arrays.fill(lowStarts, 0);
    Arrays.fill(highStarts, 0);
  }

  /** Says whose packets are added next. */
  void select(int player, Direction direction) {
    stream = (long) player << 32 | (direction == Direction.DOWN ? 1L << 31 : 0);
  }

  /** Adds a packet at a microsecond of this second, its payload clamped to what UDP can carry. */
  @Override
  public void add(int offsetUs, int payloadBytes) {
    if (size == packets.length) {
      packets = Arrays.copyOf(packets, 2 * size);
      spare = new long[2 * size];
    }
    packets[size++] = stream | (long) fitting(payloadBytes) << 20 | offsetUs;
    lowStarts[offsetUs & DIGIT_MASK]++;
    highStarts[offsetUs >>> DIGIT_BITS]++;
  }

  /** The nearest payload that UDP can carry. */
  public static int fitting(int payloadBytes) {
    return Math.max(1, Math.min(PacketBatch.MAX_PAYLOAD_BYTES, payloadBytes));
  }

  /** A radix sort by time: linear, and packets of one microsecond keep the order they came in. */
  void sort() {
    scatter(packets, spare, lowStarts, 0);
    scatter(spare, packets, highStarts, DIGIT_BITS);
  }

  private void scatter(long[] from, long[] to, int[] starts, int shift) {
    int next = 0;
    for (int digit = 0; digit < starts.length; digit++) {
      int count = starts[digit];
      starts[digit] = next;
      next += count;
    }
    for (int i = 0; i < size; i++) {
      to[starts[(int) (from[i] >>> shift) & DIGIT_MASK]++] = from[i];
    }
  }

  int size() {
    return size;
  }

  int offsetUs(int i) {
    return (int) packets[i] & 0xFFFFF;
  }

  int payloadBytes(int i) {
    return (int) (packets[i] >>> 20) & 0x7FF;
  }

  boolean isDown(int i) {
    return (int) packets[i] < 0;
  }

  int player(int i) {
    return (int) (packets[i] >>> 32);
  }
}
