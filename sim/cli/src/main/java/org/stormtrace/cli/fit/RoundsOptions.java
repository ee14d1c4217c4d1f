package org.stormtrace.cli.fit;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.Check;
import org.stormtrace.base.text.Names;
import org.stormtrace.base.text.Words;
import org.stormtrace.cli.terminal.Subcommand;
import org.stormtrace.fit.play.Half;
import org.stormtrace.fit.play.RoundsInput;
import org.stormtrace.world.fights.FightModel;
import picocli.CommandLine.Option;

/** The flags that say which real rounds to use, and in what teams they were played. */
final class RoundsOptions {
  @Option(
      names = "--half",
      paramLabel = "a|b",
      description =
          "Use only this half of the rounds' videos or matches. Fit on one half and validate on the"
              + " other, for a held-out score.")
  private @Nullable String half;

  @Option(
      names = "--team-size",
      paramLabel = "N",
      description =
          "The team size, 1 to 4, of the real rounds that name none, as those of 'extract' do not."
              + " Default: solo, unless the players of whole matches stay together.")
  private @Nullable Integer size;

  @Option(
      names = "--eliminations",
      paramLabel = "FILE",
      description =
          "Who eliminated whom in tables of positions: time_s,victim,killer, and optionally match,"
              + " x_m and y_m. It gives the distance of kills.")
  private @Nullable Path eliminations;

  Optional<Path> eliminations() {
    return Optional.ofNullable(eliminations);
  }

  Optional<Half> half() {
    if (half == null) {
      return Optional.empty();
    }
    return switch (half.toLowerCase(Locale.ROOT)) {
      case "a" -> Optional.of(Half.A);
      case "b" -> Optional.of(Half.B);
      default ->
          throw new BadInputException("--half: " + Names.quote(half) + " is neither a nor b");
    };
  }

  OptionalInt teamSize() {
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

  /** A summary's line on the rounds that name no team size; empty if there are none. */
  static String teamsLine(String label, RoundsInput input) {
    if (input.estimatedTeamSize() > 1) {
      return label
          + "of "
          + input.estimatedTeamSize()
          + ", estimated from the players who stay together; --team-size says otherwise\n";
    }
    long unnamed = input.assumedSolo();
    String rounds =
        Words.count(
            unnamed, "round names no team size and counts", "rounds name no team size and count");
    return unnamed == 0 ? "" : label + rounds + " as solo; --team-size says otherwise\n";
  }
}
