package org.stormtrace.cli.simulate;

import org.jspecify.annotations.Nullable;
import org.stormtrace.cli.terminal.Flags;
import picocli.CommandLine.Option;

/** The flags that say how captures are written. */
final class PcapOptions {
  @Option(names = "--pcap-per-player", description = "With pcap: also one capture a player.")
  boolean perPlayer;

  @Option(
      names = "--snap-length",
      paramLabel = "BYTES",
      description = "With pcap: keep only so much of each frame.")
  @Nullable String snapLength;

  @Option(
      names = "--start-time",
      paramLabel = "TIME",
      description =
          "With pcap: the clock at time 0, such as 2018-02-08T17:25:51Z. Default: the start of"
              + " 1970.")
  @Nullable String startTime;

  Flags addTo(Flags flags) {
    return flags
        .add("--pcap-per-player", "pcap.per_player", perPlayer ? "true" : null)
        .add("--snap-length", "pcap.snap_length_bytes", snapLength)
        .add("--start-time", "pcap.start_time", startTime);
  }
}
