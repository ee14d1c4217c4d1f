package org.stormtrace.capture.wireshark;

import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.io.TableReader;
import org.stormtrace.base.text.Names;
import org.stormtrace.capture.frames.AddressAndPort;
import org.stormtrace.capture.frames.FrameAccount;
import org.stormtrace.capture.frames.Marks;
import org.stormtrace.capture.frames.Packet;
import org.stormtrace.capture.frames.PacketSource;
import org.stormtrace.capture.frames.Signature;
import org.stormtrace.capture.frames.Skipped;

/**
 * A table from {@code tshark -T fields}, whose columns are named as Wireshark's fields. A cell has
 * a value for each layer of a tunnel, with commas between them, and the last is the innermost.
 *
 * <p>{@code frame.time_relative}, {@code ipv6.src}, {@code ipv6.dst} and {@code data.len} can stand
 * in for the usual fields. TCP needs {@code tcp.srcport}, {@code tcp.dstport} and {@code tcp.len}.
 * If rows were filtered out, {@code frame.len} is needed to tell IP fragments from offload.
 */
public final class FieldTable implements PacketSource {
  /** Fields that tell such a table from others. */
  public static final List<String> TELLING_FIELDS =
      List.of("ip.src", "ipv6.src", "frame.time_epoch", "frame.time_relative");

  /** A command that writes such a table. */
  public static final String COMMAND =
      "tshark -r IN -T fields -E header=y -e frame.time_epoch -e ip.src -e ip.dst -e udp.srcport"
          + " -e udp.dstport -e udp.length";

  private static final int UDP_HEADER_BYTES = 8;
  private static final int MAX_BYTES = 1 << 24;
  private static final Marks NO_MARKS = Marks.ofRow(new byte[0], 0);
  private static final Skipped NO_PORTS = Skipped.harmless("without ports");
  private static final Skipped QUOTED = Skipped.hiding("ICMP errors, or in a tunnel without ports");

  /** The columns of one layer's source and destination; -1 if the table has none. */
  private record Columns(int from, int to) {}

  private final TableReader table;
  private final ExportClock clock;
  private final Columns v4;
  private final Columns v6;
  private final Columns udp;
  private final Columns tcp;
  private final int udpBytes;
  private final int udpHeaderBytes;
  private final int tcpBytes;
  private final int frameBytes;

  // The addresses of the last row without ports, which may have been an IP fragment.
  private String portless = "";

  public FieldTable(Path file, TableReader table) {
    this.table = table;
    v4 = columns(file, "ip.src", "ip.dst");
    v6 = columns(file, "ipv6.src", "ipv6.dst");
    udp = columns(file, "udp.srcport", "udp.dstport");
    tcp = columns(file, "tcp.srcport", "tcp.dstport");
    needed(file, "ip.src", "ipv6.src");
    needed(file, "udp.srcport", "tcp.srcport");
    udpBytes = udp.from() < 0 ? -1 : needed(file, "udp.length", "data.len");
    udpHeaderBytes = udpBytes == table.column("udp.length") ? UDP_HEADER_BYTES : 0;
    tcpBytes = tcp.from() < 0 ? -1 : needed(file, "tcp.len");
    frameBytes = table.column("frame.len");
    int time = needed(file, "frame.time_epoch", "frame.time_relative");
    clock = new ExportClock(file, table, time, table.column("frame.number"));
  }

  @Override
  public void read(FrameAccount account, BiConsumer<Packet, Marks> out) {
    while (table.next()) {
      account.countFrame();
      long timeUs = clock.timeUs(clock.stamp());
      Columns ip = table.isEmpty(v4.from()) ? v6 : v4;
      boolean isTcp = !table.isEmpty(tcp.from());
      Columns ports = isTcp ? tcp : udp;
      if (table.isEmpty(ports.from()) || table.isEmpty(ip.from())) {
        portless = addresses(ip);
        account.passOver(NO_PORTS, 1);
      } else if (layers(v4) + layers(v6) > layers(udp) + layers(tcp)) {
        account.passOver(QUOTED, 1);
      } else {
        out.accept(packet(timeUs, isTcp, ip, ports), NO_MARKS);
      }
    }
  }

  private Packet packet(long timeUs, boolean isTcp, Columns ip, Columns ports) {
    AddressAndPort from = end(ip.from(), ports.from());
    AddressAndPort to = end(ip.to(), ports.to());
    int bytes =
        isTcp
            ? number(tcpBytes, 0, MAX_BYTES)
            : number(udpBytes, udpHeaderBytes, MAX_BYTES) - udpHeaderBytes;
    // The row of a datagram's last fragment has that frame's length, and the whole datagram's.
    boolean followsFragment = portless.equals(addresses(ip));
    boolean fragmented =
        table.isEmpty(frameBytes) ? followsFragment : table.number(frameBytes) < bytes;
    portless = followsFragment ? "" : portless;
    Signature signature = isTcp ? Signature.NONE : Signature.of(from.port(), to.port(), bytes);
    return new Packet(timeUs, isTcp, from, to, bytes, false, fragmented, signature);
  }

  private AddressAndPort end(int address, int port) {
    return AddressCells.end(table, address, innermost(address), number(port, 0, 0xFFFF));
  }

  private int number(int column, int min, int max) {
    if (table.text(column).indexOf(',') < 0) {
      return (int) table.wholeNumber(column, min, max);
    }
    String text = innermost(column);
    int value = text.matches("[0-9]{1,8}") ? Integer.parseInt(text) : -1;
    if (value < min || value > max) {
      throw table.error(column, Names.quote(text) + " is not a number from " + min + " to " + max);
    }
    return value;
  }

  private String innermost(int column) {
    String text = table.text(column);
    return text.substring(text.lastIndexOf(',') + 1);
  }

  private long layers(Columns columns) {
    String text = table.text(columns.from());
    return text.isEmpty() ? 0 : 1 + text.chars().filter(letter -> letter == ',').count();
  }

  private String addresses(Columns ip) {
    return table.text(ip.from()) + " " + table.text(ip.to());
  }

  private Columns columns(Path file, String from, String to) {
    return new Columns(table.column(from), table.column(from) < 0 ? -1 : needed(file, to));
  }

  /** The first of these columns that the table has. */
  private int needed(Path file, String... names) {
    for (String name : names) {
      if (table.column(name) >= 0) {
        return table.column(name);
      }
    }
    throw new BadInputException(
        file + ": lacks " + String.join(" or ", names) + "; write it with " + COMMAND);
  }
}
