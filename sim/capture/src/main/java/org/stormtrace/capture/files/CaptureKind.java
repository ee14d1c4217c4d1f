package org.stormtrace.capture.files;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.stormtrace.base.io.TextFiles;
import org.stormtrace.capture.tables.PacketLog;
import org.stormtrace.capture.tables.PlayerTable;
import org.stormtrace.capture.wireshark.FieldTable;
import org.stormtrace.capture.wireshark.WiresharkExport;

/** The kinds of file that hold packets. */
public enum CaptureKind {
  /** A pcap or pcapng file. */
  PCAP,
  PACKET_LOG,
  WIRESHARK_EXPORT,
  /** From {@code tshark -T fields}. */
  FIELD_TABLE,
  /** A bundle's {@code packets.csv}. */
  PLAYER_TABLE;

  /** How many bytes from the start of a table are read to detect its kind. */
  static final int TOP_BYTES = 1 << 14;

  private static final Pattern TWO_ADDRESSES =
      Pattern.compile(".{0,200}?(?:\\b\\d{1,3}(?:\\.\\d{1,3}){3}\\W{1,3}){2}");

  /** The kind of table whose columns are all named at this top of a file. */
  static Optional<CaptureKind> ofTable(byte[] top) {
    return Optional.of(likeliestTable(top)).filter(kind -> kind.shareFound(top) == 1);
  }

  /** The kind that comes nearest, so that an error can name the columns that are missing. */
  static CaptureKind likeliestTable(byte[] top) {
    return Stream.of(PACKET_LOG, WIRESHARK_EXPORT, PLAYER_TABLE, FIELD_TABLE)
        .max(Comparator.comparingDouble(kind -> kind.shareFound(top)))
        .orElseThrow();
  }

  /** Whether the file starts with a packet's row, as tshark's tables do by default. */
  static boolean lacksHeader(byte[] top) {
    return ofTable(top).isEmpty()
        && TWO_ADDRESSES.matcher(TextFiles.decode("a table of packets", top)).lookingAt();
  }

  /** Whether its packets have addresses and ports. */
  public boolean hasAddresses() {
    return this == PCAP || this == WIRESHARK_EXPORT || this == FIELD_TABLE;
  }

  /** The columns that every table of this kind has. */
  List<String> columns() {
    return switch (this) {
      case PCAP, FIELD_TABLE -> List.of();
      case PACKET_LOG -> PacketLog.COLUMNS;
      case WIRESHARK_EXPORT -> WiresharkExport.COLUMNS;
      case PLAYER_TABLE -> PlayerTable.COLUMNS;
    };
  }

  private double shareFound(byte[] top) {
    String text = plain(TextFiles.decode("a table of packets", top));
    if (this == FIELD_TABLE) {
      return FieldTable.TELLING_FIELDS.stream().anyMatch(text::contains) ? 1 : 0;
    }
    return (double) columns().stream().filter(name -> text.contains(plain(name))).count()
        / columns().size();
  }

  private static String plain(String text) {
    return text.toLowerCase(Locale.ROOT).replace('-', '_').replace(' ', '_');
  }
}
