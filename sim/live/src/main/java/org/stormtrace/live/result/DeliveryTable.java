package org.stormtrace.live.result;

import java.util.List;
import java.util.function.Consumer;
import org.stormtrace.base.store.OutputFolder;
import org.stormtrace.bundle.parquet.ColumnOut;
import org.stormtrace.bundle.parquet.ParquetOut;
import org.stormtrace.bundle.table.Labels;
import org.stormtrace.live.measure.PacketDelivery;
import org.stormtrace.live.schedule.PlayedFlows;
import org.stormtrace.traffic.PacketBatch;
import org.stormtrace.traffic.background.Service;

/** Writes a Parquet table with a row for each packet and receiver. */
final class DeliveryTable {
  private static final String COLUMNS =
      """
      required binary direction (STRING); required int32 seq; required int32 payload_bytes;
      required int64 due_us; optional int64 sent_us; optional int64 received_us;
      """;

  private final ParquetOut table;
  private final Consumer<PacketDelivery> firstCells;
  private final ColumnOut direction;
  private final ColumnOut seq;
  private final ColumnOut payloadBytes;
  private final ColumnOut dueUs;
  private final ColumnOut sentUs;
  private final ColumnOut receivedUs;

  /** The table's first columns, which say whose packet a row is, have been asked for. */
  private DeliveryTable(ParquetOut table, Consumer<PacketDelivery> firstCells) {
    this.table = table;
    this.firstCells = firstCells;
    direction = table.words("direction", Labels.DIRECTION.words());
    seq = table.numbers("seq");
    payloadBytes = table.smallNumbers("payload_bytes", PacketBatch.MAX_PAYLOAD_BYTES);
    dueUs = table.numbers("due_us");
    sentUs = table.numbers("sent_us");
    receivedUs = table.numbers("received_us");
  }

  static DeliveryTable ofPlayers(OutputFolder folder, int players) {
    ParquetOut table = open(folder, "deliveries", "required int32 player;");
    ColumnOut player = table.smallNumbers("player", players);
    return new DeliveryTable(table, packet -> player.set(table.row(), packet.flow));
  }

  static DeliveryTable ofBackground(
      OutputFolder folder, PlayedFlows flows, List<Service> services) {
    ParquetOut table =
        open(folder, "background", "required binary source (STRING); required int32 flow;");
    ColumnOut source = table.words("source", services.stream().map(Service::name).toList());
    ColumnOut flow = table.numbers("flow");
    return new DeliveryTable(
        table,
        packet -> {
          source.set(table.row(), flows.background(packet.flow).source());
          flow.set(table.row(), flows.background(packet.flow).flow());
        });
  }

  private static ParquetOut open(OutputFolder folder, String name, String firstColumns) {
    return new ParquetOut(
        "message " + name + " {" + firstColumns + COLUMNS + "}", folder.create(name + ".parquet"));
  }

  void add(PacketDelivery packet) {
    int row = table.row();
    firstCells.accept(packet);
    direction.set(row, Labels.DIRECTION.code(packet.direction));
    seq.set(row, packet.seq);
    payloadBytes.set(row, packet.payloadBytes);
    dueUs.set(row, packet.dueUs);
    sentUs.set(row, cell(packet.sentUs));
    receivedUs.set(row, cell(packet.receivedUs()));
    table.endRows(1);
  }

  private static long cell(long timeUs) {
    return timeUs == PacketDelivery.NEVER ? ColumnOut.EMPTY : timeUs;
  }

  void finish() {
    table.finish();
  }
}
