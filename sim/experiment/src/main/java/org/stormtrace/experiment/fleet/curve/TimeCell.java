package org.stormtrace.experiment.fleet.curve;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.Month;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.text.Names;

/**
 * One time of a curve, as it was written. A date counts seconds from 1970 on its own clock.
 *
 * <p>{@code 5/1/2025} has two readings, and only the other rows can tell which is meant. All other
 * times have the same value in both.
 *
 * @param dayFirstS NaN if the text is no date when it is read in this order; so is {@code
 *     monthFirstS}
 */
record TimeCell(Form form, double dayFirstS, double monthFirstS, OptionalInt utcOffsetS) {
  enum Form {
    ELAPSED,
    TIME_OF_DAY,
    DATE
  }

  static final int DAY_S = 86_400;
  static final String DATE_EXAMPLE = "2025-05-01 18:30";

  private static final String CLOCK =
      "(?<hour>\\d{1,4}):(?<minute>[0-5]\\d)(?::(?<second>[0-5]\\d)(?:[.,]\\d+)?)?"
          + "\\h*+(?:(?<half>[ap])\\.?m\\.?)?";
  private static final Pattern TIME_OF_DAY = Pattern.compile(CLOCK, Pattern.CASE_INSENSITIVE);
  private static final Pattern DATE =
      Pattern.compile(
          "(?<left>\\d{4}|\\d\\d?|[a-z]{3,9})(?<mark>[-/. ]) ?(?<middle>\\d\\d?|[a-z]{3,9})"
              + "[-/., ] ?(?<right>\\d{4}|\\d\\d?)(?:(?:T|,?\\h+)"
              + CLOCK
              + "\\h*+(?<utc>Z|UTC|GMT)?(?<offset>[+-]\\d\\d?(?::?\\d\\d)?)?)?",
          Pattern.CASE_INSENSITIVE);

  static TimeCell of(Form form, double timeS, OptionalInt utcOffsetS) {
    return new TimeCell(form, timeS, timeS, utcOffsetS);
  }

  /** Reads a time of day, or a date with or without one. Empty for any other text. */
  static Optional<TimeCell> parse(String text) {
    Matcher clock = TIME_OF_DAY.matcher(text);
    Matcher date = DATE.matcher(text);
    try {
      if (clock.matches()) {
        return Optional.of(of(Form.TIME_OF_DAY, timeOfDayS(clock), OptionalInt.empty()));
      }
      return date.matches() ? Optional.of(date(date)) : Optional.empty();
    } catch (DateTimeException e) {
      throw new BadInputException(Names.quote(text) + " is no valid date or time of day", e);
    }
  }

  boolean isAmbiguous() {
    return Math.abs(dayFirstS - monthFirstS) > 0;
  }

  double timeS(boolean isDayFirst) {
    return isDayFirst ? dayFirstS : monthFirstS;
  }

  private static int timeOfDayS(Matcher clock) {
    int hours = Integer.parseInt(clock.group("hour"));
    if (clock.group("half") != null) {
      if (hours < 1 || hours > 12) {
        throw new DateTimeException("no hour of a 12-hour clock");
      }
      hours = hours % 12 + (clock.group("half").equalsIgnoreCase("p") ? 12 : 0);
    }
    return 3600 * hours
        + 60 * Integer.parseInt(clock.group("minute"))
        + (clock.group("second") == null ? 0 : Integer.parseInt(clock.group("second")));
  }

  private static TimeCell date(Matcher date) {
    String left = date.group("left");
    String middle = date.group("middle");
    String right = date.group("right");
    boolean isYearFirst = left.matches("\\d{4}");
    double dayFirstS =
        isYearFirst ? midnightS(left, middle, right) : midnightS(right, middle, left);
    double monthFirstS = midnightS(right, left, middle);
    if (isYearFirst || date.group("mark").equals(".") || !isNumber(middle)) {
      monthFirstS = dayFirstS;
    } else if (!isNumber(left)) {
      dayFirstS = monthFirstS;
    }
    int timeS = date.group("hour") == null ? 0 : timeOfDayS(date);
    if (timeS > DAY_S || (Double.isNaN(dayFirstS) && Double.isNaN(monthFirstS))) {
      throw new DateTimeException("no date in either order");
    }
    return new TimeCell(Form.DATE, dayFirstS + timeS, monthFirstS + timeS, utcOffsetS(date));
  }

  private static OptionalInt utcOffsetS(Matcher date) {
    if (date.group("offset") != null) {
      String padded = date.group("offset").replaceFirst("^([+-])(\\d(:|$))", "$10$2");
      return OptionalInt.of(ZoneOffset.of(padded).getTotalSeconds());
    }
    return date.group("utc") == null ? OptionalInt.empty() : OptionalInt.of(0);
  }

  /** NaN if there is no such day from 1970 on. A year of two digits is from 2000 on. */
  private static double midnightS(String year, String month, String day) {
    try {
      int fullYear = Integer.parseInt(year) + (year.length() == 2 ? 2000 : 0);
      long days = LocalDate.of(fullYear, month(month), Integer.parseInt(day)).toEpochDay();
      return days < 0 ? Double.NaN : (double) days * DAY_S;
    } catch (DateTimeException | NumberFormatException noSuchDay) {
      return Double.NaN;
    }
  }

  /** From its number, or from the start of its English name. */
  private static Month month(String text) {
    return isNumber(text)
        ? Month.of(Integer.parseInt(text))
        : Stream.of(Month.values())
            .filter(month -> month.name().startsWith(text.toUpperCase(Locale.ROOT)))
            .findFirst()
            .orElseThrow(() -> new DateTimeException("no month"));
  }

  private static boolean isNumber(String part) {
    return Character.isDigit(part.charAt(0));
  }
}
