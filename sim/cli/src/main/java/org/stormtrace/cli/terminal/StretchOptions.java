package org.stormtrace.cli.terminal;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.text.Names;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.traffic.excerpt.ClientList;
import org.stormtrace.traffic.excerpt.Excerpt;
import picocli.CommandLine.Option;

/** The flags that choose a stretch of match time. */
public final class StretchOptions {
  private static final int MAX_DAYS = 365;
  private static final BigDecimal MAX_S = BigDecimal.valueOf(MAX_DAYS * 86_400L);

  @Option(
      names = "--from",
      paramLabel = "TIME",
      description = "Start at this match time, such as 90, 90s or 10m. Default: 0.")
  @Nullable String from;

  @Option(
      names = "--to",
      paramLabel = "TIME",
      description = "Stop just before this match time. Default: the match's end.")
  @Nullable String to;

  /** The stretch for some clients, or for all if {@code clients} is empty. */
  public Excerpt excerpt(Optional<ClientList> clients) {
    return new Excerpt(
        clients,
        from == null ? 0 : Flags.parse("--from", from, StretchOptions::parseUs),
        to == null ? Excerpt.NO_END_US : Flags.parse("--to", to, StretchOptions::parseUs));
  }

  /** Packets have whole microseconds, so a bound that is rounded up chooses the same packets. */
  private static long parseUs(String time) {
    BigDecimal seconds = Numbers.parseSeconds(time);
    if (seconds.signum() < 0 || seconds.compareTo(MAX_S) > 0) {
      throw new BadInputException("must be from 0 to " + MAX_DAYS + "d, not " + Names.quote(time));
    }
    return seconds.movePointRight(6).setScale(0, RoundingMode.CEILING).longValueExact();
  }
}
