package org.stormtrace.bundle;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import org.stormtrace.base.Product;
import org.stormtrace.base.io.OutputFolder;
import org.stormtrace.base.settings.Json;
import org.stormtrace.mapdata.MapPack;
import org.stormtrace.traffic.Direction;
import org.stormtrace.traffic.ServerLoad;
import org.stormtrace.traffic.background.Background;
import org.stormtrace.world.MatchRecord;

/** Writes a match as a bundle. */
public final class BundleWriter {
  private BundleWriter() {}

  /** What a bundle holds. Bytes are payload; without packets all counts are 0. */
  public record Totals(long packets, long upBytes, long downBytes, long backgroundPackets) {}

  /**
   * Writes the bundle whole or not at all.
   *
   * @param scenario the settings that make this match again, for the manifest
   * @param progress told now and then what share is done; it may throw to stop the work
   */
  public static Totals write(
      Trace trace,
      Record scenario,
      Collection<Format> formats,
      Path target,
      boolean force,
      DoubleConsumer progress) {
    try (OutputFolder folder = OutputFolder.open(target, Bundle.MANIFEST, force)) {
      MatchRecord match = trace.record();
      for (RecordTable table : RecordTable.values()) {
        table.write(match, folder.create(table.fileName));
      }
      MapPack map = trace.mapPack();
      if (Bundle.carries(map)) {
        map.files()
            .forEach((name, bytes) -> folder.create(Bundle.MAP_FOLDER + "/" + name).write(bytes));
      }
      List<PacketWriter> writers = new ArrayList<>();
      for (Format format : formats) {
        start(format, trace, folder).ifPresent(writers::add);
      }
      ServerLoad load = new ServerLoad(match.durationS());
      Background background = trace.background();
      boolean mixed = !background.services().isEmpty();
      double stageUs = match.durationS() * (mixed ? 2e6 : 1e6);
      if (trace.hasPackets()) {
        trace.packets(
            batch -> {
              load.accept(batch);
              writers.forEach(writer -> writer.accept(batch));
              progress.accept(batch.timeUs(0) / stageUs);
            });
        writers.forEach(PacketWriter::finish);
        LoadTable.write(match, load, folder.create(LoadTable.FILE));
      }
      BackgroundWriter.Totals beside =
          mixed
              ? BackgroundWriter.drain(
                  background.packets(),
                  BackgroundWriter.tables(background.services(), formats, folder),
                  timeUs -> progress.accept(0.5 + timeUs / stageUs))
              : BackgroundWriter.Totals.NONE;
      Manifest.MapIdentity identity =
          new Manifest.MapIdentity(map.name(), map.sha256(), match.mapWidthM());
      folder.commit(
          Json.pretty(
              new Manifest(
                  Product.NAME,
                  Manifest.FORMAT_VERSION,
                  Product.VERSION,
                  trace.seed(),
                  trace.index(),
                  scenario,
                  identity,
                  background.services(),
                  folder.checksums())));
      return new Totals(
          load.totalPackets(),
          load.totalBytes(Direction.UP),
          load.totalBytes(Direction.DOWN),
          beside.packets());
    }
  }

  /** Writes the part of a format that needs no packets, and gives the writer of the rest. */
  private static Optional<PacketWriter> start(Format format, Trace trace, OutputFolder folder) {
    Supplier<PacketWriter> writer =
        switch (format) {
          case PARQUET -> () -> new PacketParquet(folder.create(PacketParquet.FILE));
          case CSV -> () -> new PacketCsv(folder.create(PacketCsv.FILE));
          case FORTNITETRACES -> {
            FortniteTraces layout = new FortniteTraces(trace.record(), folder);
            layout.writeMovementAndInfo();
            yield () -> new FortniteTracesLogs(layout, trace.record());
          }
        };
    return trace.hasPackets() ? Optional.of(writer.get()) : Optional.empty();
  }
}
