package org.stormtrace.bundle.table;

import java.io.OutputStream;
import java.nio.file.Path;
import org.stormtrace.base.io.TableReader;
import org.stormtrace.bundle.exporter.PacketWriter;
import org.stormtrace.bundle.layout.Table;
import org.stormtrace.traffic.Direction;
import org.stormtrace.traffic.PacketBatch;
import org.stormtrace.traffic.PacketCollector;
import org.stormtrace.traffic.PacketSink;
import org.stormtrace.world.MatchRecord;

/** Writes and reads {@code packets.csv}. */
public final class PacketCsv implements PacketWriter {
  private final TextOut out;

  PacketCsv(Table table, OutputStream file) {
    out = new TextOut(file, 1 << 18).put(table.header());
  }

  @Override
  public void accept(PacketBatch batch) {
    for (int row = 0; row < batch.size(); row++) {
      out.number(batch.timeUs(row)).put(',').number(batch.player(row)).put(',');
      out.put(Labels.DIRECTION.of(batch.direction(row))).put(',');
      out.number(batch.payloadBytes(row)).put(',');
      out.put(Labels.STATE.of(batch.state(row))).put(',');
      out.put(Labels.ACTIVITY.of(batch.activity(row))).put(',');
      if (batch.direction(row) == Direction.DOWN) {
        out.number(batch.view(row)).put(',').number(batch.viewSeq(row));
      } else {
        out.put(',');
      }
      out.put('\n');
    }
  }

  @Override
  public void finish() {
    out.flush();
  }

  public static void read(Table stored, Path folder, MatchRecord match, PacketSink sink) {
    PacketCollector packets = new PacketCollector(sink);
    int lastPlayer = match.players() - 1;
    long lastUs = match.durationS() * 1_000_000L - 1;
    long timeUs = 0;
    try (TableReader table = stored.openCsv(folder)) {
      int[] at = stored.columnNames().stream().mapToInt(table::column).toArray();
      while (table.next()) {
        timeUs = table.wholeNumber(at[0], timeUs, lastUs);
        boolean down = Labels.DIRECTION.read(table, at[2]) == Direction.DOWN;
        packets.add(
            timeUs,
            (int) table.wholeNumber(at[1], 0, lastPlayer),
            (int) table.wholeNumber(at[3], 1, PacketBatch.MAX_PAYLOAD_BYTES),
            Labels.STATE.read(table, at[4]),
            Labels.ACTIVITY.read(table, at[5]),
            down ? (int) table.wholeNumber(at[6], 0, lastPlayer) : PacketBatch.NO_VIEW,
            down ? (int) table.wholeNumber(at[7], 0, Integer.MAX_VALUE) : PacketBatch.NO_VIEW);
      }
    }
    packets.flush();
  }
}
