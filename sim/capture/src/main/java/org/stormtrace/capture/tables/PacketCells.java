package org.stormtrace.capture.tables;

import org.stormtrace.base.io.TableReader;
import org.stormtrace.base.text.Names;
import org.stormtrace.capture.frames.Packet;

/** Reads the cells that tables of packets have in common, in a table's current row. */
public final class PacketCells {
  private static final long MAX_TIME_US = Long.MAX_VALUE / 4;

  private PacketCells() {}

  public static long timeUs(TableReader table, int column) {
    return table.wholeNumber(column, -MAX_TIME_US, MAX_TIME_US);
  }

  public static int payloadBytes(TableReader table, int column) {
    return (int) table.wholeNumber(column, 0, Packet.MAX_PAYLOAD_BYTES);
  }

  /**
   * Whether the server sent the packet. {@code up} and {@code down} are the table's words for the
   * two directions.
   */
  public static boolean isDown(TableReader table, int column, String up, String down) {
    String text = table.text(column);
    if (!text.equalsIgnoreCase(up) && !text.equalsIgnoreCase(down)) {
      throw table.error(column, Names.quote(text) + " is neither " + up + " nor " + down);
    }
    return text.equalsIgnoreCase(down);
  }
}
