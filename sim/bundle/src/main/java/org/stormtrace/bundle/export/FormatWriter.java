package org.stormtrace.bundle.export;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.io.OutputFolder;
import org.stormtrace.bundle.Trace;
import org.stormtrace.bundle.export.bonnmotion.BonnMotion;
import org.stormtrace.bundle.export.fortnitetraces.FortniteTraces;
import org.stormtrace.bundle.export.fortnitetraces.FortniteTracesLogs;
import org.stormtrace.bundle.export.ns2.Ns2Mobility;
import org.stormtrace.bundle.export.ns3.Ns3Traces;
import org.stormtrace.bundle.export.one.OneMovement;
import org.stormtrace.bundle.export.pcap.MatchCaptures;
import org.stormtrace.bundle.parquet.PacketParquet;
import org.stormtrace.bundle.store.BackgroundWriter;
import org.stormtrace.bundle.store.Output;
import org.stormtrace.bundle.table.BackgroundTable;
import org.stormtrace.bundle.table.PacketCsv;
import org.stormtrace.traffic.background.Background;
import org.stormtrace.traffic.engine.ServerLoad;
import org.stormtrace.world.MatchRecord;

/** Writes a match in the chosen formats, with one pass over its packets for all of them. */
public final class FormatWriter {
  private final Trace trace;
  private final Output output;
  private final OutputFolder folder;
  private final List<PacketWriter> writers = new ArrayList<>();

  private FormatWriter(Trace trace, Output output, OutputFolder folder) {
    this.trace = trace;
    this.output = output;
    this.folder = folder;
  }

  /**
   * Gives the count of background packets.
   *
   * @param load null if the packets need no counting, and so no reading for formats of movement
   */
  public static long write(
      Trace trace,
      Output output,
      @Nullable ServerLoad load,
      OutputFolder folder,
      DoubleConsumer progress) {
    FormatWriter all = new FormatWriter(trace, output, folder);
    output.formats().forEach(all::start);
    if (!trace.hasPackets() || (load == null && all.writers.isEmpty())) {
      return 0;
    }
    Background background = trace.background();
    boolean mixed = !background.services().isEmpty();
    double stageUs = trace.record().durationS() * (mixed ? 2e6 : 1e6);
    trace.packets(
        batch -> {
          if (load != null) {
            load.accept(batch);
          }
          all.writers.forEach(writer -> writer.accept(batch));
          progress.accept(batch.timeUs(0) / stageUs);
        });
    all.writers.forEach(PacketWriter::finish);
    if (!mixed) {
      return 0;
    }
    List<BackgroundTable> tables =
        BackgroundWriter.tables(background.services(), output.formats(), folder);
    return BackgroundWriter.drain(
            background.packets(), tables, timeUs -> progress.accept(0.5 + timeUs / stageUs))
        .packets();
  }

  /** Writes the part of a format that needs no packets, and sets up the rest. */
  private void start(Format format) {
    MatchRecord match = trace.record();
    switch (format) {
      case PARQUET -> add(() -> new PacketParquet(folder.create(PacketParquet.FILE)));
      case CSV -> add(() -> new PacketCsv(folder.create(PacketCsv.FILE)));
      case FORTNITETRACES -> {
        FortniteTraces layout = new FortniteTraces(match, folder);
        layout.writeMovementAndInfo();
        add(() -> new FortniteTracesLogs(layout, match));
      }
      case PCAP -> add(() -> new MatchCaptures(trace, output.pcap(), folder));
      case NS2 -> Ns2Mobility.write(match, folder);
      case NS3 -> add(() -> new Ns3Traces(match.players(), folder));
      case BONNMOTION -> BonnMotion.write(match, folder);
      case ONE -> OneMovement.write(match, folder);
    }
  }

  private void add(Supplier<PacketWriter> writer) {
    if (trace.hasPackets()) {
      writers.add(writer.get());
    }
  }
}
