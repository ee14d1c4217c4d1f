package org.stormtrace.bundle.parquet;

import java.nio.file.Path;
import org.stormtrace.bundle.layout.Table;
import org.stormtrace.bundle.table.Labels;
import org.stormtrace.traffic.Direction;
import org.stormtrace.traffic.PacketBatch;
import org.stormtrace.traffic.PacketCollector;
import org.stormtrace.traffic.PacketSink;
import org.stormtrace.world.MatchRecord;

/** Reads {@code packets.parquet}, and refuses a row that cannot be of the match. */
public final class PacketTableIn {
  private final ColumnIn timeUs;
  private final ColumnIn player;
  private final ColumnIn direction;
  private final ColumnIn payloadBytes;
  private final ColumnIn state;
  private final ColumnIn activity;
  private final ColumnIn view;
  private final ColumnIn viewSeq;
  private final int lastPlayer;
  private final long lastUs;
  private long reachedUs;

  private PacketTableIn(ParquetIn table, MatchRecord match) {
    timeUs = table.numbers("time_us");
    player = table.numbers("player");
    direction = table.words("direction", Labels.DIRECTION::code);
    payloadBytes = table.numbers("payload_bytes");
    state = table.words("state", Labels.STATE::code);
    activity = table.words("activity", Labels.ACTIVITY::code);
    view = table.numbers("view");
    viewSeq = table.numbers("view_seq");
    lastPlayer = match.players() - 1;
    lastUs = match.durationS() * 1_000_000L - 1;
  }

  public static void read(Table stored, Path file, MatchRecord match, PacketSink sink) {
    PacketCollector packets = new PacketCollector(sink);
    try (ParquetIn table = new ParquetIn(stored, file)) {
      PacketTableIn columns = new PacketTableIn(table, match);
      for (int rows = table.nextRows(); rows > 0; rows = table.nextRows()) {
        for (int row = 0; row < rows; row++) {
          columns.copy(row, packets);
        }
      }
    }
    packets.flush();
  }

  private void copy(int row, PacketCollector packets) {
    reachedUs = timeUs.int64(row, reachedUs, lastUs);
    int watched = PacketBatch.NO_VIEW;
    int sequence = PacketBatch.NO_VIEW;
    if (Labels.DIRECTION.constant(direction.word(row)) == Direction.DOWN) {
      watched = view.int32(row, 0, lastPlayer);
      sequence = viewSeq.int32(row, 0, Integer.MAX_VALUE);
    } else {
      view.checkEmpty(row);
      viewSeq.checkEmpty(row);
    }
    packets.add(
        reachedUs,
        player.int32(row, 0, lastPlayer),
        payloadBytes.int32(row, 1, PacketBatch.MAX_PAYLOAD_BYTES),
        Labels.STATE.constant(state.word(row)),
        Labels.ACTIVITY.constant(activity.word(row)),
        watched,
        sequence);
  }
}
