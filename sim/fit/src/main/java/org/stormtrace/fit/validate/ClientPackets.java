package org.stormtrace.fit.validate;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.stormtrace.traffic.Direction;

/** One client's packets, with times since the bus doors opened. */
final class ClientPackets {
  private final double deathS;
  private final double endS;
  private long[] timeUs = new long[1024];
  private int[] payloadBytes = new int[1024];
  private final BitSet down = new BitSet();
  private int size;

  /** A client that survives dies at the end. */
  ClientPackets(double deathS, double endS) {
    this.deathS = deathS;
    this.endS = endS;
  }

  void add(long atUs, Direction direction, int bytes) {
    if (size == timeUs.length) {
      timeUs = Arrays.copyOf(timeUs, 2 * size);
      payloadBytes = Arrays.copyOf(payloadBytes, 2 * size);
    }
    timeUs[size] = atUs;
    payloadBytes[size] = bytes;
    down.set(size++, direction == Direction.DOWN);
  }

  double deathS() {
    return deathS;
  }

  double endS() {
    return endS;
  }

  long timeUs(int packet) {
    return timeUs[packet];
  }

  int payloadBytes(int packet) {
    return payloadBytes[packet];
  }

  /** The packets of one direction from one time up to another. */
  int[] packets(Direction direction, double fromS, double toS) {
    return IntStream.range(0, size)
        .filter(i -> down.get(i) == (direction == Direction.DOWN))
        .filter(i -> timeUs[i] >= fromS * 1e6 && timeUs[i] < toS * 1e6)
        .toArray();
  }

  /** For each whole second between two times, the sum of something over its packets. */
  double[] bySecond(Direction direction, double fromS, double toS, IntUnaryOperator amount) {
    int first = (int) Math.ceil(fromS);
    double[] sums = new double[Math.max(0, (int) toS - first)];
    for (int packet : packets(direction, first, first + sums.length)) {
      sums[(int) (timeUs[packet] / 1_000_000) - first] += amount.applyAsInt(packet);
    }
    return sums;
  }
}
