package org.stormtrace.cli.fit;

import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.settings.Check;
import org.stormtrace.base.text.Words;
import org.stormtrace.cli.terminal.Subcommand;
import org.stormtrace.fit.play.RoundsInput;
import org.stormtrace.world.fights.FightModel;
import picocli.CommandLine.Option;

/** The option that says in what teams real rounds were played, which a video does not show. */
final class TeamSizeOption {
  @Option(
      names = "--team-size",
      paramLabel = "N",
      description =
          "The team size, 1 to 4, of the real rounds that name none, as those of 'extract' do not."
              + " Default: they count as solo.")
  private @Nullable Integer size;

  OptionalInt value() {
    if (size == null) {
      return OptionalInt.empty();
    }
    Check.range("--team-size", size, 1, FightModel.MAX_TEAM_SIZE);
    return OptionalInt.of(size);
  }

  static void warnIfUnused(RoundsInput input, Subcommand command) {
    if (input.teamSizeIsUnused()) {
      command.warn("--team-size has no effect, since every round names its team size.");
    }
  }

  /** A summary's line on the rounds that count as solo by default; empty if there are none. */
  static String line(String label, RoundsInput input) {
    long unnamed = input.assumedSolo();
    String rounds =
        Words.count(
            unnamed, "round names no team size and counts", "rounds name no team size and count");
    return unnamed == 0 ? "" : label + rounds + " as solo; --team-size says otherwise\n";
  }
}
