package org.stormtrace.capture.wireshark;

import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.io.TableReader;
import org.stormtrace.base.text.Names;

/**
 * Reads the column Time, in any of Wireshark's formats: seconds since the first packet, since the
 * one before or since 1970, or a time of day with or without a date. A time zone is ignored.
 */
final class ExportClock {
  static final int ROWS_TO_JUDGE = 1000;

  private static final long DAY_US = 86_400_000_000L;
  private static final double MAX_S = 1e11;
  private static final int MIN_STEPS_BACK = 3;
  private static final String ADVICE =
      "export with View > Time Display Format at seconds since the first packet, and keep a"
          + " spreadsheet from rewriting the column";
  private static final Pattern CLOCK =
      Pattern.compile(
          "(?:(?:(?<monthName>[A-Z][a-z]{2}) +(?<dayOfName>\\d\\d?),"
              + " )?(?<year>\\d{4})(?:[-/](?<month>\\d\\d)[-/](?<day>\\d\\d)|/(?<dayOfYear>\\d{3}))?["
              + " T]+)?"
              + "(?<hour>\\d\\d?):(?<minute>\\d\\d):(?<second>\\d\\d)(?:[.,](?<fraction>\\d{1,9}))?"
              // The zone, which frame.time gives by a name of the system's or as an offset.
              + "(?:Z|[+-]\\d\\d:?\\d\\d| (?![AP]M)[\\p{L}+-].*)?");
  private static final String MONTHS = "JanFebMarAprMayJunJulAugSepOctNovDec";

  enum Form {
    SECONDS,
    TIME_OF_DAY,
    DATE_AND_TIME
  }

  /** A row's time as it stands, and its frame's number; 0 if the table has none. */
  record Stamp(Form form, long valueUs, long frame, long line) {}

  private final Path file;
  private final TableReader table;
  private final int time;
  private final int number;
  private boolean sincePrevious;
  private @Nullable Stamp previous;
  private long previousUs;

  /** {@code time} and {@code number} are the columns of the time and of the frame's number. */
  ExportClock(Path file, TableReader table, int time, int number) {
    this.file = file;
    this.table = table;
    this.time = time;
    this.number = number;
  }

  /** Reads the time of the table's current row. */
  Stamp stamp() {
    long frame = table.isEmpty(number) ? 0 : table.wholeNumber(number, 0, Long.MAX_VALUE);
    String text = table.text(time);
    if (text.equals("*REF*")) {
      throw table.error(
          time,
          "is a time reference, from which later times count anew; choose Edit > Unset All Time"
              + " References, and export again");
    }
    Matcher clock = CLOCK.matcher(text);
    try {
      if (clock.matches()) {
        Form form = clock.group("year") == null ? Form.TIME_OF_DAY : Form.DATE_AND_TIME;
        return new Stamp(form, clockUs(clock), frame, table.line());
      }
      double seconds = table.number(time);
      if (Math.abs(seconds) <= MAX_S) {
        return new Stamp(Form.SECONDS, Math.round(seconds * 1e6), frame, table.line());
      }
    } catch (BadInputException | DateTimeException notATime) {
      // The message below says more than either of these.
    }
    throw table.error(time, Names.quote(text) + " is not a time as Wireshark writes it; " + ADVICE);
  }

  /** Detects times since the previous packet: such gaps fall as often as they rise. */
  void judge(List<Stamp> first) {
    int stepsBack = 0;
    double forwardUs = 0;
    double backUs = 0;
    for (int i = 1; i < first.size(); i++) {
      // The list may have been sorted by another column.
      int order = first.get(i).frame() < first.get(i - 1).frame() ? -1 : 1;
      double stepUs = order * (double) (first.get(i).valueUs() - first.get(i - 1).valueUs());
      stepsBack += stepUs < 0 ? 1 : 0;
      forwardUs += Math.max(0, stepUs);
      backUs += Math.max(0, -stepUs);
    }
    sincePrevious =
        stepsBack >= Math.max(MIN_STEPS_BACK, first.size() / 10)
            && backUs > forwardUs / 2
            && first.stream().allMatch(row -> row.form() == Form.SECONDS && row.valueUs() < DAY_US);
  }

  /** Takes every row's stamp, in the table's order. */
  long timeUs(Stamp stamp) {
    long timeUs = stamp.valueUs();
    if (previous != null && stamp.form() != previous.form()) {
      throw error(stamp, "its time is written in another way than the one above");
    }
    if (previous != null && sincePrevious) {
      if (stamp.frame() != 0 && stamp.frame() != previous.frame() + 1) {
        throw error(
            stamp, "times seem to count from the packet before, and that one is not the row above");
      }
      timeUs += previousUs;
    } else if (previous != null && stamp.form() == Form.TIME_OF_DAY) {
      // The day that puts it nearest to the row above, so that midnight can pass.
      timeUs += DAY_US * Math.round((double) (previousUs - timeUs) / DAY_US);
    }
    previous = stamp;
    previousUs = timeUs;
    return timeUs;
  }

  private BadInputException error(Stamp stamp, String cause) {
    return new BadInputException(file + ": line " + stamp.line() + ": " + cause + "; " + ADVICE);
  }

  private static long clockUs(Matcher clock) {
    long days = 0;
    if (clock.group("dayOfYear") != null) {
      days = LocalDate.ofYearDay(part(clock, "year"), part(clock, "dayOfYear")).toEpochDay();
    } else if (clock.group("monthName") != null) {
      int month = Math.floorDiv(MONTHS.indexOf(clock.group("monthName")), 3) + 1;
      days = LocalDate.of(part(clock, "year"), month, part(clock, "dayOfName")).toEpochDay();
    } else if (clock.group("year") != null) {
      days =
          LocalDate.of(part(clock, "year"), part(clock, "month"), part(clock, "day")).toEpochDay();
    }
    LocalTime time =
        LocalTime.of(part(clock, "hour"), part(clock, "minute"), part(clock, "second"));
    String fraction = Objects.requireNonNullElse(clock.group("fraction"), "");
    return days * DAY_US
        + time.toSecondOfDay() * 1_000_000L
        + Long.parseLong((fraction + "000000").substring(0, 6));
  }

  private static int part(Matcher clock, String name) {
    return Integer.parseInt(Objects.requireNonNullElse(clock.group(name), "0"));
  }
}
