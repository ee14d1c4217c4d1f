package org.stormtrace.live.measure;

import org.jspecify.annotations.Nullable;
import org.stormtrace.live.schedule.Step;
import org.stormtrace.live.wire.Datagrams;
import org.stormtrace.traffic.Direction;

/** One packet that one receiver was owed. Times are match time on the server's clock. */
public final class PacketDelivery {
  /** In place of a time: the packet was not sent, or has not arrived. */
  public static final long NEVER = -1;

  public final int flow;
  public final Direction direction;

  /** Its number among the flow's packets of this direction, from 0. */
  public final int seq;

  public final int payloadBytes;
  public final boolean isShared;
  public final boolean isPadded;
  public final boolean isInFight;
  public final long dueUs;
  public final long sentUs;

  long receivedUs = NEVER;

  /** What its receiver would log, and the next delivery for which the same entry would stand. */
  long key;

  @Nullable PacketDelivery sameEntry;

  PacketDelivery(
      Step step, int flow, Direction direction, int seq, boolean hasHeader, long sentUs) {
    this.flow = flow;
    this.direction = direction;
    this.seq = seq;
    this.payloadBytes = step.payloadBytes();
    this.isPadded = hasHeader && payloadBytes < Datagrams.HEADER_BYTES;
    this.isShared = step.kind() == Step.Kind.SHARE;
    this.isInFight = step.isInFight() && (!isShared || step.view() == flow);
    this.dueUs = step.dueUs();
    this.sentUs = sentUs;
  }

  public long receivedUs() {
    return receivedUs;
  }

  public long delayUs() {
    return receivedUs - sentUs;
  }
}
