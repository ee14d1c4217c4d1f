package org.stormtrace.analysis.capture;

import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.stormtrace.base.Names;
import org.stormtrace.base.io.TableReader;
import org.stormtrace.traffic.PacketBatch;

/** The packet table of Fortnite Traces, which is taken at one client. */
public final class PacketLog {
  private PacketLog() {}

  /** Opens a table that has a packet log's columns. */
  public static TableReader open(Path file) {
    return TableReader.open(file, "time", "in/out", "payload-size");
  }

  /** Reads the rows of a table from {@link #open}. */
  public static Conversation read(Path file, TableReader table) {
    int time = table.column("time");
    int direction = table.column("in/out");
    int bytes = table.column("payload-size");
    ConversationBuilder packets = new ConversationBuilder();
    while (table.next()) {
      packets.add(
          clockUs(table, time),
          0,
          isIn(table, direction),
          (int) table.wholeNumber(bytes, 0, PacketBatch.MAX_PAYLOAD_BYTES));
    }
    return packets.build(file, "a packet log of one client; 'in' is from the server", List.of());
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
