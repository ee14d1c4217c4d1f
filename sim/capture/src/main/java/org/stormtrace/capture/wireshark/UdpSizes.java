package org.stormtrace.capture.wireshark;

import java.nio.file.Path;
import java.util.List;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.io.TableReader;

/**
 * Reads the size of a UDP payload from the best field that a table of tshark's has. Only {@code
 * udp.length} is always right. An IP length is that of one fragment, and {@code data.len} counts
 * the captured bytes that no dissector has claimed.
 */
final class UdpSizes {
  /** {@code headerBytes} are counted in the field, and are no payload. */
  private record SizeField(String name, int headerBytes) {}

  private static final SizeField UDP = new SizeField("udp.length", 8);
  private static final SizeField DATA = new SizeField("data.len", 0);
  private static final SizeField V4 = new SizeField("ip.len", 28);
  private static final SizeField V6 = new SizeField("ipv6.plen", 8);

  private static final int MAX_BYTES = 1 << 24;

  /** A fragment that is not the last fills a link, and every link carries this much. */
  private static final int MIN_FRAGMENT_BYTES = 552;

  /** What a snapshot length of 256 bytes leaves of a payload on Ethernet. */
  private static final int MAX_CLIPPED_BYTES = 214;

  private static final int MIN_CLIPPED = 20;

  private final Path file;
  private final TableReader table;
  private final List<SizeField> fields;
  private long ofData;
  private long ofLargestData;
  private int largestData;

  UdpSizes(Path file, TableReader table) {
    this.file = file;
    this.table = table;
    fields =
        List.of(UDP, V4, V6, DATA).stream().filter(field -> table.column(field.name) >= 0).toList();
  }

  void checkHasField() {
    if (fields.isEmpty()) {
      String frames =
          table.column("frame.len") < 0
              ? ""
              : ", and frame.len also counts a link's header and padding, whose sizes are not"
                  + " known";
      throw new BadInputException(
          "%s: lacks udp.length, ip.len or data.len%s; write it with %s"
              .formatted(file, frames, FieldTable.COMMAND));
    }
  }

  /** Whether the row's IP length allows that further fragments follow. */
  boolean mayBeFragment() {
    return fields.stream()
        .filter(field -> field.equals(V4) || field.equals(V6))
        .anyMatch(field -> isFilled(field) && bytes(field, 0) >= MIN_FRAGMENT_BYTES);
  }

  /** The current row's, or -1 if it has no size. */
  int payloadBytes(boolean followsFragment) {
    for (SizeField field : fields) {
      if (!isFilled(field)) {
        continue;
      }
      int bytes = bytes(field, field.headerBytes) - field.headerBytes;
      if (field.equals(DATA)) {
        countData(bytes);
      } else if (followsFragment && !field.equals(UDP)) {
        throw table.error(
            table.column(field.name),
            "is the length of a datagram's last fragment only; write the table with -e udp.length");
      }
      return bytes;
    }
    return -1;
  }

  /** Refuses sizes of which a quarter are the same small maximum. */
  void checkNotClipped() {
    if (largestData <= MAX_CLIPPED_BYTES && ofLargestData >= Math.max(MIN_CLIPPED, ofData / 4)) {
      throw new BadInputException(
          ("%s: data.len is %s in %s of %s rows and never more, as if the capture had kept only the"
                  + " start of each packet; write the table with -e udp.length")
              .formatted(file, largestData, ofLargestData, ofData));
    }
  }

  private void countData(int bytes) {
    ofData++;
    if (bytes > largestData) {
      largestData = bytes;
      ofLargestData = 0;
    }
    ofLargestData += bytes == largestData ? 1 : 0;
  }

  private boolean isFilled(SizeField field) {
    return !table.isEmpty(table.column(field.name));
  }

  private int bytes(SizeField field, int min) {
    return FieldCells.number(table, table.column(field.name), min, MAX_BYTES);
  }
}
