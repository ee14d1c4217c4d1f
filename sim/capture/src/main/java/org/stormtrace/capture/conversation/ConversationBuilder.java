package org.stormtrace.capture.conversation;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.stormtrace.capture.frames.Packet;

/** Collects a capture's packets in any order of time, and checks their sizes and their clock. */
public final class ConversationBuilder {
  private final PacketSeries packets = new PacketSeries();
  private final OffloadCheck downOffload = new OffloadCheck("the server");
  private final OffloadCheck upOffload = new OffloadCheck("a client");

  /** Splits a datagram that IP fragmented into full-size packets and a remainder. */
  public void addFragmented(long atUs, int ofClient, boolean fromServer, int bytes) {
    int left = bytes;
    for (; left > Packet.MAX_PAYLOAD_BYTES; left -= Packet.MAX_PAYLOAD_BYTES) {
      add(atUs, ofClient, fromServer, Packet.MAX_PAYLOAD_BYTES);
    }
    add(atUs, ofClient, fromServer, left);
  }

  public void add(long atUs, int ofClient, boolean fromServer, int bytes) {
    if (packets.size() < PacketSeries.MAX_PACKETS) {
      (fromServer ? downOffload : upOffload).add(bytes);
    }
    packets.add(atUs, ofClient, fromServer, Math.min(bytes, Packet.MAX_PAYLOAD_BYTES));
  }

  public long count() {
    return packets.size() + packets.leftOut();
  }

  public Conversation build(Path file, String description, CaptureNotes reading) {
    List<String> warnings = new ArrayList<>(packets.warnings(file));
    warnings.addAll(downOffload.check(file));
    warnings.addAll(upOffload.check(file));
    PacketSeries sorted = packets.sorted();
    ClockCheck clock = new ClockCheck();
    IntStream.range(0, sorted.size()).forEach(row -> clock.add(sorted.timeUs(row)));
    warnings.addAll(clock.checkForFitting(file));
    return new Conversation(sorted, file + ": " + description, reading.and(warnings));
  }
}
