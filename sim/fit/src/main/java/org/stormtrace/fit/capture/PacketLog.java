package org.stormtrace.fit.capture;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.LongSummaryStatistics;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.io.TableReader;
import org.stormtrace.base.text.Names;
import org.stormtrace.fit.capture.frames.CaptureBytes;
import org.stormtrace.traffic.PacketBatch;

/** The packet table of Fortnite Traces, which is taken at one client. */
public final class PacketLog {
  private static final String TIME = "time";
  private static final String DIRECTION = "in/out";
  private static final String BYTES = "payload-size";
  private static final String REASON = "'in' is from the server";

  private interface Rows {
    void add(long timeUs, boolean down, int payloadBytes);
  }

  private PacketLog() {}

  /** Opens a table, gzipped or not, that has a packet log's columns. */
  public static TableReader open(Path file) {
    try {
      return open(file, CaptureBytes.open(file).rest());
    } catch (IOException e) {
      throw BadInputException.cannotRead(file, e);
    }
  }

  static TableReader open(Path file, InputStream in) {
    return TableReader.open(file.toString(), in, TIME, DIRECTION, BYTES);
  }

  /** Reads the rows of a table from {@link #open}. */
  public static Conversation read(Path file, TableReader table) {
    ConversationBuilder packets = new ConversationBuilder();
    forEachRow(table, (timeUs, down, bytes) -> packets.add(timeUs, 0, down, bytes));
    return packets.build(file, "a packet log of one client; " + REASON, List.of());
  }

  /** The log's one flow, unless it has no rows. */
  static List<Flow> flows(TableReader table) {
    LongSummaryStatistics times = new LongSummaryStatistics();
    LongSummaryStatistics ups = new LongSummaryStatistics();
    LongSummaryStatistics downs = new LongSummaryStatistics();
    forEachRow(
        table,
        (timeUs, down, bytes) -> {
          times.accept(timeUs);
          (down ? downs : ups).accept(bytes);
        });
    if (times.getCount() == 0) {
      return List.of();
    }
    double durationS = ((double) times.getMax() - (double) times.getMin()) / 1e6;
    return List.of(
        new Flow(
            1,
            "udp",
            "client",
            "server",
            times.getCount(),
            ups.getCount(),
            downs.getCount(),
            ups.getSum(),
            downs.getSum(),
            0,
            durationS,
            REASON));
  }

  private static void forEachRow(TableReader table, Rows rows) {
    int time = table.column(TIME);
    int direction = table.column(DIRECTION);
    int bytes = table.column(BYTES);
    while (table.next()) {
      rows.add(
          clockUs(table, time),
          isIn(table, direction),
          (int) table.wholeNumber(bytes, 0, PacketBatch.MAX_PAYLOAD_BYTES));
    }
  }

  private static long clockUs(TableReader table, int column) {
    String text = table.text(column);
    try {
      LocalDateTime time = LocalDateTime.parse(text.replace(' ', 'T').replace(',', '.'));
      return ChronoUnit.MICROS.between(LocalDate.EPOCH.atStartOfDay(), time);
    } catch (DateTimeParseException | ArithmeticException e) {
      throw table.error(
          column, Names.quote(text) + " is not a time like 2020-01-31 18:00:05.250000");
    }
  }

  private static boolean isIn(TableReader table, int column) {
    String text = table.text(column);
    if (!text.equalsIgnoreCase("out") && !text.equalsIgnoreCase("in")) {
      throw table.error(column, Names.quote(text) + " is neither out nor in");
    }
    return text.equalsIgnoreCase("in");
  }
}
