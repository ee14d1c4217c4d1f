package org.stormtrace.bundle.export;

import java.util.List;
import java.util.stream.Stream;
import org.stormtrace.base.text.Names;
import org.stormtrace.bundle.export.bonnmotion.BonnMotion;
import org.stormtrace.bundle.export.fortnitetraces.FortniteTraces;
import org.stormtrace.bundle.export.ns2.Ns2Mobility;
import org.stormtrace.bundle.export.ns3.Ns3Traces;
import org.stormtrace.bundle.export.one.OneMovement;
import org.stormtrace.bundle.export.pcap.Pcap;
import org.stormtrace.bundle.exporter.Exporter;
import org.stormtrace.bundle.parquet.ParquetTables;
import org.stormtrace.bundle.table.CsvTables;

/**
 * The forms in which a trace can be written, beside the tables that every bundle has. A constant's
 * name, in lower case, is what users type. Add new ones at the end: manifests list formats in this
 * order.
 */
public enum Format {
  PARQUET(new ParquetTables()),
  CSV(new CsvTables()),
  FORTNITETRACES(new FortniteTraces()),
  PCAP(new Pcap()),
  NS2(new Ns2Mobility()),
  NS3(new Ns3Traces()),
  BONNMOTION(new BonnMotion()),
  ONE(new OneMovement());

  @SuppressWarnings("ImmutableEnumChecker") // An exporter keeps no state.
  private final Exporter exporter;

  Format(Exporter exporter) {
    this.exporter = exporter;
  }

  /** The names of all formats. */
  public static List<String> names() {
    return Stream.of(values()).map(Names::of).toList();
  }

  /** The names of the formats that can hold other games' packets. */
  public static List<String> namesHoldingBackground() {
    return Stream.of(values()).filter(Format::holdsBackground).map(Names::of).toList();
  }

  public Exporter exporter() {
    return exporter;
  }

  /** Whether this format writes the named file. Exporting the format again replaces such files. */
  public boolean owns(String fileName) {
    return fileName.startsWith(Names.of(this) + "/") || exporter.topLevelFiles().contains(fileName);
  }

  public boolean holdsMovement() {
    return exporter instanceof Exporter.OfMovement;
  }

  public boolean holdsPackets() {
    return exporter instanceof Exporter.OfPackets;
  }

  public boolean holdsBackground() {
    return exporter instanceof Exporter.OfBackground;
  }
}
