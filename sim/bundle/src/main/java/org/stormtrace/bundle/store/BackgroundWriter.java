package org.stormtrace.bundle.store;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.LongConsumer;
import org.stormtrace.base.store.OutputFolder;
import org.stormtrace.base.store.ResultKind;
import org.stormtrace.bundle.export.Format;
import org.stormtrace.bundle.export.pcap.PcapSettings;
import org.stormtrace.bundle.exporter.BackgroundTable;
import org.stormtrace.bundle.exporter.Destination;
import org.stormtrace.bundle.exporter.Exporter;
import org.stormtrace.bundle.layout.Versions;
import org.stormtrace.traffic.Direction;
import org.stormtrace.traffic.background.Background;
import org.stormtrace.traffic.background.BackgroundPackets;
import org.stormtrace.traffic.excerpt.Excerpt;
import org.stormtrace.traffic.overlap.Overlap;

/** Writes background traffic, alone or into a match's bundle. */
public final class BackgroundWriter {
  private static final int PROGRESS_EVERY_PACKETS = 1 << 14;

  private BackgroundWriter() {}

  /** What was written. Bytes are IP lengths. */
  public record Totals(long packets, long upIpBytes, long downIpBytes) {}

  /**
   * What made a source's run, for its manifest. {@code source} is the model with all its settings.
   */
  public record Recipe(
      long seed, double durationS, Object source, List<Format> format, PcapSettings pcap) {}

  private record IndexContent(Recipe recipe, List<StoredService> background) {}

  /** Writes a folder with only background traffic, whole or not at all. */
  public static Totals write(
      Background background,
      Recipe recipe,
      Path target,
      boolean force,
      Overlap overlap,
      DoubleConsumer progress) {
    try (OutputFolder folder = OutputFolder.open(target, ResultKind.BACKGROUND_RUN, force)) {
      Destination to =
          new Destination(
              folder, Versions.BACKGROUND_RUN.newest(), List.of(recipe.pcap()), Excerpt.WHOLE);
      List<BackgroundTable> tables = new ArrayList<>();
      for (Format format : recipe.format()) {
        if (format.exporter() instanceof Exporter.OfBackground exporter) {
          tables.add(exporter.startBackground(background.services(), to));
        }
      }
      Totals totals =
          drain(
              overlap.open(background),
              tables,
              timeUs -> progress.accept(timeUs / 1e6 / recipe.durationS()));
      folder.commit(new IndexContent(recipe, StoredService.of(background.services())));
      return totals;
    }
  }

  /** Copies all packets into the tables, finishes those, and closes the cursor. */
  static Totals drain(
      BackgroundPackets packets, List<BackgroundTable> tables, LongConsumer reachedUs) {
    BackgroundTable[] each = tables.toArray(BackgroundTable[]::new);
    long count = 0;
    long[] bytes = new long[2];
    try (packets) {
      while (packets.next()) {
        for (BackgroundTable table : each) {
          table.add(packets);
        }
        bytes[packets.direction() == Direction.UP ? 0 : 1] += packets.ipBytes();
        if (++count % PROGRESS_EVERY_PACKETS == 0) {
          reachedUs.accept(packets.timeUs());
        }
      }
    }
    tables.forEach(BackgroundTable::finish);
    return new Totals(count, bytes[0], bytes[1]);
  }
}
