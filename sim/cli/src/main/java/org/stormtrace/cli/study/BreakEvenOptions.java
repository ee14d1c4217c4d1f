package org.stormtrace.cli.study;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.text.Names;
import org.stormtrace.cli.terminal.Flags;
import picocli.CommandLine.Option;

/** The flags that ask at which value of a setting a figure breaks even. */
final class BreakEvenOptions {
  private static final String FLAG = "--break-even";
  private static final Pattern RANGE = Pattern.compile("([^=]+)=([^:]+):([^:]+)");

  @Option(
      names = FLAG,
      paramLabel = "KEY=LOW:HIGH",
      description =
          "Find the value of a setting at which --figure equals unicast's, so that a saving is 0,"
              + " with its interval. In a sweep, it is found at each point.")
  @Nullable String range;

  @Option(
      names = "--figure",
      paramLabel = "COLUMN",
      description =
          "A scheme's column for --break-even, such as ndn_egress_saving or"
              + " unicast_lte_stalls_per_min.")
  @Nullable String figure;

  @Option(
      names = "--target",
      paramLabel = "VALUE",
      description = "Find where --figure has this value, in place of unicast's.")
  @Nullable String target;

  Flags addTo(Flags flags) {
    if (range == null && figure == null && target == null) {
      return flags;
    }
    if (range == null || figure == null) {
      throw new BadInputException(
          "--break-even and --figure go together, as in --break-even study.audience.viewers=0:1000"
              + " --figure ndn_egress_saving");
    }
    Matcher parts = RANGE.matcher(range);
    if (!parts.matches()) {
      throw new BadInputException(
          FLAG
              + ": expected KEY=LOW:HIGH, such as spectators.leave_after_s=0:10m, not "
              + Names.quote(range));
    }
    // The null comes first, so that these flags replace all of a file's break_even section.
    return flags
        .add(Documents.setting(FLAG, "break_even", "null"))
        .add(FLAG, "break_even.key", parts.group(1))
        .add(FLAG, "break_even.from", parts.group(2))
        .add(FLAG, "break_even.to", parts.group(3))
        .add("--figure", "break_even.figure", figure)
        .add("--target", "break_even.target", target);
  }
}
