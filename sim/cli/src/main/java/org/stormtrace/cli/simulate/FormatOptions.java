package org.stormtrace.cli.simulate;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.stormtrace.bundle.export.Format;
import org.stormtrace.cli.terminal.Flags;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags that choose formats. */
final class FormatOptions {
  @Option(
      names = "--format",
      paramLabel = "LIST",
      completionCandidates = FormatNames.class,
      description = "Any of ${COMPLETION-CANDIDATES}, with commas. Default: parquet.")
  List<String> formats = new ArrayList<>();

  @Mixin PcapOptions pcap = new PcapOptions();

  Flags addTo(Flags flags) {
    return pcap.addTo(flags.addJoined("--format", "format", formats));
  }

  static final class FormatNames implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Format.names().iterator();
    }
  }
}
