package org.stormtrace.bundle.store;

import java.nio.file.Path;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.store.OutputFolder;
import org.stormtrace.base.store.ResultKind;
import org.stormtrace.bundle.export.Format;
import org.stormtrace.bundle.export.pcap.PcapSettings;
import org.stormtrace.traffic.MatchTrace;
import org.stormtrace.traffic.engine.ServerLoad;
import org.stormtrace.traffic.excerpt.ClientList;
import org.stormtrace.traffic.excerpt.Excerpt;
import org.stormtrace.traffic.excerpt.ExcerptTrace;
import org.stormtrace.traffic.overlap.Overlap;

/**
 * Writes an excerpt of a stored match into a folder of its own, whole or not at all.
 *
 * <p>The folder's manifest lists its files as a bundle's does, so it is verified and replaced in
 * the same way. The manifest has no top-level {@code scenario}, so no release opens it as a match.
 */
public final class ExcerptWriter {
  private final Output output;
  private final FormatWriter formats;

  /** {@code progress} receives the share that is done. It may throw to cancel the work. */
  public ExcerptWriter(Output output, Overlap overlap, DoubleConsumer progress) {
    this.output = output;
    this.formats = new FormatWriter(output, overlap, progress);
  }

  /** An excerpt's folder, and how many packets it holds of the match and of other games. */
  public record Written(String folder, long packets, long backgroundPackets) {
    public long allPackets() {
      return packets + backgroundPackets;
    }
  }

  /** {@code clients} is null for all. {@code toUs} is at most the match's end. */
  private record Coverage(@Nullable String clients, long fromUs, long toUs) {}

  private record SourceMatch(long seed, int match, String productVersion, Node scenario) {}

  private record IndexContent(
      Coverage excerpt,
      List<Format> format,
      PcapSettings pcap,
      SourceMatch source,
      List<StoredService> background) {}

  public Written write(StoredBundle bundle, Excerpt excerpt, Path target, boolean force) {
    MatchTrace trace = new ExcerptTrace(bundle, excerpt);
    try (OutputFolder folder = OutputFolder.open(target, ResultKind.BUNDLE, force)) {
      ServerLoad load = new ServerLoad(bundle.record().durationS());
      long backgroundPackets = formats.write(trace, folder, excerpt, load);
      String clients = excerpt.clients().map(ClientList::toString).orElse(null);
      folder.commit(
          new IndexContent(
              new Coverage(clients, excerpt.fromUs(), excerpt.endUsIn(bundle.record())),
              output.formats(),
              output.pcap(),
              new SourceMatch(
                  bundle.seed(), bundle.index(), bundle.productVersion(), bundle.scenario()),
              StoredService.of(trace.background().services())));
      boolean holdsBackground = output.formats().stream().anyMatch(Format::holdsBackground);
      return new Written(
          target.toString(), load.totalPackets(), holdsBackground ? backgroundPackets : 0);
    }
  }
}
