package org.stormtrace.study.scheme;

import org.stormtrace.traffic.PacketBatch;

/** A second's payload, sent in equal parts at each tick and in as few frames as will hold it. */
record TickFrames(long payloadBytes, int ticks) {
  /** The payload of so many players together, where this is that of one. */
  TickFrames times(int players) {
    return new TickFrames(players * payloadBytes, ticks);
  }

  int perTick() {
    return (int) -Math.floorDiv(-payloadBytes, (long) ticks * PacketBatch.MAX_PAYLOAD_BYTES);
  }

  /** All frames of the second, headers included. */
  long bytes() {
    return bytesBefore(ticks);
  }

  /** The frames of the ticks in a part of the second. */
  long bytesIn(LeaveDelay.Part part) {
    return bytesBefore(ticksBefore(part.toUs())) - bytesBefore(ticksBefore(part.fromUs()));
  }

  /** How many ticks come before a time in the second, if the first is at the second's start. */
  int ticksBefore(long timeUs) {
    return (int) -Math.floorDiv(-timeUs * ticks, LeaveDelay.SECOND_US);
  }

  private long bytesBefore(int tick) {
    return payloadBytes * tick / ticks + (long) tick * perTick() * PacketBatch.HEADER_BYTES;
  }

  /** One frame of one tick. Payloads differ by a byte where they do not divide evenly. */
  int bytes(int tick, int frame) {
    long frames = (long) ticks * perTick();
    long before = (long) tick * perTick() + frame;
    return (int) (payloadBytes * (before + 1) / frames - payloadBytes * before / frames)
        + PacketBatch.HEADER_BYTES;
  }
}
