package org.stormtrace.cli.fit;

import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.text.Names;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.capture.conversation.Conversation;
import org.stormtrace.cli.terminal.Flags;
import org.stormtrace.cli.terminal.Subcommand;
import org.stormtrace.fit.times.FoundTimes;
import org.stormtrace.fit.times.GivenTimes;
import org.stormtrace.fit.times.MatchTimes;
import picocli.CommandLine.Option;

/** The options that say where the match lies in a capture. */
final class TimesOptions {
  private static final String NEVER = "never";

  @Option(
      names = "--game-state",
      paramLabel = "FILE",
      description = "A game-state log on the capture's clock, which gives start, death and end.")
  @Nullable Path gameState;

  @Option(
      names = "--start",
      paramLabel = "TIME",
      description = "When the bus doors open, after the flow's first packet. Default: estimated.")
  @Nullable String start;

  @Option(
      names = "--death",
      paramLabel = "TIME",
      description = "When the player is eliminated, or 'never'. Default: estimated.")
  @Nullable String death;

  @Option(
      names = "--end",
      paramLabel = "TIME",
      description = "When the match ends. Default: estimated.")
  @Nullable String end;

  /** The three times. Those that had to be estimated from the packets are named in a note. */
  MatchTimes resolve(Conversation packets, Subcommand command) {
    double lengthS = MatchTimes.lengthS(packets);
    boolean survives = death != null && death.strip().equalsIgnoreCase(NEVER);
    GivenTimes given =
        new GivenTimes(
            seconds("--start", start, lengthS),
            seconds("--death", survives ? null : death, lengthS),
            survives,
            seconds("--end", end, Double.MAX_VALUE),
            gameState);
    FoundTimes found = FoundTimes.in(packets, given);
    if (!found.estimated().isEmpty()) {
      List<String> times =
          found.estimated().stream().sorted().map(event -> describe(event, found)).toList();
      command.note(
          "estimated from the packets: %s. If that is wrong, give --start, --death or --end."
              .formatted(String.join(", ", times)));
    }
    return found.checked();
  }

  private static String describe(FoundTimes.Event event, FoundTimes found) {
    return switch (event) {
      case START -> "start " + MatchTimes.text(found.startS());
      case DEATH ->
          "death "
              + (found.deathS().isPresent()
                  ? MatchTimes.text(found.deathS().getAsDouble())
                  : NEVER);
      case END -> "end " + MatchTimes.text(found.endS());
    };
  }

  private static OptionalDouble seconds(String flag, @Nullable String value, double lengthS) {
    if (value == null) {
      return OptionalDouble.empty();
    }
    double seconds = Flags.parse(flag, value, Numbers::parseSeconds).doubleValue();
    if (seconds < 0) {
      throw new BadInputException(flag + ": must not be negative");
    }
    if (seconds > lengthS) {
      throw new BadInputException(
          "%s: %s is after the last packet, at %s"
              .formatted(flag, Names.quote(value), MatchTimes.text(lengthS)));
    }
    return OptionalDouble.of(seconds);
  }
}
