package org.stormtrace.bundle.parquet;

import java.util.List;
import org.stormtrace.bundle.Trace;
import org.stormtrace.bundle.export.Destination;
import org.stormtrace.bundle.export.Exporter;
import org.stormtrace.bundle.export.PacketWriter;
import org.stormtrace.bundle.layout.Table;
import org.stormtrace.bundle.table.BackgroundTable;
import org.stormtrace.traffic.background.Service;

/** The format {@code parquet}: the tables of packets and of background traffic. */
public final class ParquetTables implements Exporter.OfPackets, Exporter.OfBackground {
  @Override
  public String help() {
    return "The packet tables, compressed, for DuckDB, pandas and Spark.";
  }

  @Override
  public boolean owns(String fileName) {
    return fileName.equals("packets.parquet") || fileName.equals("background.parquet");
  }

  @Override
  public PacketWriter startPackets(Trace trace, Destination to) {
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
