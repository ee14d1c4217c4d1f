package org.stormtrace.bundle.parquet;

import java.io.OutputStream;
import java.util.List;
import org.stormtrace.bundle.exporter.BackgroundTable;
import org.stormtrace.bundle.layout.Table;
import org.stormtrace.bundle.table.Labels;
import org.stormtrace.traffic.background.BackgroundPackets;
import org.stormtrace.traffic.background.Ip;
import org.stormtrace.traffic.background.Protocol;
import org.stormtrace.traffic.background.Service;

/** Writes {@code background.parquet}. */
final class BackgroundTableOut implements BackgroundTable {
  private final ParquetOut table;
  private final ColumnOut timeUs;
  private final ColumnOut source;
  private final ColumnOut flow;
  private final ColumnOut direction;
  private final ColumnOut protocol;
  private final ColumnOut payloadBytes;
  private final ColumnOut ipBytes;
  private final ColumnOut tcpFlags;
  private final ColumnOut tcpSeq;
  private final ColumnOut tcpAck;

  BackgroundTableOut(Table layout, List<Service> services, OutputStream file) {
    table = new ParquetOut(layout, file);
    timeUs = table.numbers("time_us");
    source = table.words("source", services.stream().map(Service::name).toList());
    flow = table.numbers("flow");
    direction = table.words("direction", Labels.DIRECTION.words());
    protocol = table.words("protocol", Labels.PROTOCOL.words());
    payloadBytes = table.smallNumbers("payload_bytes", Ip.MTU_BYTES);
    ipBytes = table.smallNumbers("ip_bytes", Ip.MTU_BYTES);
    tcpFlags = table.smallNumbers("tcp_flags", MAX_TCP_FLAGS);
    tcpSeq = table.numbers("tcp_seq");
    tcpAck = table.numbers("tcp_ack");
  }

  @Override
  public void add(BackgroundPackets packet) {
    int row = table.row();
    boolean isTcp = packet.protocol() == Protocol.TCP;
    timeUs.set(row, packet.timeUs());
    source.set(row, packet.source());
    flow.set(row, packet.flow());
    direction.set(row, Labels.DIRECTION.code(packet.direction()));
    protocol.set(row, Labels.PROTOCOL.code(packet.protocol()));
    payloadBytes.set(row, packet.payloadBytes());
    ipBytes.set(row, packet.ipBytes());
    tcpFlags.set(row, isTcp ? packet.tcpFlags() : ColumnOut.EMPTY);
    tcpSeq.set(row, isTcp ? packet.tcpSeq() : ColumnOut.EMPTY);
    tcpAck.set(row, isTcp ? packet.tcpAck() : ColumnOut.EMPTY);
    table.endRows(1);
  }

  @Override
  public void finish() {
    table.finish();
  }
}
