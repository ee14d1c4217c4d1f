package org.stormtrace.experiment.fleet.load;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.io.TableReader;
import org.stormtrace.base.io.TextFiles;
import org.stormtrace.base.text.Names;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.experiment.fleet.load.ArrivalCurve.Point;

/** Reads a table of {@code time,matches_per_min}. */
public final class CurveFile {
  private static final String TIME = "time";
  private static final String RATE = "matches_per_min";
  private static final int MAX_ROWS = 100_000;
  private static final int MAX_BYTES = 16 << 20;
  private static final int MAX_PER_MIN = 10_000;
  private static final int MAX_TIME_S = 366 * 86_400;

  /** Hours and minutes, as a spreadsheet saves a time of day. */
  private static final Pattern CLOCK =
      Pattern.compile(
          "(?i)(\\d{1,4}):([0-5]\\d)(?::([0-5]\\d)(?:[.,]0+)?)?\\h*+(?:([ap])\\.?m\\.?)?");

  /** A number with a decimal or thousands mark, and its unit. */
  private static final Pattern MARKED_DURATION = Pattern.compile("(\\d+[.,]\\d+)(\\h*\\p{Alpha}+)");

  /** {@code quoted} is the time as it was typed, for messages. */
  private record Row(double timeS, double perMin, boolean isClock, String quoted, long line) {}

  private CurveFile() {}

  public static ArrivalCurve read(Path file) {
    List<Row> rows = new ArrayList<>();
    InputStream content = new ByteArrayInputStream(TextFiles.readBytes(file, MAX_BYTES));
    try (TableReader table = TableReader.open(file.toString(), content, TIME, RATE)) {
      while (table.next()) {
        if (rows.size() == MAX_ROWS) {
          throw table.error("more than the limit of " + MAX_ROWS + " rows");
        }
        Row row = row(table);
        checkFollows(row, rows, table);
        rows.add(row);
      }
    }
    if (rows.size() < 2 || rows.get(rows.size() - 1).timeS() - rows.get(0).timeS() < 1) {
      throw new BadInputException(
          file + ": a curve needs at least two rows, a second or more apart");
    }
    checkNoRowIsMissing(file, rows);
    double firstS = rows.get(0).timeS();
    return new ArrivalCurve(
        rows.stream().map(row -> new Point(row.timeS() - firstS, row.perMin())).toList());
  }

  /** A file that {@link #read} reads as this curve. */
  public static byte[] clean(ArrivalCurve curve) {
    return curve.points().stream()
        .map(
            point -> Numbers.text(point.timeS()) + "," + Numbers.text(point.matchesPerMin()) + "\n")
        .collect(Collectors.joining("", TIME + "," + RATE + "\n", ""))
        .getBytes(StandardCharsets.UTF_8);
  }

  private static Row row(TableReader table) {
    int time = table.column(TIME);
    int rate = table.column(RATE);
    for (int column : new int[] {time, rate}) {
      if (table.isEmpty(column)) {
        throw table.error(column, "is empty, which leaves a gap in the curve");
      }
    }
    Matcher clock = CLOCK.matcher(table.text(time));
    double timeS = clock.matches() ? clockS(clock, table, time) : durationS(table, time);
    if (timeS < 0 || timeS > MAX_TIME_S) {
      throw table.error(time, "must be from 0 to 366d, not " + Names.quote(table.text(time)));
    }
    double perMin = table.number(rate);
    if (perMin < 0 || perMin > MAX_PER_MIN) {
      String fault =
          Names.quote(table.text(rate)) + (perMin < 0 ? " is negative" : " is beyond the limit");
      throw table.error(rate, fault + "; a rate must be from 0 to " + MAX_PER_MIN);
    }
    return new Row(timeS, perMin, clock.matches(), Names.quote(table.text(time)), table.line());
  }

  private static double clockS(Matcher clock, TableReader table, int column) {
    int hours = Integer.parseInt(clock.group(1));
    if (clock.group(4) != null) {
      if (hours < 1 || hours > 12) {
        throw table.error(column, Names.quote(table.text(column)) + " is not a time of day");
      }
      hours = hours % 12 + (clock.group(4).equalsIgnoreCase("p") ? 12 : 0);
    }
    return 3600.0 * hours
        + 60.0 * Integer.parseInt(clock.group(2))
        + (clock.group(3) == null ? 0 : Integer.parseInt(clock.group(3)));
  }

  private static double durationS(TableReader table, int column) {
    String text = table.text(column);
    if (text.matches("[^:/]*\\d[.,]?") && !text.matches("\\d+-\\d+-.*")) {
      return table.number(column);
    }
    Matcher marked = MARKED_DURATION.matcher(text);
    String plain =
        marked.matches()
            ? table.number(column, marked.group(1)).toPlainString() + marked.group(2)
            : text;
    try {
      return Numbers.parseSeconds(plain).doubleValue();
    } catch (BadInputException e) {
      throw table.error(
          column,
          Names.quote(text)
              + " is not a time; write it like 90, 10m or 2h from the fleet's start, or like 18:30"
              + " without a date");
    }
  }

  private static void checkFollows(Row row, List<Row> before, TableReader table) {
    int column = table.column(TIME);
    if (before.isEmpty()) {
      if (!row.isClock() && row.timeS() > 0) {
        throw table.error(
            column, "the curve starts at " + row.quoted() + ", which leaves a gap from 0");
      }
      return;
    }
    Row last = before.get(before.size() - 1);
    if (row.timeS() <= last.timeS()) {
      String hint = row.isClock() ? ", and past midnight they go on as 24:00, 25:00" : "";
      throw table.error(
          column,
          "%s is not later than %s on line %s; times must be sorted, each once%s"
              .formatted(row.quoted(), last.quoted(), last.line(), hint));
    }
    if (!row.isClock() && before.get(0).timeS() > 0) {
      throw table.error(column, row.quoted() + " is no time of day, as the first row's is");
    }
  }

  /** Refuses a gap in a curve whose rows are mostly evenly spaced, rather than interpolate it. */
  private static void checkNoRowIsMissing(Path file, List<Row> rows) {
    long[] stepsMs = new long[rows.size() - 1];
    Arrays.setAll(
        stepsMs, at -> Math.round(1000 * (rows.get(at + 1).timeS() - rows.get(at).timeS())));
    long usualMs = LongStream.of(stepsMs).sorted().toArray()[stepsMs.length / 2];
    long usual = LongStream.of(stepsMs).filter(stepMs -> stepMs == usualMs).count();
    for (int at = 0; usual >= 3 && 2 * usual > stepsMs.length && at < stepsMs.length; at++) {
      if (stepsMs[at] >= 2 * usualMs) {
        Row after = rows.get(at + 1);
        String stepS = Numbers.text((double) usualMs / 1000);
        throw new BadInputException(
            "%s: line %s: there is a gap from %s to %s, where most rows are %s s apart; add the rows that are missing"
                .formatted(file, after.line(), rows.get(at).quoted(), after.quoted(), stepS));
      }
    }
  }
}
