package org.stormtrace.bundle.parquet;

import java.io.OutputStream;
import org.stormtrace.bundle.exporter.PacketWriter;
import org.stormtrace.bundle.layout.Table;
import org.stormtrace.bundle.table.Labels;
import org.stormtrace.traffic.PacketBatch;

/** Writes {@code packets.parquet}. */
final class PacketTableOut implements PacketWriter {
  private final ParquetOut table;
  private final ColumnOut timeUs;
  private final ColumnOut player;
  private final ColumnOut direction;
  private final ColumnOut payloadBytes;
  private final ColumnOut state;
  private final ColumnOut activity;
  private final ColumnOut view;
  private final ColumnOut viewSeq;

  PacketTableOut(Table layout, int players, OutputStream file) {
    table = new ParquetOut(layout, file);
    timeUs = table.numbers("time_us");
    player = table.smallNumbers("player", players - 1);
    direction = table.words("direction", Labels.DIRECTION.words());
    payloadBytes = table.smallNumbers("payload_bytes", PacketBatch.MAX_PAYLOAD_BYTES);
    state = table.words("state", Labels.STATE.words());
    activity = table.words("activity", Labels.ACTIVITY.words());
    view = table.smallNumbers("view", players - 1);
    viewSeq = table.numbers("view_seq");
  }

  @Override
  public void accept(PacketBatch batch) {
    int done = 0;
    while (done < batch.size()) {
      int count = Math.min(batch.size() - done, table.room());
      copy(batch, done, table.row(), count);
      table.endRows(count);
      done += count;
    }
  }

  @Override
  public void finish() {
    table.finish();
  }

  private void copy(PacketBatch batch, int firstPacket, int firstRow, int count) {
    for (int i = 0; i < count; i++) {
      int packet = firstPacket + i;
      int row = firstRow + i;
      timeUs.set(row, batch.timeUs(packet));
      player.set(row, batch.player(packet));
      direction.set(row, Labels.DIRECTION.code(batch.direction(packet)));
      payloadBytes.set(row, batch.payloadBytes(packet));
      state.set(row, Labels.STATE.code(batch.state(packet)));
      activity.set(row, Labels.ACTIVITY.code(batch.activity(packet)));
      // An up packet's NO_VIEW is the same number as EMPTY.
      view.set(row, batch.view(packet));
      viewSeq.set(row, batch.viewSeq(packet));
    }
  }
}
