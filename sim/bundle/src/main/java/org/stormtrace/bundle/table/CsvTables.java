package org.stormtrace.bundle.table;

import java.util.List;
import org.stormtrace.bundle.exporter.BackgroundTable;
import org.stormtrace.bundle.exporter.Destination;
import org.stormtrace.bundle.exporter.Exporter;
import org.stormtrace.bundle.exporter.PacketWriter;
import org.stormtrace.bundle.layout.Table;
import org.stormtrace.traffic.MatchTrace;
import org.stormtrace.traffic.background.Service;

/** The format {@code csv}: the tables of packets and of background traffic. */
public final class CsvTables implements Exporter.OfPackets, Exporter.OfBackground {
  @Override
  public String help() {
    return "The packet tables as text.";
  }

  @Override
  public List<String> topLevelFiles() {
    return List.of("packets.csv", "background.csv");
  }

  @Override
  public PacketWriter startPackets(MatchTrace trace, Destination to) {
    Table table = to.layout().packets();
    return new PacketCsv(table, to.folder().create(table.csvFile()));
  }

  @Override
  public BackgroundTable startBackground(List<Service> services, Destination to) {
    Table table = to.layout().background();
    return new BackgroundCsv(table, services, to.folder().create(table.csvFile()));
  }
}
