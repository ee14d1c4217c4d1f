package org.stormtrace.fit.capture;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.stormtrace.traffic.PacketBatch;

/** Gathers packets in any order of time. */
final class ConversationBuilder {
  private long[] timeUs = new long[1024];
  private int[] payloadBytes = new int[1024];
  private int[] client = new int[1024];
  private final BitSet down = new BitSet();
  private int size;
  private long leftOut;
  private int oversized;

  void add(long atUs, int ofClient, boolean fromServer, int bytes) {
    if (size == Conversation.MAX_PACKETS) {
      leftOut++;
      return;
    }
    if (size == timeUs.length) {
      int room = Math.min(Conversation.MAX_PACKETS, 2 * size);
      timeUs = Arrays.copyOf(timeUs, room);
      payloadBytes = Arrays.copyOf(payloadBytes, room);
      client = Arrays.copyOf(client, room);
    }
    timeUs[size] = atUs;
    payloadBytes[size] = Math.min(bytes, PacketBatch.MAX_PAYLOAD_BYTES);
    oversized += bytes > PacketBatch.MAX_PAYLOAD_BYTES ? 1 : 0;
    client[size] = ofClient;
    down.set(size++, fromServer);
  }

  long count() {
    return size + leftOut;
  }

  Conversation build(Path file, String description, Reading reading) {
    List<String> all = new ArrayList<>();
    if (leftOut > 0) {
      all.add(
          file + ": only the first " + size + " packets are used; " + leftOut + " are left out");
    }
    if (oversized > 0) {
      all.add(
          file
              + ": "
              + oversized
              + " payloads count as "
              + PacketBatch.MAX_PAYLOAD_BYTES
              + " bytes, the most that a model sends, but are longer");
    }
    int[] order = timeOrder();
    ClockCheck clock = new ClockCheck();
    IntStream.of(order).forEach(i -> clock.add(timeUs[i]));
    all.addAll(clock.checkForFitting(file));
    BitSet sortedDown = new BitSet(size);
    for (int i = 0; i < size; i++) {
      sortedDown.set(i, down.get(order[i]));
    }
    return new Conversation(
        IntStream.of(order).mapToLong(i -> timeUs[i]).toArray(),
        sortedDown,
        IntStream.of(order).map(i -> payloadBytes[i]).toArray(),
        IntStream.of(order).map(i -> client[i]).toArray(),
        file + ": " + description,
        reading.and(all),
        leftOut);
  }

  private int[] timeOrder() {
    IntStream rows = IntStream.range(0, size);
    return IntStream.range(1, size).allMatch(i -> timeUs[i - 1] <= timeUs[i])
        ? rows.toArray()
        : rows.boxed()
            .sorted(Comparator.comparingLong(i -> timeUs[i]))
            .mapToInt(Integer::intValue)
            .toArray();
  }
}
