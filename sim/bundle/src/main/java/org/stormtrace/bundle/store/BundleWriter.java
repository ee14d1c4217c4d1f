package org.stormtrace.bundle.store;

import java.nio.file.Path;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;
import org.stormtrace.base.io.OutputFolder;
import org.stormtrace.base.io.Product;
import org.stormtrace.bundle.Trace;
import org.stormtrace.bundle.export.FormatWriter;
import org.stormtrace.bundle.table.LoadTable;
import org.stormtrace.bundle.table.RecordTable;
import org.stormtrace.mapdata.MapPack;
import org.stormtrace.traffic.Direction;
import org.stormtrace.traffic.engine.ServerLoad;
import org.stormtrace.world.MatchRecord;

/** Writes a match as a bundle, whole or not at all. */
public final class BundleWriter {
  private BundleWriter() {}

  /** What a bundle holds. Bytes are payload; without packets all counts are 0. */
  public record Totals(long packets, long upBytes, long downBytes, long backgroundPackets) {}

  /**
   * Writes a new bundle.
   *
   * @param progress told now and then what share is done; it may throw to stop the work
   */
  public static Totals write(
      Trace trace,
      Provenance provenance,
      Output output,
      Path target,
      boolean force,
      DoubleConsumer progress) {
    try (OutputFolder folder = OutputFolder.open(target, Bundles.MANIFEST, force)) {
      MatchRecord match = trace.record();
      for (RecordTable table : RecordTable.values()) {
        table.write(match, folder.create(table.fileName));
      }
      MapPack map = trace.mapPack();
      if (Bundles.carries(map)) {
        map.files()
            .forEach((name, bytes) -> folder.create(Bundles.MAP_FOLDER + "/" + name).write(bytes));
      }
      provenance.modelFiles().forEach((name, bytes) -> folder.create(name).write(bytes));
      ServerLoad load = new ServerLoad(match.durationS());
      long backgroundPackets = FormatWriter.write(trace, output, load, folder, progress);
      if (trace.hasPackets()) {
        LoadTable.write(match, load, folder.create(LoadTable.FILE));
      }
      folder.commit(manifest(trace, provenance, folder.checksums()));
      return new Totals(
          load.totalPackets(),
          load.totalBytes(Direction.UP),
          load.totalBytes(Direction.DOWN),
          backgroundPackets);
    }
  }

  /**
   * Adds formats to a stored bundle, replacing what it has of them, and leaves its other files
   * untouched.
   */
  public static void add(
      StoredBundle bundle, Provenance provenance, Output output, DoubleConsumer progress) {
    Predicate<String> replaced =
        name -> output.formats().stream().anyMatch(format -> format.owns(name));
    try (OutputFolder folder = OutputFolder.amend(bundle.folder(), Bundles.MANIFEST, replaced)) {
      FormatWriter.write(bundle, output, null, folder, progress);
      SortedMap<String, String> files = new TreeMap<>(bundle.checksums());
      files.keySet().removeIf(replaced);
      files.putAll(folder.checksums());
      folder.commit(manifest(bundle, provenance, files));
    }
  }

  private static String manifest(
      Trace trace, Provenance provenance, SortedMap<String, String> files) {
    MapPack map = trace.mapPack();
    return new Manifest(
            Product.NAME,
            Manifest.FORMAT_VERSION,
            Product.VERSION,
            trace.seed(),
            trace.index(),
            provenance.scenario(),
            provenance.plugins(),
            new Manifest.MapIdentity(map.name(), map.sha256(), trace.record().mapWidthM()),
            trace.background().services(),
            files)
        .text();
  }
}
