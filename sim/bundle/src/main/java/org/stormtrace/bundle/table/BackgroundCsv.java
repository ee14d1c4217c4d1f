package org.stormtrace.bundle.table;

import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.stormtrace.base.io.TableReader;
import org.stormtrace.base.text.Names;
import org.stormtrace.bundle.exporter.BackgroundTable;
import org.stormtrace.bundle.layout.Table;
import org.stormtrace.traffic.background.BackgroundPackets;
import org.stormtrace.traffic.background.Ip;
import org.stormtrace.traffic.background.Protocol;
import org.stormtrace.traffic.background.Service;

/** Writes and reads {@code background.csv}. */
public final class BackgroundCsv implements BackgroundTable {
  private final byte[][] sources;
  private final TextOut out;

  BackgroundCsv(Table table, List<Service> services, OutputStream file) {
    sources =
        services.stream().map(service -> TextOut.ascii(service.name())).toArray(byte[][]::new);
    out = new TextOut(file, 1 << 18).put(table.header());
  }

  @Override
  public void add(BackgroundPackets packet) {
    out.number(packet.timeUs()).put(',').put(sources[packet.source()]).put(',');
    out.number(packet.flow()).put(',');
    out.put(Labels.DIRECTION.of(packet.direction())).put(',');
    out.put(Labels.PROTOCOL.of(packet.protocol())).put(',');
    out.number(packet.payloadBytes()).put(',').number(packet.ipBytes()).put(',');
    if (packet.protocol() == Protocol.TCP) {
      out.number(packet.tcpFlags()).put(',');
      out.number(packet.tcpSeq()).put(',').number(packet.tcpAck());
    } else {
      out.put(',').put(',');
    }
    out.put('\n');
  }

  @Override
  public void finish() {
    out.flush();
  }

  public static BackgroundPackets read(Table stored, Path folder, List<Service> services) {
    List<String> names =
        services.stream().map(service -> service.name().toLowerCase(Locale.ROOT)).toList();
    TableReader table = stored.openCsv(folder);
    int[] at = stored.columnNames().stream().mapToInt(table::column).toArray();
    return new BackgroundPackets() {
      @Override
      public boolean next() {
        if (!table.next()) {
          return false;
        }
        int source = names.indexOf(table.text(at[1]).toLowerCase(Locale.ROOT));
        if (source < 0) {
          throw table.error(at[1], Names.unknown("source", table.text(at[1]), names));
        }
        Protocol protocol = Labels.PROTOCOL.read(table, at[4]);
        if (protocol == Protocol.TCP) {
          setTcp(
              (int) table.wholeNumber(at[7], 0, MAX_TCP_FLAGS),
              (int) table.wholeNumber(at[8], 0, MAX_SEQUENCE_NUMBER),
              (int) table.wholeNumber(at[9], 0, MAX_SEQUENCE_NUMBER));
        } else {
          setTcp(0, 0, 0);
        }
        set(
            table.wholeNumber(at[0], timeUs(), MAX_TIME_US),
            source,
            (int) table.wholeNumber(at[2], 0, Integer.MAX_VALUE),
            Labels.DIRECTION.read(table, at[3]),
            protocol,
            (int)
                table.wholeNumber(at[5], 0, Ip.MTU_BYTES - Ip.headersBytes(protocol, tcpFlags())));
        table.wholeNumber(at[6], ipBytes(), ipBytes());
        return true;
      }

      @Override
      public void close() {
        table.close();
      }
    };
  }
}
