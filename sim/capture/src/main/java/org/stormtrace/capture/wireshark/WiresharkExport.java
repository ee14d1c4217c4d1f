package org.stormtrace.capture.wireshark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.io.TableReader;
import org.stormtrace.capture.frames.AddressAndPort;
import org.stormtrace.capture.frames.FrameAccount;
import org.stormtrace.capture.frames.Marks;
import org.stormtrace.capture.frames.Packet;
import org.stormtrace.capture.frames.PacketSource;
import org.stormtrace.capture.frames.Signature;
import org.stormtrace.capture.frames.Skipped;

/**
 * Wireshark's packet list. Ports and sizes stand only in its column Info, and only in the rows that
 * Wireshark showed as plain UDP or TCP.
 */
public final class WiresharkExport implements PacketSource {
  /** The columns that are needed. */
  public static final List<String> COLUMNS =
      List.of("Time", "Source", "Destination", "Protocol", "Info");

  // A port, perhaps in brackets after the name of its service.
  private static final String PORT = "(?:[\\w.+-]{1,40} ?\\()?(\\d{1,5})\\)?";

  // The arrow is also written as >, as escaped bytes, and as whatever an encoding made of it.
  private static final Pattern PORTS =
      Pattern.compile(
          "(?:\\[[^\\]]*\\] *){0,9}"
              + PORT
              + "\\h+(?:[^\\w\\h\\[]{1,12}|(?:\\\\\\w{3,5}){1,3})\\h+"
              + PORT
              + "(?=\\h|$)");
  private static final Pattern LENGTH = Pattern.compile("(?i)\\bLen=(\\d{1,9})");
  private static final Pattern TCP_FIELDS = Pattern.compile("(?i)\\bSeq=\\d+(?: Ack=\\d+)?");
  private static final Pattern SYN_ONLY = Pattern.compile("(?i)\\[SYN(?![^\\]]*ACK)");
  private static final Set<String> WITHOUT_PORTS =
      Set.of("ARP", "ICMP", "ICMPV6", "IGMP", "IGMPV2", "IGMPV3", "STP", "LLDP", "EAPOL", "USB");
  private static final Pattern WEB = Pattern.compile("G?QUIC|HTTP|TLS|SSL|M?DNS");
  private static final int MAX_NAME_CHARS = 24;

  /** A row's packet, which has no time yet. */
  private record Found(Packet packet, Marks marks) {}

  private record Row(ExportClock.Stamp stamp, @Nullable Found found) {}

  private final ExportClock clock;
  private final TableReader table;
  private final int source;
  private final int destination;
  private final int protocol;
  private final int length;
  private final int info;
  private boolean decodedFurther;
  private boolean hasFragments;

  /** {@code table} has the {@link #COLUMNS}. */
  public WiresharkExport(Path file, TableReader table) {
    this.clock = new ExportClock(file, table, table.column("Time"), table.column("No."));
    this.table = table;
    source = table.column("Source");
    destination = table.column("Destination");
    protocol = table.column("Protocol");
    length = table.column("Length");
    info = table.column("Info");
  }

  @Override
  public void read(FrameAccount account, BiConsumer<Packet, Marks> out) {
    List<Row> first = new ArrayList<>();
    while (first.size() < ExportClock.ROWS_TO_JUDGE && table.next()) {
      first.add(row(account));
    }
    clock.judge(first.stream().map(Row::stamp).toList());
    first.forEach(row -> handOver(row, out));
    while (first.size() == ExportClock.ROWS_TO_JUDGE && table.next()) {
      handOver(row(account), out);
    }
    if (decodedFurther) {
      account.warn(
          "Wireshark's export has no ports for packets that it took for a protocol other than"
              + " plain UDP or TCP; if the game's are among them, give the capture itself, or"
              + " switch that protocol off under Analyze > Enabled Protocols and export again");
    }
  }

  private void handOver(Row row, BiConsumer<Packet, Marks> out) {
    long timeUs = clock.timeUs(row.stamp());
    if (row.found() != null) {
      out.accept(row.found().packet().at(timeUs), row.found().marks());
    }
  }

  private Row row(FrameAccount account) {
    account.countFrame();
    ExportClock.Stamp stamp = clock.stamp();
    String text = table.text(info);
    Matcher ports = PORTS.matcher(text);
    Matcher bytes = LENGTH.matcher(text);
    if (!ports.lookingAt() || !bytes.find(ports.end())) {
      Skipped why = whyNot(text);
      account.passOver(why, 1);
      if (why.mayHidePackets()) {
        account.hideBetween(table.text(source), table.text(destination));
      }
      return new Row(stamp, null);
    }
    Matcher tcpFields = TCP_FIELDS.matcher(text);
    boolean numbered = tcpFields.find();
    boolean tcp = numbered || table.text(protocol).equalsIgnoreCase("TCP");
    int payloadBytes = Integer.parseInt(bytes.group(1));
    AddressAndPort from = end(source, ports.group(1));
    AddressAndPort to = end(destination, ports.group(2));
    boolean opens = tcp && SYN_ONLY.matcher(text).find();
    boolean fragmented = isReassembled(payloadBytes);
    Signature signature = tcp ? Signature.NONE : Signature.of(from.port(), to.port(), payloadBytes);
    Packet packet = new Packet(0, tcp, from, to, payloadBytes, opens, fragmented, signature);
    byte[] content = numbered ? tcpFields.group().getBytes(UTF_8) : new byte[0];
    // A frame's length tells its link, for one size of packet. TCP's options change it too.
    int place = tcp ? 0 : table.text(length).hashCode();
    return new Row(stamp, new Found(packet, Marks.ofRow(content, place)));
  }

  // The row of a datagram's last fragment has that frame's length, and the whole payload's.
  private boolean isReassembled(int payloadBytes) {
    return payloadBytes > Packet.MAX_PAYLOAD_BYTES
        && (table.isEmpty(length) ? hasFragments : table.number(length) < payloadBytes);
  }

  private Skipped whyNot(String text) {
    String shown = table.text(protocol).replaceAll("[^\\w ./()+-]", "?");
    String name =
        shown.isEmpty() ? "unnamed" : shown.substring(0, Math.min(shown.length(), MAX_NAME_CHARS));
    String key = name.toUpperCase(Locale.ROOT);
    if (WITHOUT_PORTS.contains(key)) {
      return Skipped.harmless(name);
    }
    // Wireshark gives the whole datagram in the row of the fragment that completes it.
    if (text.toLowerCase(Locale.ROOT).matches("(fragmented ip|ipv6 fragment).*")) {
      hasFragments = true;
      return Skipped.harmless("IP fragments that another row counts");
    }
    decodedFurther |= !key.equals("UDP") && !key.equals("TCP");
    return new Skipped(name + " without ports and length in Info", !WEB.matcher(key).lookingAt());
  }

  private AddressAndPort end(int column, String portText) {
    int port = Integer.parseInt(portText);
    if (port > 0xFFFF) {
      throw table.error(info, portText + " is not a port");
    }
    return AddressCells.end(table, column, table.text(column), port);
  }
}
