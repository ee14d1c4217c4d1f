package org.stormtrace.experiment.fleet.curve;

import static org.stormtrace.experiment.fleet.curve.CurveTable.PLAYERS;
import static org.stormtrace.experiment.fleet.curve.CurveTable.RATE;
import static org.stormtrace.experiment.fleet.curve.CurveTable.TIME;
import static org.stormtrace.experiment.fleet.curve.TimeCell.DAY_S;

import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.io.TableReader;
import org.stormtrace.base.io.TextFiles;
import org.stormtrace.base.text.Names;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.experiment.fleet.curve.TimeCell.Form;

/** Reads a table of times, with the players at each or the matches that start in a minute. */
public final class CurveFile {
  /** The first that a table has is read. SteamDB's {@code Users} are online, in a game or not. */
  private static final List<String> VALUE_COLUMNS =
      List.of(RATE, PLAYERS, "in_game", "users", "average_players");

  private static final String DATE = "date";
  private static final List<String> TIME_COLUMNS =
      List.of("datetime", "date_time", TIME, "timestamp", DATE);

  private static final int MAX_ROWS = 100_000;
  private static final int MAX_BYTES = 16 << 20;
  private static final int MAX_PER_MIN = 10_000;
  private static final int MAX_PLAYERS = 100_000_000;
  private static final int MAX_TIME_S = 366 * DAY_S;

  /** A spreadsheet's number for 1970-01-01. */
  private static final int SERIAL_1970 = 25_569;

  /** A number with a decimal or thousands mark, and its unit. */
  private static final Pattern MARKED_DURATION = Pattern.compile("(\\d+[.,]\\d+)(\\h*\\p{Alpha}+)");

  private static final Pattern NO_VALUE = Pattern.compile("(?i)|n/?a|#n/a|nan|null|none|-");
  private static final Pattern LIKE_THOUSANDS = Pattern.compile("[1-9]\\d{0,2}[.,]\\d{3}");

  private final TableReader table;
  private final int values;
  private final int times;
  private final boolean countsPlayers;

  /** The column of dates, if the times of day have a column of their own; otherwise -1. */
  private final int dates;

  /** The rows that have been read. */
  private int count;

  /** Whether the first row's time is a spreadsheet's number for a date. */
  private boolean hasSerialDates;

  // A number of players such as 1.400 is refused, unless another shows that they have fractions.
  private @Nullable BadInputException likeThousands;
  private boolean hasFractions;

  private CurveFile(Path file, TableReader table) {
    this.table = table;
    values = firstOf(VALUE_COLUMNS);
    countsPlayers = values != table.column(RATE);
    times = firstOf(TIME_COLUMNS);
    if (times < 0) {
      throw new BadInputException(
          "%s: the header lacks time or DateTime; found %s"
              .formatted(file, Names.quote(String.join(", ", table.columns()))));
    }
    dates = times == table.column(TIME) ? table.column(DATE) : -1;
  }

  public static CurveTable read(Path file) {
    try (TableReader table = open(file)) {
      return new CurveFile(file, table).curve(file);
    }
  }

  /** The header is the first line that names a column of values. */
  private static TableReader open(Path file) {
    byte[] content = TextFiles.readBytes(file, MAX_BYTES);
    List<BadInputException> faults = new ArrayList<>();
    for (String column : VALUE_COLUMNS) {
      try {
        return TableReader.open(file.toString(), new ByteArrayInputStream(content), column);
      } catch (BadInputException e) {
        faults.add(e);
      }
    }
    throw new BadInputException(
        faults.get(0).getMessage()
            + "; a curve has the columns time and players, or time and "
            + RATE,
        faults.get(0));
  }

  private int firstOf(List<String> names) {
    return names.stream().mapToInt(table::column).filter(at -> at >= 0).findFirst().orElse(-1);
  }

  private CurveTable curve(Path file) {
    CurveTimes rows = new CurveTimes(file, table.columns().get(times));
    for (; table.next(); count++) {
      if (count == MAX_ROWS) {
        throw table.error("more than the limit of " + MAX_ROWS + " rows");
      }
      String time = timeText();
      rows.add(time(time), value(), Names.quote(time), table.line());
    }
    if (likeThousands != null && !hasFractions) {
      throw likeThousands;
    }
    String column = table.columns().get(values);
    List<String> notes = new ArrayList<>();
    if (countsPlayers ? values != table.column(PLAYERS) : table.column(PLAYERS) >= 0) {
      notes.add("%s: the curve is read from the column %s".formatted(file, Names.quote(column)));
    }
    List<CurveRow> sorted = rows.sorted(notes::add);
    return new CurveTable(
        file, column, countsPlayers, rows.form(), rows.utcOffsetS(), sorted, List.copyOf(notes));
  }

  private String timeText() {
    if (table.isEmpty(times)) {
      throw table.error(times, "is empty, which leaves a gap in the curve");
    }
    String time = table.text(times);
    boolean lacksDate = !table.isEmpty(dates) && time.matches("\\d+:.*");
    return lacksDate ? table.text(dates) + " " + time : time;
  }

  private TimeCell time(String text) {
    Optional<TimeCell> written;
    try {
      written = TimeCell.parse(text);
    } catch (BadInputException e) {
      throw table.error(times, String.valueOf(e.getMessage()));
    }
    TimeCell time = written.orElseGet(() -> numeric(text));
    if (time.form() != Form.DATE && (time.dayFirstS() < 0 || time.dayFirstS() > MAX_TIME_S)) {
      throw table.error(times, "must be from 0 to 366d, not " + Names.quote(text));
    }
    return time;
  }

  /** A duration, a Unix time in seconds or milliseconds, or a spreadsheet's number for a date. */
  private TimeCell numeric(String text) {
    if (!text.matches("[^:/]*\\d[.,]?") || text.matches("\\d+-\\d+-.*")) {
      return TimeCell.of(Form.ELAPSED, durationS(text), OptionalInt.empty());
    }
    double number = table.number(times);
    double unixS = number >= 1e12 ? number / 1000 : number;
    if (unixS >= 1e9 && unixS < 1e10) {
      return TimeCell.of(Form.DATE, Math.rint(unixS), OptionalInt.of(0));
    }
    boolean mayBeSerial = number >= SERIAL_1970 && number < 100_000;
    if (count == 0) {
      hasSerialDates = mayBeSerial && (number % 1 != 0 || times != table.column(TIME));
    }
    if (hasSerialDates && mayBeSerial) {
      return TimeCell.of(Form.DATE, Math.rint((number - SERIAL_1970) * DAY_S), OptionalInt.empty());
    }
    return TimeCell.of(Form.ELAPSED, number, OptionalInt.empty());
  }

  private double durationS(String text) {
    Matcher marked = MARKED_DURATION.matcher(text);
    String plain =
        marked.matches()
            ? table.number(times, marked.group(1)).toPlainString() + marked.group(2)
            : text;
    try {
      return Numbers.parseSeconds(plain).doubleValue();
    } catch (BadInputException e) {
      throw table.error(
          times,
          "%s is not a time; write it like 90, 10m or 2h from the curve's start, like 18:30, or like %s"
              .formatted(Names.quote(text), TimeCell.DATE_EXAMPLE));
    }
  }

  private double value() {
    String text = table.text(values);
    if (NO_VALUE.matcher(text).matches()) {
      return Double.NaN;
    }
    double value = table.number(values);
    int most = countsPlayers ? MAX_PLAYERS : MAX_PER_MIN;
    if (value < 0 || value > most) {
      String fault = Names.quote(text) + (value < 0 ? " is negative" : " is beyond the limit");
      throw table.error(values, fault + "; it must be from 0 to " + most);
    }
    if (!LIKE_THOUSANDS.matcher(text).matches()) {
      hasFractions |= value % 1 != 0;
    } else if (countsPlayers && value < 1000 && likeThousands == null) {
      likeThousands =
          table.error(
              values,
              Names.quote(text)
                  + " may have a decimal mark or a thousands mark; write the players as whole"
                  + " numbers with no thousands mark");
    }
    return value;
  }
}
