package org.stormtrace.bundle.store;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;
import org.stormtrace.base.store.OutputFolder;
import org.stormtrace.base.store.ResultKind;
import org.stormtrace.bundle.export.Format;
import org.stormtrace.bundle.exporter.Destination;
import org.stormtrace.bundle.layout.Table;
import org.stormtrace.bundle.layout.Versions;
import org.stormtrace.bundle.table.LoadTable;
import org.stormtrace.bundle.table.RecordWriter;
import org.stormtrace.mapdata.pack.MapPack;
import org.stormtrace.traffic.Direction;
import org.stormtrace.traffic.MatchTrace;
import org.stormtrace.traffic.engine.ServerLoad;
import org.stormtrace.traffic.overlap.Overlap;
import org.stormtrace.world.MatchRecord;

/** Writes a match as a bundle, whole or not at all. */
public final class BundleWriter {
  private final Output output;
  private final Overlap overlap;
  private final DoubleConsumer progress;

  /** {@code progress} is told now and then what share is done; it may throw to stop the work. */
  public BundleWriter(Output output, Overlap overlap, DoubleConsumer progress) {
    this.output = output;
    this.overlap = overlap;
    this.progress = progress;
  }

  /** What a bundle holds. Bytes are payload; without packets all counts are 0. */
  public record Totals(long packets, long upBytes, long downBytes, long backgroundPackets) {}

  /** Writes a new bundle, in the newest format version. */
  public Totals write(MatchTrace trace, Provenance provenance, Path target, boolean force) {
    try (OutputFolder folder = OutputFolder.open(target, ResultKind.BUNDLE, force)) {
      Destination to = new Destination(folder, Versions.BUNDLE.newest(), List.of(output.pcap()));
      Totals totals = writeFiles(trace, provenance.map(), provenance.modelFiles(), to);
      folder.commit(Manifest.ofNew(trace, provenance, to.layout(), folder.checksums()).text());
      return totals;
    }
  }

  /**
   * Writes a stored match as a new bundle with other formats. It keeps its format version, since it
   * lacks the facts that a later one holds.
   */
  public void copy(StoredBundle bundle, Path target, boolean force) {
    try (OutputFolder folder = OutputFolder.open(target, ResultKind.BUNDLE, force)) {
      Destination to = new Destination(folder, bundle.layout(), List.of(output.pcap()));
      Totals unused = writeFiles(bundle, bundle.mapPack(), bundle.modelFiles(), to);
      folder.commit(Manifest.ofStored(bundle, output, folder.checksums()).textLike(bundle));
    }
  }

  /**
   * Adds formats to a stored bundle, replacing what it has of them. Its other files and its format
   * version stay as they are.
   *
   * @param all the formats that it then has, for its manifest
   */
  public void add(StoredBundle bundle, List<Format> all) {
    Predicate<String> replaced =
        name -> output.formats().stream().anyMatch(format -> format.exporter().owns(name));
    try (OutputFolder folder = OutputFolder.amend(bundle.folder(), ResultKind.BUNDLE, replaced)) {
      Destination to = new Destination(folder, bundle.layout(), List.of(output.pcap()));
      FormatWriter.write(bundle, output.formats(), to, null, overlap, progress);
      SortedMap<String, String> files = new TreeMap<>(bundle.checksums());
      files.keySet().removeIf(replaced);
      files.putAll(folder.checksums());
      folder.commit(
          Manifest.ofStored(bundle, new Output(all, output.pcap()), files).textLike(bundle));
    }
  }

  private Totals writeFiles(
      MatchTrace trace, MapPack map, Map<String, byte[]> modelFiles, Destination to) {
    OutputFolder folder = to.folder();
    MatchRecord match = trace.record();
    for (Table table : to.layout().recordTables()) {
      RecordWriter.write(table, match, folder.create(table.csvFile()));
    }
    if (Bundles.carries(map)) {
      map.files()
          .forEach((name, bytes) -> folder.create(Bundles.MAP_FOLDER + "/" + name).write(bytes));
    }
    modelFiles.forEach((name, bytes) -> folder.create(name).write(bytes));
    ServerLoad load = new ServerLoad(match.durationS());
    long backgroundPackets =
        FormatWriter.write(trace, output.formats(), to, load, overlap, progress);
    if (trace.hasPackets()) {
      Table table = to.layout().load();
      LoadTable.write(table, match, load, folder.create(table.csvFile()));
    }
    return new Totals(
        load.totalPackets(),
        load.totalBytes(Direction.UP),
        load.totalBytes(Direction.DOWN),
        backgroundPackets);
  }
}
