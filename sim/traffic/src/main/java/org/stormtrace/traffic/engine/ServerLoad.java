package org.stormtrace.traffic.engine;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.stormtrace.traffic.Direction;
import org.stormtrace.traffic.PacketBatch;
import org.stormtrace.traffic.PacketSink;

/** Counts the server's packets and payload bytes in each second of a match. */
public final class ServerLoad implements PacketSink {
  private final long[] packets;
  private final long[] bytes;

  public ServerLoad(int durationS) {
    packets = new long[2 * durationS];
    bytes = new long[2 * durationS];
  }

  @Override
  public void accept(PacketBatch batch) {
    for (int row = 0; row < batch.size(); row++) {
      int slot = slot((int) (batch.timeUs(row) / SecondOfPackets.MICROS), batch.direction(row));
      packets[slot]++;
      bytes[slot] += batch.payloadBytes(row);
    }
  }

  public long packets(int second, Direction direction) {
    return packets[slot(second, direction)];
  }

  public long bytes(int second, Direction direction) {
    return bytes[slot(second, direction)];
  }

  public long totalPackets() {
    return Arrays.stream(packets).sum();
  }

  public long totalBytes(Direction direction) {
    return IntStream.range(0, bytes.length / 2).mapToLong(second -> bytes(second, direction)).sum();
  }

  private static int slot(int second, Direction direction) {
    return 2 * second + (direction == Direction.UP ? 0 : 1);
  }
}
