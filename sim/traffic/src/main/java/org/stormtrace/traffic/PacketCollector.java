package org.stormtrace.traffic;

/** Gathers packets, given in time order, into batches for a sink. */
public final class PacketCollector {
  private final PacketBatch batch = new PacketBatch();
  private final PacketSink sink;

  public PacketCollector(PacketSink sink) {
    this.sink = sink;
  }

  /** Adds a packet; an up packet has {@link PacketBatch#NO_VIEW} as view and sequence number. */
  public void add(
      long timeUs,
      int player,
      int payloadBytes,
      State state,
      Activity activity,
      int view,
      int viewSeq) {
    int row = batch.size++;
    batch.timeUs[row] = timeUs;
    batch.player[row] = player;
    batch.payloadBytes[row] = (short) payloadBytes;
    batch.kind[row] = PacketBatch.kind(state, activity);
    batch.view[row] = view;
    batch.viewSeq[row] = viewSeq;
    if (batch.size == PacketBatch.CAPACITY) {
      flush();
    }
  }

  /** Keeps a copy of a whole batch for the next {@link #flush}, in place of what it had. */
  public void hold(PacketBatch other) {
    batch.copyFrom(other);
  }

  /** Hands on what is left; call it after the last packet. */
  public void flush() {
    if (batch.size > 0) {
      sink.accept(batch);
      batch.size = 0;
    }
  }
}
