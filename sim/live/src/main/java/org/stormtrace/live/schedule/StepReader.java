package org.stormtrace.live.schedule;

import java.io.IOException;
import java.io.InputStream;
import java.net.ProtocolException;
import org.jspecify.annotations.Nullable;
import org.stormtrace.live.wire.Varints;
import org.stormtrace.traffic.PacketBatch;

/** Reads a schedule, and refuses any value that is beyond its limit. */
public final class StepReader {
  /** No step is later than this in a match. */
  public static final long MAX_TIME_US = 86_400_000_000L;

  private static final Step.Kind[] KINDS = Step.Kind.values();

  private final InputStream in;
  private final SequenceNumbers sequences = new SequenceNumbers();
  private long dueUs;

  public StepReader(InputStream schedule, long fromUs) {
    this.in = schedule;
    this.dueUs = fromUs - Step.MAX_LEAD_US;
  }

  /** Null after the last step. */
  public @Nullable Step next() throws IOException {
    if (in.available() == 0) {
      return null;
    }
    long head = Varints.read(in, (MAX_TIME_US - dueUs) << 4);
    int kindCode = (int) (head >> 1 & 7);
    if (kindCode >= KINDS.length) {
      throw new ProtocolException("a step is of an unknown kind");
    }
    Step.Kind kind = KINDS[kindCode];
    dueUs += head >> 4;
    int flow = readFlow();
    int payloadBytes = Varints.readInt(in, PacketBatch.MAX_PAYLOAD_BYTES);
    int view = kind == Step.Kind.SEND ? 0 : readFlow();
    int seq =
        kind == Step.Kind.SEND ? sequences.next(flow) : Varints.readInt(in, Integer.MAX_VALUE);
    int[] receivers = kind == Step.Kind.SHARE ? new int[readFlow()] : Step.NOBODY;
    for (int at = 0; at < receivers.length; at++) {
      receivers[at] = readFlow();
    }
    return new Step(kind, dueUs, flow, view, seq, payloadBytes, (head & 1) == 1, receivers);
  }

  private int readFlow() throws IOException {
    return Varints.readInt(in, PlayedFlows.MAX_FLOWS - 1);
  }
}
