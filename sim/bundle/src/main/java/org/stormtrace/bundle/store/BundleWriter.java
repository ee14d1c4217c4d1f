package org.stormtrace.bundle.store;

import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;
import org.stormtrace.base.store.OutputFolder;
import org.stormtrace.base.store.ResultKind;
import org.stormtrace.bundle.layout.Layout;
import org.stormtrace.bundle.layout.Table;
import org.stormtrace.bundle.layout.Versions;
import org.stormtrace.bundle.table.LoadTable;
import org.stormtrace.bundle.table.RecordWriter;
import org.stormtrace.mapdata.pack.MapPack;
import org.stormtrace.traffic.Direction;
import org.stormtrace.traffic.MatchTrace;
import org.stormtrace.traffic.engine.ServerLoad;
import org.stormtrace.traffic.excerpt.Excerpt;
import org.stormtrace.traffic.overlap.Overlap;
import org.stormtrace.world.MatchRecord;

/** Writes a match as a bundle, whole or not at all. */
public final class BundleWriter {
  private final Output output;
  private final FormatWriter formats;

  /** {@code progress} receives the share that is done. It may throw to cancel the work. */
  public BundleWriter(Output output, Overlap overlap, DoubleConsumer progress) {
    this.output = output;
    this.formats = new FormatWriter(output, overlap, progress);
  }

  /** What a bundle holds. Bytes are payload; without packets all counts are 0. */
  public record Totals(long packets, long upBytes, long downBytes, long backgroundPackets) {}

  /** Writes a new bundle, in the newest format version. */
  public Totals write(MatchTrace trace, Provenance provenance, Path target, boolean force) {
    try (OutputFolder folder = OutputFolder.open(target, ResultKind.BUNDLE, force)) {
      Layout layout = Versions.BUNDLE.newest();
      MatchRecord match = trace.record();
      layout.recordTables().forEach(table -> RecordWriter.write(table, match, folder));
      MapPack map = provenance.map();
      if (Bundles.carries(map)) {
        map.files()
            .forEach((name, bytes) -> folder.create(Bundles.MAP_FOLDER + "/" + name).write(bytes));
      }
      provenance.modelFiles().forEach((name, bytes) -> folder.create(name).write(bytes));
      ServerLoad load = new ServerLoad(match.durationS());
      long backgroundPackets = formats.write(trace, folder, Excerpt.WHOLE, load);
      if (trace.hasPackets()) {
        Table table = layout.table("load");
        LoadTable.write(table, match, load, folder.create(table.csvFile()));
      }
      folder.commit(Manifest.text(trace, provenance, folder.checksums()));
      return new Totals(
          load.totalPackets(),
          load.totalBytes(Direction.UP),
          load.totalBytes(Direction.DOWN),
          backgroundPackets);
    }
  }

  /**
   * Adds formats to a stored bundle, and replaces the files that it already has in those formats.
   * An older bundle is migrated in the same atomic step, so the caller must first call {@link
   * StoredBundle#checkMigratable}.
   */
  public void add(StoredBundle bundle, Provenance provenance) {
    List<Table> outdated = bundle.outdatedTables();
    Predicate<String> replaced =
        name -> output.owns(name) || outdated.stream().map(Table::csvFile).anyMatch(name::equals);
    try (OutputFolder folder = OutputFolder.amend(bundle.folder(), ResultKind.BUNDLE, replaced)) {
      outdated.forEach(table -> RecordWriter.write(table, bundle.record(), folder));
      formats.write(bundle, folder, Excerpt.WHOLE, null);
      SortedMap<String, String> files = new TreeMap<>(bundle.checksums());
      files.keySet().removeIf(replaced);
      files.putAll(folder.checksums());
      folder.commit(Manifest.text(bundle, provenance, files));
    }
  }
}
