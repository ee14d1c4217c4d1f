package org.stormtrace.capture.conversation;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.stormtrace.capture.frames.Packet;

/** Gathers packets in any order of time. */
public final class ConversationBuilder {
  private long[] timeUs = new long[1024];
  private int[] payloadBytes = new int[1024];
  private int[] client = new int[1024];
  private final BitSet down = new BitSet();
  private int size;
  private long leftOut;
  private final OffloadCheck downOffload = new OffloadCheck("the server");
  private final OffloadCheck upOffload = new OffloadCheck("a client");

  /**
   * Adds a datagram that IP fragmented as full-size packets and a remainder, so that no byte is
   * lost.
   */
  public void addFragmented(long atUs, int ofClient, boolean fromServer, int bytes) {
    int left = bytes;
    for (; left > Packet.MAX_PAYLOAD_BYTES; left -= Packet.MAX_PAYLOAD_BYTES) {
      add(atUs, ofClient, fromServer, Packet.MAX_PAYLOAD_BYTES);
    }
    add(atUs, ofClient, fromServer, left);
  }

  public void add(long atUs, int ofClient, boolean fromServer, int bytes) {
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
    payloadBytes[size] = Math.min(bytes, Packet.MAX_PAYLOAD_BYTES);
    (fromServer ? downOffload : upOffload).add(bytes);
    client[size] = ofClient;
    down.set(size++, fromServer);
  }

  public long count() {
    return size + leftOut;
  }

  public Conversation build(Path file, String description, CaptureNotes reading) {
    List<String> all = new ArrayList<>();
    if (leftOut > 0) {
      all.add(
          file + ": only the first " + size + " packets are used; " + leftOut + " are left out");
    }
    all.addAll(downOffload.check(file));
    all.addAll(upOffload.check(file));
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
