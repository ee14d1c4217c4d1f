package org.stormtrace.capture.wireshark;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.io.TableReader;
import org.stormtrace.capture.frames.AddressAndPort;
import org.stormtrace.capture.frames.FrameAccount;
import org.stormtrace.capture.frames.Marks;
import org.stormtrace.capture.frames.Packet;
import org.stormtrace.capture.frames.PacketSource;
import org.stormtrace.capture.frames.Signature;
import org.stormtrace.capture.frames.Skipped;

/**
 * A table from {@code tshark -T fields}, whose columns are named as Wireshark's fields.
 *
 * <p>{@code frame.time_relative}, {@code frame.time}, {@code ipv6.src}, {@code ipv6.dst} and those
 * of {@link UdpSizes} can stand in for the usual fields. TCP needs {@code tcp.srcport}, {@code
 * tcp.dstport} and {@code tcp.len}. If rows were filtered out, {@code frame.len} is needed to tell
 * IP fragments from offload.
 */
public final class FieldTable implements PacketSource {
  /** Fields that tell such a table from others. */
  public static final List<String> TELLING_FIELDS = List.of("ip.src", "ipv6.src", "frame.time");

  /** A command that writes such a table. */
  public static final String COMMAND =
      "tshark -r IN -T fields -E header=y -e frame.time_epoch -e ip.src -e ip.dst -e udp.srcport"
          + " -e udp.dstport -e udp.length";

  private static final int MAX_BYTES = 1 << 24;
  private static final Marks NO_MARKS = Marks.ofRow(new byte[0], 0);
  private static final Skipped NO_PORTS = Skipped.harmless("without ports");
  private static final Skipped NO_SIZE = Skipped.hiding("without a size, which udp.length gives");
  private static final Skipped QUOTED = Skipped.hiding("ICMP errors, or in a tunnel without ports");

  /** The columns of one layer's source and destination; -1 if the table has none. */
  private record Columns(int from, int to) {}

  private final TableReader table;
  private final ExportClock clock;
  private final Columns v4;
  private final Columns v6;
  private final Columns udp;
  private final Columns tcp;
  private final UdpSizes udpSizes;
  private final int tcpBytes;
  private final int frameBytes;

  // The addresses of the last row without ports, which may have been an IP fragment.
  private String portless = "";
  private boolean isPortlessLarge;

  public FieldTable(Path file, TableReader table) {
    this.table = table;
    if (table.columns().size() == 1 && table.columns().get(0).contains(" ")) {
      throw new BadInputException(
          file
              + ": has spaces between its fields, which hide empty ones; write it with "
              + COMMAND);
    }
    v4 = columns(file, "ip.src", "ip.dst");
    v6 = columns(file, "ipv6.src", "ipv6.dst");
    udp = columns(file, "udp.srcport", "udp.dstport");
    tcp = columns(file, "tcp.srcport", "tcp.dstport");
    needed(file, "ip.src", "ipv6.src");
    needed(file, "udp.srcport", "tcp.srcport");
    udpSizes = new UdpSizes(file, table);
    if (udp.from() >= 0) {
      udpSizes.checkHasField();
    }
    tcpBytes = tcp.from() < 0 ? -1 : needed(file, "tcp.len");
    frameBytes = table.column("frame.len");
    int time =
        needed(file, "frame.time_epoch", "frame.time_relative", "frame.time_utc", "frame.time");
    clock = new ExportClock(file, table, time, table.column("frame.number"));
  }

  @Override
  public void read(FrameAccount account, BiConsumer<Packet, Marks> out) {
    while (nextRow()) {
      account.countFrame();
      long timeUs = clock.timeUs(clock.stamp());
      Columns ip = table.isEmpty(v4.from()) ? v6 : v4;
      boolean isTcp = !table.isEmpty(tcp.from());
      Columns ports = isTcp ? tcp : udp;
      if (table.isEmpty(ports.from()) || table.isEmpty(ip.from())) {
        portless = addresses(ip);
        isPortlessLarge = udpSizes.mayBeFragment();
        account.passOver(NO_PORTS, 1);
      } else if (layers(v4) + layers(v6) > layers(udp) + layers(tcp)) {
        account.passOver(QUOTED, 1);
      } else {
        packet(timeUs, isTcp, ip, ports)
            .ifPresentOrElse(
                packet -> out.accept(packet, NO_MARKS), () -> account.passOver(NO_SIZE, 1));
      }
    }
    udpSizes.checkNotClipped();
  }

  private boolean nextRow() {
    boolean hasRow;
    try {
      hasRow = table.next();
    } catch (BadInputException e) {
      throw new BadInputException(e.getMessage() + "; a field with commas needs -E quote=d", e);
    }
    if (hasRow && table.text(0).startsWith("'")) {
      throw table.error("its fields are in single quotes; write the table with -E quote=d");
    }
    return hasRow;
  }

  /** Empty if the row has no size. */
  private Optional<Packet> packet(long timeUs, boolean isTcp, Columns ip, Columns ports) {
    AddressAndPort from = end(ip.from(), ports.from());
    AddressAndPort to = end(ip.to(), ports.to());
    boolean followsFragment = portless.equals(addresses(ip));
    int bytes =
        isTcp
            ? FieldCells.number(table, tcpBytes, 0, MAX_BYTES)
            : udpSizes.payloadBytes(followsFragment && isPortlessLarge);
    if (bytes < 0) {
      return Optional.empty();
    }
    // The row of a datagram's last fragment has that frame's length, and the whole datagram's.
    boolean fragmented =
        table.isEmpty(frameBytes) ? followsFragment : table.number(frameBytes) < bytes;
    portless = followsFragment ? "" : portless;
    Signature signature = isTcp ? Signature.NONE : Signature.of(from.port(), to.port(), bytes);
    return Optional.of(new Packet(timeUs, isTcp, from, to, bytes, false, fragmented, signature));
  }

  private AddressAndPort end(int address, int port) {
    return AddressCells.end(
        table,
        address,
        FieldCells.innermost(table, address),
        FieldCells.number(table, port, 0, 0xFFFF));
  }

  private long layers(Columns columns) {
    return FieldCells.layers(table, columns.from());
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
