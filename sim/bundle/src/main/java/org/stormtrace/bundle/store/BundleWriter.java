package org.stormtrace.bundle.store;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.store.OutputFolder;
import org.stormtrace.base.store.ResultKind;
import org.stormtrace.bundle.export.Format;
import org.stormtrace.bundle.exporter.BackgroundTable;
import org.stormtrace.bundle.exporter.Destination;
import org.stormtrace.bundle.exporter.Exporter;
import org.stormtrace.bundle.exporter.PacketWriter;
import org.stormtrace.bundle.layout.Table;
import org.stormtrace.bundle.layout.Versions;
import org.stormtrace.bundle.table.LoadTable;
import org.stormtrace.bundle.table.RecordWriter;
import org.stormtrace.mapdata.pack.MapPack;
import org.stormtrace.traffic.Direction;
import org.stormtrace.traffic.MatchTrace;
import org.stormtrace.traffic.background.Background;
import org.stormtrace.traffic.engine.ServerLoad;
import org.stormtrace.traffic.overlap.Overlap;
import org.stormtrace.world.MatchRecord;

/** Writes a match as a bundle, whole or not at all. */
public final class BundleWriter {
  private final Output output;
  private final Overlap overlap;
  private final DoubleConsumer progress;

  /** {@code progress} receives the share that is done. It may throw to cancel the work. */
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
      Destination to = destination(folder);
      MatchRecord match = trace.record();
      to.layout().recordTables().forEach(table -> RecordWriter.write(table, match, folder));
      MapPack map = provenance.map();
      if (Bundles.carries(map)) {
        map.files()
            .forEach((name, bytes) -> folder.create(Bundles.MAP_FOLDER + "/" + name).write(bytes));
      }
      provenance.modelFiles().forEach((name, bytes) -> folder.create(name).write(bytes));
      ServerLoad load = new ServerLoad(match.durationS());
      long backgroundPackets = writeFormats(trace, to, load);
      if (trace.hasPackets()) {
        Table table = to.layout().table("load");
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
      writeFormats(bundle, destination(folder), null);
      SortedMap<String, String> files = new TreeMap<>(bundle.checksums());
      files.keySet().removeIf(replaced);
      files.putAll(folder.checksums());
      folder.commit(Manifest.text(bundle, provenance, files));
    }
  }

  /**
   * Writes all formats, with one pass over the match's packets, and returns the number of
   * background packets.
   *
   * @param load counts the packets; if it is null, they are read only if a format needs them
   */
  private long writeFormats(MatchTrace trace, Destination to, @Nullable ServerLoad load) {
    List<Format> formats = output.formats();
    List<PacketWriter> writers = new ArrayList<>();
    for (Format format : formats) {
      if (format.exporter() instanceof Exporter.OfMovement exporter) {
        exporter.writeMovement(trace.record(), to);
      }
      if (trace.hasPackets() && format.exporter() instanceof Exporter.OfPackets exporter) {
        writers.add(exporter.startPackets(trace, to));
      }
    }
    boolean packetsAreUsed = load != null || !writers.isEmpty();
    if (!trace.hasPackets()
        || !(packetsAreUsed || formats.stream().anyMatch(Format::holdsBackground))) {
      return 0;
    }

    Background background = trace.background();
    boolean hasBackground = !background.services().isEmpty();
    // With background, each of the two passes over the match is half of the work.
    double workUs = trace.record().durationS() * (hasBackground ? 2e6 : 1e6);
    overlap.stream(
        trace::packets,
        batch -> {
          if (load != null) {
            load.accept(batch);
          }
          writers.forEach(writer -> writer.accept(batch));
          progress.accept(batch.timeUs(0) / workUs);
        });
    writers.forEach(PacketWriter::finish);
    if (!hasBackground) {
      return 0;
    }

    List<BackgroundTable> tables = new ArrayList<>();
    for (Format format : formats) {
      if (format.exporter() instanceof Exporter.OfBackground exporter
          && !exporter.mergesWithMatch()) {
        tables.add(exporter.startBackground(background.services(), to));
      }
    }
    return BackgroundWriter.drain(
            overlap.open(background), tables, timeUs -> progress.accept(0.5 + timeUs / workUs))
        .packets();
  }

  private Destination destination(OutputFolder folder) {
    return new Destination(folder, Versions.BUNDLE.newest(), List.of(output.pcap()));
  }
}
