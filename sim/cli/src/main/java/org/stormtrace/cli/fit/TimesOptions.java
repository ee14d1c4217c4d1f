package org.stormtrace.cli.fit;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.text.Names;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.cli.terminal.Flags;
import org.stormtrace.fit.capture.Conversation;
import org.stormtrace.fit.traffic.GameStateLog;
import org.stormtrace.fit.traffic.MatchTimes;
import org.stormtrace.fit.traffic.TimeEstimates;
import picocli.CommandLine.Option;

/**
 * Where the match lies in a capture. A flag goes before the log, and the log before an estimate.
 */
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

  /** The three times. Those that had to be estimated from the packets are named on {@code err}. */
  MatchTimes resolve(Conversation packets, PrintWriter err) {
    TimeEstimates estimates = new TimeEstimates(packets);
    double lengthS = MatchTimes.lengthS(packets);
    GameStateLog log = gameState == null ? null : GameStateLog.read(gameState, packets);
    List<String> estimated = new ArrayList<>();

    OptionalDouble knownStart =
        start != null
            ? seconds("--start", start, lengthS)
            : log != null ? log.startS() : OptionalDouble.empty();
    double startS = knownStart.orElseGet(estimates::startS);
    if (knownStart.isEmpty()) {
      estimated.add("start " + MatchTimes.text(startS));
    }

    OptionalDouble knownEnd =
        end != null
            ? seconds("--end", end, Double.MAX_VALUE)
            : log != null ? log.endS(startS) : OptionalDouble.empty();
    double endS = Math.min(lengthS, knownEnd.orElseGet(estimates::endS));

    OptionalDouble deathS;
    if (death != null) {
      deathS =
          death.strip().equalsIgnoreCase(NEVER)
              ? OptionalDouble.empty()
              : seconds("--death", death, lengthS);
    } else if (log != null) {
      deathS = log.deathS(startS).stream().filter(timeS -> timeS <= endS).findFirst();
    } else {
      deathS = estimates.deathS(startS, endS);
      estimated.add(
          "death " + (deathS.isPresent() ? MatchTimes.text(deathS.getAsDouble()) : NEVER));
    }
    if (knownEnd.isEmpty()) {
      estimated.add("end " + MatchTimes.text(endS));
    }
    if (!estimated.isEmpty()) {
      err.println(
          "Note: estimated from the packets: "
              + String.join(", ", estimated)
              + ". If that is wrong, give --start, --death or --end.");
    }
    return new MatchTimes(startS, deathS, endS);
  }

  private static OptionalDouble seconds(String flag, String value, double lengthS) {
    double seconds = Flags.parse(flag, value, Numbers::parseSeconds).doubleValue();
    if (seconds < 0) {
      throw new BadInputException(flag + ": must not be negative");
    }
    if (seconds > lengthS) {
      throw new BadInputException(
          flag
              + ": "
              + Names.quote(value)
              + " is after the last packet, at "
              + MatchTimes.text(lengthS));
    }
    return OptionalDouble.of(seconds);
  }
}
