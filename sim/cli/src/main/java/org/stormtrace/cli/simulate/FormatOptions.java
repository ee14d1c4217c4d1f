package org.stormtrace.cli.simulate;

import java.util.List;
import org.stormtrace.cli.terminal.SettingOptions;

/** The flags that choose the formats to write, and say how captures are written. */
final class FormatOptions extends SettingOptions {
  FormatOptions(List<String> names, String help) {
    flag("--format", "LIST", "format")
        .type(String[].class)
        .completionCandidates(names)
        .description(help);
    toggle("--pcap-per-player", "pcap.per_player")
        .description("With pcap: also one capture a player.");
    flag("--snap-length", "BYTES", "pcap.snap_length_bytes")
        .description("With pcap: keep only so much of each frame.");
    flag("--start-time", "TIME", "pcap.start_time")
        .description(
            "With pcap: the clock at time 0, such as 2018-02-08T17:25:51Z. Default: the start of"
                + " 1970.");
  }
}
