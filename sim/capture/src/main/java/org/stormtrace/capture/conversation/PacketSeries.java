package org.stormtrace.capture.conversation;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.stormtrace.base.Check;
import org.stormtrace.capture.frames.Packet;

/** The packets between one server and its clients, whatever file they came from. */
public final class PacketSeries {
  /** The most packets held in memory. Later packets are only counted. */
  public static final int MAX_PACKETS = 3_000_000;

  private long[] timeUs = new long[1024];
  private int[] client = new int[1024];
  private short[] payloadBytes = new short[1024];
  private final BitSet down = new BitSet();
  private int size;
  private long leftOut;

  /** The two parts of a series that was cut in time. */
  public record Split(PacketSeries earlier, PacketSeries later) {}

  /** Adds a packet. Packets may come in any order of time. */
  public void add(long atUs, int ofClient, boolean fromServer, int bytes) {
    Check.range("payload_bytes", bytes, 0, Packet.MAX_PAYLOAD_BYTES);
    if (size == MAX_PACKETS) {
      leftOut++;
      return;
    }
    if (size == timeUs.length) {
      int room = Math.min(MAX_PACKETS, 2 * size);
      timeUs = Arrays.copyOf(timeUs, room);
      client = Arrays.copyOf(client, room);
      payloadBytes = Arrays.copyOf(payloadBytes, room);
    }
    timeUs[size] = atUs;
    client[size] = ofClient;
    payloadBytes[size] = (short) bytes;
    down.set(size++, fromServer);
  }

  public int size() {
    return size;
  }

  public long timeUs(int row) {
    return timeUs[row];
  }

  public int client(int row) {
    return client[row];
  }

  /** Whether the server sent the packet. */
  public boolean isDown(int row) {
    return down.get(row);
  }

  public int payloadBytes(int row) {
    return payloadBytes[row];
  }

  /** The number of packets beyond {@link #MAX_PACKETS}. */
  public long leftOut() {
    return leftOut;
  }

  /** A warning, if packets were left out. */
  public List<String> warnings(Path file) {
    if (leftOut == 0) {
      return List.of();
    }
    return List.of(
        "%s: only the first %s packets are used; %s are left out".formatted(file, size, leftOut));
  }

  /** The rows of the server's packets, in time order. */
  public int[] downRows() {
    return byTime(IntStream.range(0, size).filter(this::isDown).toArray());
  }

  /** The rows of the clients' packets, in time order. */
  public int[] upRows() {
    return byTime(IntStream.range(0, size).filter(row -> !isDown(row)).toArray());
  }

  /** A copy in time order. */
  PacketSeries sorted() {
    PacketSeries sorted = new PacketSeries();
    sorted.leftOut = leftOut;
    for (int row : byTime(IntStream.range(0, size).toArray())) {
      copyRow(row, sorted);
    }
    return sorted;
  }

  /** Cuts the series in time, so that the later part has this share of the server's packets. */
  public Split split(double lastShare) {
    int[] rows = downRows();
    int kept = (int) Math.round(rows.length * (1 - lastShare));
    long cutUs = kept < rows.length ? timeUs[rows[kept]] : Long.MAX_VALUE;
    PacketSeries before = new PacketSeries();
    PacketSeries after = new PacketSeries();
    before.leftOut = leftOut;
    for (int row = 0; row < size; row++) {
      copyRow(row, timeUs[row] < cutUs ? before : after);
    }
    return new Split(before, after);
  }

  private void copyRow(int row, PacketSeries target) {
    target.add(timeUs[row], client[row], isDown(row), payloadBytes[row]);
  }

  private int[] byTime(int[] rows) {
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
