package org.stormtrace.bundle.store;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import org.stormtrace.bundle.export.Format;
import org.stormtrace.bundle.exporter.BackgroundTable;
import org.stormtrace.bundle.exporter.Destination;
import org.stormtrace.bundle.exporter.Exporter;
import org.stormtrace.bundle.exporter.PacketWriter;
import org.stormtrace.traffic.MatchTrace;
import org.stormtrace.traffic.background.Background;
import org.stormtrace.traffic.engine.ServerLoad;
import org.stormtrace.traffic.overlap.Overlap;

/** Writes a match in the chosen formats, with one pass over its packets for all of them. */
final class FormatWriter {
  private FormatWriter() {}

  /**
   * Gives the count of background packets.
   *
   * @param load counts the packets; with null they are read only if a format needs them
   */
  static long write(
      MatchTrace trace,
      List<Format> formats,
      Destination to,
      @Nullable ServerLoad load,
      Overlap overlap,
      DoubleConsumer progress) {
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
}
