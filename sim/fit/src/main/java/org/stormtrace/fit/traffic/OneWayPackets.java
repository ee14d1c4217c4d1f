package org.stormtrace.fit.traffic;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.stormtrace.capture.conversation.Conversation;
import org.stormtrace.traffic.Direction;
import org.stormtrace.traffic.measured.PayloadSizeGrid;

/** The packets of one direction, with times counted from the start of the match. */
final class OneWayPackets {
  static final int MICROS = 1_000_000;

  final long[] timeUs;
  final int[] bytes;

  private OneWayPackets(long[] timeUs, int[] bytes) {
    this.timeUs = timeUs;
    this.bytes = bytes;
  }

  /** The packets in a match's whole seconds. */
  static OneWayPackets of(Conversation packets, Direction direction, double startS, int seconds) {
    long startUs = packets.timeUs(0) + Math.round(startS * MICROS);
    int[] kept =
        IntStream.range(0, packets.size())
            .filter(i -> packets.isDown(i) == (direction == Direction.DOWN))
            .toArray();
    return new OneWayPackets(
            Arrays.stream(kept).mapToLong(i -> packets.timeUs(i) - startUs).toArray(),
            Arrays.stream(kept).map(packets::payloadBytes).toArray())
        .between(0, seconds);
  }

  int size() {
    return bytes.length;
  }

  long totalBytes() {
    return Arrays.stream(bytes).asLongStream().sum();
  }

  /** The gap from each packet to the next. */
  long[] gapsUs() {
    return IntStream.range(1, size()).mapToLong(i -> timeUs[i] - timeUs[i - 1]).toArray();
  }

  /** The number of the first packet at or after a time. */
  int firstFrom(double timeS) {
    int low = 0;
    int high = size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (timeUs[middle] < Math.round(timeS * MICROS)) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  OneWayPackets between(double fromS, double toS) {
    int from = firstFrom(fromS);
    int to = Math.max(from, firstFrom(toS));
    return new OneWayPackets(
        Arrays.copyOfRange(timeUs, from, to), Arrays.copyOfRange(bytes, from, to));
  }

  OneWayPackets second(int second) {
    return between(second, second + 1);
  }

  /** The seconds of a span that hold a packet. The others are outages, which are not modelled. */
  int[] busySeconds(int fromS, int toS) {
    return IntStream.range(fromS, toS)
        .filter(second -> firstFrom(second) < firstFrom(second + 1))
        .toArray();
  }

  /** The packets whose numbers pass a test. */
  OneWayPackets where(IntPredicate packet) {
    int[] kept = IntStream.range(0, size()).filter(packet).toArray();
    return new OneWayPackets(
        Arrays.stream(kept).mapToLong(i -> timeUs[i]).toArray(),
        Arrays.stream(kept).map(i -> bytes[i]).toArray());
  }

  /** The coarsest grid that holds all but 1 in 200 of the payloads. */
  PayloadSizeGrid sizeGrid() {
    for (int step = PayloadSizeGrid.MAX_STEP_BYTES; step > 1; step--) {
      int[] counts = new int[step];
      for (int size : bytes) {
        counts[Math.floorMod(size - 1, step)]++;
      }
      for (int rest = 0; rest < step; rest++) {
        if (counts[rest] >= 0.995 * size()) {
          return new PayloadSizeGrid(rest + 1, step);
        }
      }
    }
    return PayloadSizeGrid.NONE;
  }

  OneWayPackets snappedTo(PayloadSizeGrid grid) {
    return new OneWayPackets(timeUs, Arrays.stream(bytes).map(grid::nearest).toArray());
  }
}
