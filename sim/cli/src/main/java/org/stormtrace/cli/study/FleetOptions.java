package org.stormtrace.cli.study;

import java.nio.file.Path;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.text.Names;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.cli.terminal.Flags;
import org.stormtrace.cli.terminal.SettingOptions;
import org.stormtrace.study.scheme.BuiltInSchemes;

/** The flags that set up a fleet. */
final class FleetOptions extends SettingOptions {
  private static final String BOUND = "--p99-bound";

  FleetOptions() {
    flag("--concurrent", "N", "fleet.concurrent")
        .description("Matches start steadily, so that on average N run at once; up to 100000.");
    flag("--arrivals", "FILE", "fleet.arrivals")
        .type(Path.class)
        .description(
            "Matches start along a curve: a CSV file of time,players or time,matches_per_min, or"
                + " SteamDB's export.");
    flag("--from", "TIME", "fleet.from")
        .description(
            "Where on the curve the fleet starts, such as 18:00 or '2025-05-01 18:00'. Default: its"
                + " first row or, after rows by the day, the first finer one.");
    flag("--duration", "DURATION", "fleet.duration_s")
        .description("How long the fleet runs, up to 30d. Default: to the curve's end.");
    flag("--scheme", "NAME", "fleet.scheme")
        .names("--scheme", "--schemes")
        .completionCandidates(BuiltInSchemes.NAMES)
        .description("One of ${COMPLETION-CANDIDATES}, or a plug-in's. Default: unicast.");
    flag("--link", "RATE", "fleet.link_bps")
        .description(
            "Find the delay and loss on a shared link of this rate each way, such as 10Gbps.");
    option(BOUND, "DELAY")
        .description(
            "Find the rate that keeps that delay's 99th percentile within this, such as 2ms.");
    flag("--pool", "N", "fleet.pool")
        .description(
            "How many distinct matches to make; further starts use them again. Default: 100.");
  }

  @Override
  public Flags addTo(Flags flags) {
    boolean isSteady = get("--concurrent").getValue() != null;
    boolean hasCurve = get("--arrivals").getValue() != null;
    if (isSteady && hasCurve) {
      throw new BadInputException(
          "--arrivals: cannot be given with --concurrent; matches start either steadily or along a"
              + " curve");
    }
    // Either flag also overrides a file's choice of the other.
    if (isSteady) {
      flags.add(Documents.setting("--concurrent", "fleet.arrivals", "null"));
    } else if (hasCurve) {
      flags.add(Documents.setting("--arrivals", "fleet.concurrent", "null"));
    }
    String bound = get(BOUND).getValue();
    String boundMs = bound == null ? null : Flags.parse(BOUND, bound, FleetOptions::inMs);
    return super.addTo(flags).add(BOUND, "fleet.p99_bound_ms", boundMs);
  }

  /** Requires a unit: other durations take a bare number as seconds, but here most mean ms. */
  private static String inMs(String delay) {
    if (!delay.strip().matches("(?i).*\\d ?m?s")) {
      throw new BadInputException(
          Names.quote(delay) + " needs the unit ms or s, as in 2ms or 0.5ms");
    }
    return Numbers.parseSeconds(delay).movePointRight(3).toString();
  }
}
