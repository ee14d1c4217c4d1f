package org.stormtrace.bundle.parquet;

import static org.stormtrace.bundle.exporter.BackgroundTable.MAX_SEQUENCE_NUMBER;
import static org.stormtrace.bundle.exporter.BackgroundTable.MAX_TCP_FLAGS;
import static org.stormtrace.bundle.exporter.BackgroundTable.MAX_TIME_US;

import java.nio.file.Path;
import java.util.List;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.text.Names;
import org.stormtrace.bundle.layout.Table;
import org.stormtrace.bundle.table.Labels;
import org.stormtrace.traffic.background.BackgroundPackets;
import org.stormtrace.traffic.background.Ip;
import org.stormtrace.traffic.background.Protocol;
import org.stormtrace.traffic.background.Service;

/** Reads {@code background.parquet}, and refuses a row that is no packet of these services. */
public final class BackgroundTableIn extends BackgroundPackets {
  private final ParquetIn table;
  private final ColumnIn times;
  private final ColumnIn sources;
  private final ColumnIn flows;
  private final ColumnIn directions;
  private final ColumnIn protocols;
  private final ColumnIn payloads;
  private final ColumnIn ipLengths;
  private final ColumnIn flags;
  private final ColumnIn seqs;
  private final ColumnIn acks;
  private int rows;
  private int nextRow;

  public BackgroundTableIn(Table stored, Path file, List<Service> services) {
    List<String> names = services.stream().map(Service::name).toList();
    table = new ParquetIn(stored, file);
    times = table.numbers("time_us");
    sources = table.words("source", name -> placeOf(name, names));
    flows = table.numbers("flow");
    directions = table.words("direction", Labels.DIRECTION::code);
    protocols = table.words("protocol", Labels.PROTOCOL::code);
    payloads = table.numbers("payload_bytes");
    ipLengths = table.numbers("ip_bytes");
    flags = table.numbers("tcp_flags");
    seqs = table.numbers("tcp_seq");
    acks = table.numbers("tcp_ack");
  }

  @Override
  public boolean next() {
    if (nextRow == rows) {
      rows = table.nextRows();
      nextRow = 0;
    }
    if (rows > 0) {
      read(nextRow++);
    }
    return rows > 0;
  }

  @Override
  public void close() {
    table.close();
  }

  private void read(int row) {
    Protocol protocol = Labels.PROTOCOL.constant(protocols.word(row));
    if (protocol == Protocol.TCP) {
      setTcp(
          flags.int32(row, 0, MAX_TCP_FLAGS),
          (int) seqs.int64(row, 0, MAX_SEQUENCE_NUMBER),
          (int) acks.int64(row, 0, MAX_SEQUENCE_NUMBER));
    } else {
      flags.checkEmpty(row);
      seqs.checkEmpty(row);
      acks.checkEmpty(row);
      setTcp(0, 0, 0);
    }
    set(
        times.int64(row, timeUs(), MAX_TIME_US),
        sources.word(row),
        flows.int32(row, 0, Integer.MAX_VALUE),
        Labels.DIRECTION.constant(directions.word(row)),
        protocol,
        payloads.int32(row, 0, Ip.MTU_BYTES - Ip.headersBytes(protocol, tcpFlags())));
    ipLengths.int32(row, ipBytes(), ipBytes());
  }

  private static int placeOf(String source, List<String> names) {
    if (!names.contains(source)) {
      throw new BadInputException(Names.unknown("source", source, names));
    }
    return names.indexOf(source);
  }
}
