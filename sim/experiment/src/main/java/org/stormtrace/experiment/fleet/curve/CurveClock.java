package org.stormtrace.experiment.fleet.curve;

import static org.stormtrace.experiment.fleet.curve.TimeCell.DAY_S;

import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.OptionalInt;
import org.stormtrace.base.Check;

/**
 * Tells a fleet's times by the clock of its curve.
 *
 * @param startS the fleet's start on that clock: seconds from 1970-01-01 00:00 if the curve has
 *     dates, and otherwise from its first day's 00:00
 * @param utcOffsetS how far that clock is ahead of UTC, if the curve says so
 */
public record CurveClock(boolean hasDates, long startS, OptionalInt utcOffsetS) {
  public CurveClock {
    Check.range("start_s", (double) startS, -DAY_S, 1e12);
    utcOffsetS.ifPresent(offsetS -> Check.range("utc_offset_s", offsetS, -64_800, 64_800));
  }

  /** Such as {@code from 2025-05-01 23:40:00 to 2025-05-02 00:10:00 UTC}. */
  public String span(int durationS) {
    String zone = utcOffsetS.isEmpty() ? "" : " UTC" + offsetText(utcOffsetS).replace("Z", "");
    return "from " + text(0, durationS) + " to " + text(durationS, durationS) + zone;
  }

  /** A second of the fleet. Without dates, the days are numbered if a time of day is not enough. */
  public String text(int timeS, int durationS) {
    long clockS = startS + timeS;
    if (hasDates) {
      return dateText(clockS);
    }
    boolean hasDays = Math.max(startS, durationS) > DAY_S;
    return (hasDays ? "day " + (1 + clockS / DAY_S) + " " : "") + hoursText(clockS % DAY_S);
  }

  static String dateText(long clockS) {
    return LocalDate.ofEpochDay(Math.floorDiv(clockS, DAY_S))
        + " "
        + hoursText(Math.floorMod(clockS, DAY_S));
  }

  /** The hours go on beyond 24. */
  static String hoursText(long clockS) {
    return String.format(
        Locale.ROOT, "%02d:%02d:%02d", clockS / 3600, clockS / 60 % 60, clockS % 60);
  }

  /** As ISO 8601 ends a time. */
  static String offsetText(OptionalInt offsetS) {
    return offsetS.isEmpty() ? "" : ZoneOffset.ofTotalSeconds(offsetS.getAsInt()).getId();
  }
}
