package org.stormtrace.cli.study;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.text.Names;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.cli.terminal.Flags;
import picocli.CommandLine.Option;

/** The flags that set up a fleet. Their values are checked where a file's are. */
final class FleetOptions {
  @Option(
      names = "--concurrent",
      paramLabel = "N",
      description = "Matches start steadily, so that on average N run at once; up to 100000.")
  @Nullable String concurrent;

  @Option(
      names = "--arrivals",
      paramLabel = "FILE",
      description = "Matches start along a curve: a CSV file of time,matches_per_min.")
  @Nullable Path arrivals;

  @Option(
      names = "--duration",
      paramLabel = "DURATION",
      description = "How long the fleet runs, up to 30d. Default: as long as the curve.")
  @Nullable String duration;

  @Option(
      names = {"--scheme", "--schemes"},
      paramLabel = "NAME",
      completionCandidates = ComparisonOptions.SchemeNames.class,
      description = "One of ${COMPLETION-CANDIDATES}, or a plug-in's. Default: unicast.")
  @Nullable String scheme;

  @Option(
      names = "--link",
      paramLabel = "RATE",
      description =
          "Find the delay and loss on a shared link of this rate each way, such as 10Gbps.")
  @Nullable String link;

  @Option(
      names = "--p99-bound",
      paramLabel = "DELAY",
      description =
          "Find the rate that keeps that delay's 99th percentile within this, such as 2ms.")
  @Nullable String bound;

  @Option(
      names = "--pool",
      paramLabel = "N",
      description =
          "How many distinct matches to make; further starts use them again. Default: 100.")
  @Nullable String pool;

  Flags addTo(Flags flags) {
    if (concurrent != null && arrivals != null) {
      throw new BadInputException(
          "--arrivals: cannot be given with --concurrent; matches start either steadily or along a"
              + " curve");
    }
    // Either flag also overrides a file's choice of the other.
    if (concurrent != null) {
      flags.add(Documents.setting("--concurrent", "fleet.arrivals", "null"));
    } else if (arrivals != null) {
      flags.add(Documents.setting("--arrivals", "fleet.concurrent", "null"));
    }
    return flags
        .add("--concurrent", "fleet.concurrent", concurrent)
        .add("--arrivals", "fleet.arrivals", arrivals == null ? null : arrivals.toString())
        .add("--duration", "fleet.duration_s", duration)
        .add("--scheme", "fleet.scheme", scheme)
        .add("--link", "fleet.link_bps", link)
        .add(
            "--p99-bound",
            "fleet.p99_bound_ms",
            bound == null ? null : Flags.parse("--p99-bound", bound, FleetOptions::inMs))
        .add("--pool", "fleet.pool", pool);
  }

  /** A bare number would be seconds, as in other durations, where most would mean milliseconds. */
  private static String inMs(String delay) {
    if (!delay.strip().matches("(?i).*\\d ?m?s")) {
      throw new BadInputException(
          Names.quote(delay) + " needs the unit ms or s, as in 2ms or 0.5ms");
    }
    return Numbers.parseSeconds(delay).movePointRight(3).toString();
  }
}
