package org.stormtrace.bundle.parquet;

import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.parquet.io.api.Binary;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.text.Names;
import org.stormtrace.bundle.layout.Table;
import org.stormtrace.bundle.table.BackgroundTable;
import org.stormtrace.bundle.table.Labels;
import org.stormtrace.bundle.table.TextOut;
import org.stormtrace.traffic.Direction;
import org.stormtrace.traffic.background.BackgroundPackets;
import org.stormtrace.traffic.background.Ip;
import org.stormtrace.traffic.background.Protocol;
import org.stormtrace.traffic.background.Service;

/** {@code background.parquet}, out and back in. */
public final class BackgroundParquet implements BackgroundTable {
  private final Binary[] sources;
  private final Map<Direction, Binary> directions = ParquetOut.binaries(Labels.DIRECTION);
  private final Map<Protocol, Binary> protocols = ParquetOut.binaries(Labels.PROTOCOL);
  private final ParquetOut out;

  BackgroundParquet(Table table, List<Service> services, OutputStream file) {
    sources =
        services.stream()
            .map(service -> Binary.fromConstantByteArray(TextOut.ascii(service.name())))
            .toArray(Binary[]::new);
    out = new ParquetOut(Schemas.of(table), file, "flow", "tcp_seq", "tcp_ack");
  }

  @Override
  public void add(BackgroundPackets packet) {
    out.column(0).write(packet.timeUs(), 0, 0);
    out.column(1).write(sources[packet.source()], 0, 0);
    out.column(2).write(packet.flow(), 0, 0);
    out.column(3).write(directions.get(packet.direction()), 0, 0);
    out.column(4).write(protocols.get(packet.protocol()), 0, 0);
    out.column(5).write(packet.payloadBytes(), 0, 0);
    out.column(6).write(packet.ipBytes(), 0, 0);
    if (packet.protocol() == Protocol.TCP) {
      out.column(7).write(packet.tcpFlags(), 0, 1);
      out.column(8).write(packet.tcpSeq(), 0, 1);
      out.column(9).write(packet.tcpAck(), 0, 1);
    } else {
      out.column(7).writeNull(0, 0);
      out.column(8).writeNull(0, 0);
      out.column(9).writeNull(0, 0);
    }
    out.endRow();
  }

  @Override
  public void finish() {
    out.finish();
  }

  public static BackgroundPackets read(Table stored, Path file, List<Service> services) {
    List<String> names = services.stream().map(Service::name).toList();
    Function<String, Integer> sourceOf =
        name -> {
          if (!names.contains(name)) {
            throw new BadInputException(Names.unknown("source", name, names));
          }
          return names.indexOf(name);
        };
    ParquetIn table = new ParquetIn(file, Schemas.of(stored));
    return new BackgroundPackets() {
      @Override
      public boolean next() {
        if (!table.next()) {
          return false;
        }
        Protocol protocol = table.text(4, Labels.PROTOCOL::parse);
        if (protocol == Protocol.TCP) {
          setTcp(
              table.int32(7, 0, 255),
              (int) table.int64(8, 0, MAX_SEQUENCE_NUMBER),
              (int) table.int64(9, 0, MAX_SEQUENCE_NUMBER));
        } else {
          table.empty(7);
          table.empty(8);
          table.empty(9);
          setTcp(0, 0, 0);
        }
        set(
            table.int64(0, timeUs(), MAX_TIME_US),
            table.text(1, sourceOf),
            table.int32(2, 0, Integer.MAX_VALUE),
            table.text(3, Labels.DIRECTION::parse),
            protocol,
            table.int32(5, 0, Ip.MTU_BYTES - Ip.headersBytes(protocol, tcpFlags())));
        table.int32(6, ipBytes(), ipBytes());
        return true;
      }

      @Override
      public void close() {
        table.close();
      }
    };
  }
}
