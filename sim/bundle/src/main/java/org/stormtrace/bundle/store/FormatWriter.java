package org.stormtrace.bundle.store;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.store.OutputFolder;
import org.stormtrace.bundle.export.Format;
import org.stormtrace.bundle.exporter.BackgroundTable;
import org.stormtrace.bundle.exporter.Destination;
import org.stormtrace.bundle.exporter.Exporter;
import org.stormtrace.bundle.exporter.PacketWriter;
import org.stormtrace.bundle.layout.Versions;
import org.stormtrace.traffic.MatchTrace;
import org.stormtrace.traffic.background.Background;
import org.stormtrace.traffic.engine.ServerLoad;
import org.stormtrace.traffic.excerpt.Excerpt;
import org.stormtrace.traffic.overlap.Overlap;

/** Writes the files of some formats, for a bundle or an excerpt. */
record FormatWriter(Output output, Overlap overlap, DoubleConsumer progress) {
  /**
   * Writes all formats, with one pass over the match's packets, and returns the number of
   * background packets.
   *
   * @param excerpt what the trace has been cut to
   * @param load counts the packets; if it is null, they are read only if a format needs them
   */
  long write(MatchTrace trace, OutputFolder folder, Excerpt excerpt, @Nullable ServerLoad load) {
    Destination to =
        new Destination(folder, Versions.BUNDLE.newest(), List.of(output.pcap()), excerpt);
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
    double workUs = excerpt.endUsIn(trace.record()) * (hasBackground ? 2.0 : 1.0);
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
}
