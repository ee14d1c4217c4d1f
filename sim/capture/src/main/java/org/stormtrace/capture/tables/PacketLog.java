package org.stormtrace.capture.tables;

import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.stormtrace.base.io.TableReader;
import org.stormtrace.base.text.Names;
import org.stormtrace.capture.conversation.CaptureNotes;
import org.stormtrace.capture.conversation.ClockCheck;
import org.stormtrace.capture.conversation.Conversation;
import org.stormtrace.capture.conversation.ConversationBuilder;
import org.stormtrace.capture.flows.FlowListing;

/** The packet table of Fortnite Traces, which is taken at one client. */
public final class PacketLog {
  private static final String TIME = "time";
  private static final String DIRECTION = "in/out";
  private static final String BYTES = "payload-size";
  public static final List<String> COLUMNS = List.of(TIME, DIRECTION, BYTES);
  private static final String REASON = "'in' is from the server";

  private interface Rows {
    void add(long timeUs, boolean down, int payloadBytes);
  }

  private PacketLog() {}

  /** Opens a table, gzipped or not, that has a packet log's columns. */
  public static TableReader open(Path file) {
    return TableReader.open(file, TIME, DIRECTION, BYTES);
  }

  /** Reads the rows of a table from {@link #open}. */
  public static Conversation read(Path file, TableReader table) {
    ConversationBuilder packets = new ConversationBuilder();
    forEachRow(table, (timeUs, down, bytes) -> packets.add(timeUs, 0, down, bytes));
    return packets.build(
        file, "a packet log of one client; " + REASON, CaptureNotes.ofRows(file, packets.count()));
  }

  /** The log's one flow, unless it has no rows. */
  public static FlowListing listing(Path file, TableReader table) {
    TableFlow flow = new TableFlow();
    ClockCheck clock = new ClockCheck();
    forEachRow(
        table,
        (timeUs, down, bytes) -> {
          flow.add(timeUs, down, bytes);
          clock.add(timeUs);
        });
    return new FlowListing(
        flow.packets() == 0
            ? List.of()
            : List.of(flow.summary(1, "client", flow.firstUs(), REASON)),
        CaptureNotes.ofRows(file, flow.packets()).and(clock.warnings(file)));
  }

  private static void forEachRow(TableReader table, Rows rows) {
    int time = table.column(TIME);
    int direction = table.column(DIRECTION);
    int bytes = table.column(BYTES);
    while (table.next()) {
      rows.add(
          clockUs(table, time),
          PacketCells.isDown(table, direction, "out", "in"),
          PacketCells.payloadBytes(table, bytes));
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
}
