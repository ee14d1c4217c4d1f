package org.stormtrace.bundle.parquet;

import java.util.List;
import org.stormtrace.bundle.exporter.BackgroundTable;
import org.stormtrace.bundle.exporter.Destination;
import org.stormtrace.bundle.exporter.Exporter;
import org.stormtrace.bundle.exporter.PacketWriter;
import org.stormtrace.bundle.layout.Table;
import org.stormtrace.traffic.MatchTrace;
import org.stormtrace.traffic.background.Service;

/** The format {@code parquet}: the tables of packets and of background traffic. */
public final class ParquetTables implements Exporter.OfPackets, Exporter.OfBackground {
  @Override
  public String help() {
    return "The packet tables, compressed, for DuckDB, pandas and Spark.";
  }

  @Override
  public List<String> topLevelFiles() {
    return List.of("packets.parquet", "background.parquet");
  }

  @Override
  public PacketWriter startPackets(MatchTrace trace, Destination to) {
    Table table = to.layout().packets();
    return new PacketTableOut(
        table, trace.record().players(), to.folder().create(table.parquetFile()));
  }

  @Override
  public BackgroundTable startBackground(List<Service> services, Destination to) {
    Table table = to.layout().background();
    return new BackgroundTableOut(table, services, to.folder().create(table.parquetFile()));
  }
}
