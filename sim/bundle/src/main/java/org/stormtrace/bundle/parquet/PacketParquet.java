package org.stormtrace.bundle.parquet;

import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Map;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.schema.MessageType;
import org.stormtrace.bundle.export.PacketWriter;
import org.stormtrace.bundle.export.PayloadSink;
import org.stormtrace.bundle.layout.Table;
import org.stormtrace.bundle.table.Labels;
import org.stormtrace.traffic.Activity;
import org.stormtrace.traffic.Direction;
import org.stormtrace.traffic.PacketBatch;
import org.stormtrace.traffic.PacketCollector;
import org.stormtrace.traffic.PacketSink;
import org.stormtrace.traffic.State;
import org.stormtrace.world.MatchRecord;

/** {@code packets.parquet}, out and back in. */
public final class PacketParquet implements PacketWriter {
  private final Map<Direction, Binary> directions = ParquetOut.binaries(Labels.DIRECTION);
  private final Map<State, Binary> states = ParquetOut.binaries(Labels.STATE);
  private final Map<Activity, Binary> activities = ParquetOut.binaries(Labels.ACTIVITY);
  private final ParquetOut out;

  PacketParquet(Table table, OutputStream file) {
    out = new ParquetOut(Schemas.of(table), file);
  }

  @Override
  public void accept(PacketBatch batch) {
    for (int row = 0; row < batch.size(); row++) {
      out.column(0).write(batch.timeUs(row), 0, 0);
      out.column(1).write(batch.player(row), 0, 0);
      out.column(2).write(directions.get(batch.direction(row)), 0, 0);
      out.column(3).write(batch.payloadBytes(row), 0, 0);
      out.column(4).write(states.get(batch.state(row)), 0, 0);
      out.column(5).write(activities.get(batch.activity(row)), 0, 0);
      if (batch.direction(row) == Direction.DOWN) {
        out.column(6).write(batch.view(row), 0, 1);
        out.column(7).write(batch.viewSeq(row), 0, 1);
      } else {
        out.column(6).writeNull(0, 0);
        out.column(7).writeNull(0, 0);
      }
      out.endRow();
    }
  }

  @Override
  public void finish() {
    out.finish();
  }

  public static void read(Table stored, Path file, MatchRecord match, PacketSink sink) {
    PacketCollector packets = new PacketCollector(sink);
    int lastPlayer = match.players() - 1;
    long lastUs = match.durationS() * 1_000_000L - 1;
    long timeUs = 0;
    try (ParquetIn table = new ParquetIn(file, Schemas.of(stored))) {
      while (table.next()) {
        timeUs = table.int64(0, timeUs, lastUs);
        int view = PacketBatch.NO_VIEW;
        int viewSeq = PacketBatch.NO_VIEW;
        if (table.text(2, Labels.DIRECTION::parse) == Direction.DOWN) {
          view = table.int32(6, 0, lastPlayer);
          viewSeq = table.int32(7, 0, Integer.MAX_VALUE);
        } else {
          table.empty(6);
          table.empty(7);
        }
        packets.add(
            timeUs,
            table.int32(1, 0, lastPlayer),
            table.int32(3, 1, PacketBatch.MAX_PAYLOAD_BYTES),
            table.text(4, Labels.STATE::parse),
            table.text(5, Labels.ACTIVITY::parse),
            view,
            viewSeq);
      }
    }
    packets.flush();
  }

  public static void readPayloads(Table stored, Path file, MatchRecord match, PayloadSink sink) {
    int lastPlayer = match.players() - 1;
    long lastUs = match.durationS() * 1_000_000L - 1;
    MessageType schema = Schemas.of(stored);
    try (ParquetIn table =
        new ParquetIn(file, new MessageType(schema.getName(), schema.getFields().subList(0, 4)))) {
      while (table.next()) {
        sink.add(
            table.int64(0, 0, lastUs),
            table.int32(1, 0, lastPlayer),
            table.text(2, Labels.DIRECTION::parse),
            table.int32(3, 1, PacketBatch.MAX_PAYLOAD_BYTES));
      }
    }
  }
}
