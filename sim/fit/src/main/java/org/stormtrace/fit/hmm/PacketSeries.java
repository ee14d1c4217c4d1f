package org.stormtrace.fit.hmm;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.stormtrace.base.settings.Check;
import org.stormtrace.capture.conversation.Conversation;
import org.stormtrace.traffic.Direction;
import org.stormtrace.traffic.PacketBatch;

/** The packets between one server and its clients, whatever file they came from. */
public final class PacketSeries {
  /** Training holds its packets in memory, and more than this would teach it little. */
  static final int MAX_PACKETS = Conversation.MAX_PACKETS;

  private long[] timeUs = new long[1024];
  private int[] flow = new int[1024];
  private short[] payloadBytes = new short[1024];
  private final BitSet down = new BitSet();
  private int size;
  private long leftOut;

  /** The packets of a capture. */
  static PacketSeries of(Conversation packets) {
    PacketSeries series = new PacketSeries();
    series.leftOut = packets.leftOut();
    for (int i = 0; i < packets.size(); i++) {
      series.add(
          packets.timeUs(i),
          packets.client(i),
          packets.isDown(i) ? Direction.DOWN : Direction.UP,
          packets.payloadBytes(i));
    }
    return series;
  }

  /** Adds a packet, in any order of time. Those beyond {@link #MAX_PACKETS} are only counted. */
  void add(long atUs, int ofFlow, Direction direction, int bytes) {
    Check.range("payload_bytes", bytes, 0, PacketBatch.MAX_PAYLOAD_BYTES);
    if (size == MAX_PACKETS) {
      leftOut++;
      return;
    }
    if (size == timeUs.length) {
      int room = Math.min(MAX_PACKETS, 2 * size);
      timeUs = Arrays.copyOf(timeUs, room);
      flow = Arrays.copyOf(flow, room);
      payloadBytes = Arrays.copyOf(payloadBytes, room);
    }
    timeUs[size] = atUs;
    flow[size] = ofFlow;
    payloadBytes[size] = (short) bytes;
    down.set(size++, direction == Direction.DOWN);
  }

  record Split(PacketSeries earlier, PacketSeries later) {}

  /** Cuts the series in time, so that the later part has this share of the server's packets. */
  Split split(double lastShare) {
    int[] rows = rows(Direction.DOWN);
    int kept = (int) Math.round(rows.length * (1 - lastShare));
    long cutUs = kept < rows.length ? timeUs[rows[kept]] : Long.MAX_VALUE;
    PacketSeries before = new PacketSeries();
    PacketSeries after = new PacketSeries();
    before.leftOut = leftOut;
    for (int i = 0; i < size; i++) {
      (timeUs[i] < cutUs ? before : after)
          .add(timeUs[i], flow[i], down.get(i) ? Direction.DOWN : Direction.UP, payloadBytes[i]);
    }
    return new Split(before, after);
  }

  /** The packets beyond {@link #MAX_PACKETS}. */
  long leftOut() {
    return leftOut;
  }

  int size() {
    return size;
  }

  long timeUs(int row) {
    return timeUs[row];
  }

  int flow(int row) {
    return flow[row];
  }

  int payloadBytes(int row) {
    return payloadBytes[row];
  }

  /** The rows of one direction, in time order. */
  int[] rows(Direction direction) {
    int[] rows =
        IntStream.range(0, size)
            .filter(i -> down.get(i) == (direction == Direction.DOWN))
            .toArray();
    if (IntStream.range(1, rows.length).allMatch(i -> timeUs[rows[i - 1]] <= timeUs[rows[i]])) {
      return rows;
    }
    return IntStream.of(rows)
        .boxed()
        .sorted(Comparator.comparingLong(this::timeUs))
        .mapToInt(Integer::intValue)
        .toArray();
  }
}
