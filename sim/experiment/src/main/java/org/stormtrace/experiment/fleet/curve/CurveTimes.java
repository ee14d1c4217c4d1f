package org.stormtrace.experiment.fleet.curve;

import static org.stormtrace.experiment.fleet.curve.TimeCell.DAY_S;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.text.Names;
import org.stormtrace.experiment.fleet.curve.TimeCell.Form;

/**
 * Puts a curve's rows on one clock, oldest first.
 *
 * <p>Rows with dates may come in any order. Others must be sorted, in either direction. A time of
 * day that is earlier than the one before it is on the next day, if that makes it at most 12 hours
 * later.
 */
final class CurveTimes {
  private record Written(TimeCell time, CurveRow row) {}

  private final Path file;
  private final String column;
  private final List<Written> written = new ArrayList<>();

  CurveTimes(Path file, String column) {
    this.file = file;
    this.column = column;
  }

  void add(TimeCell time, double value, String quoted, long line) {
    written.add(new Written(time, new CurveRow(time.dayFirstS(), value, quoted, line)));
  }

  /** Times of day among durations, as in {@code 0, 0:30, 1h}, are durations too. */
  Form form() {
    Form first = written.get(0).time().form();
    return first == Form.DATE || first(time -> time.form() != first).isEmpty()
        ? first
        : Form.ELAPSED;
  }

  OptionalInt utcOffsetS() {
    boolean isDayFirst = isDayFirst();
    return Collections.max(written, Comparator.comparingDouble(row -> row.time().timeS(isDayFirst)))
        .time()
        .utcOffsetS();
  }

  List<CurveRow> sorted(Consumer<String> notes) {
    if (written.size() < 2) {
      throw new BadInputException(file + ": a curve needs at least two rows");
    }
    checkOneForm();
    if (form() == Form.DATE) {
      return byDate();
    }
    List<CurveRow> rows = written.stream().map(Written::row).toList();
    List<CurveRow> rising = risingStart(rows);
    if (rising.size() < rows.size()) {
      List<CurveRow> backwards = risingStart(reversed(rows));
      if (backwards.size() < rows.size()) {
        throw unsorted(rows.get(rising.size()), rows.get(rising.size() - 1));
      }
      notes.accept(file + ": the rows are read from the last to the first, since their times fall");
      rising = backwards;
    }
    CurveRow first = rising.get(0);
    if (form() == Form.ELAPSED && first.timeS() > 0) {
      throw error(first, "the curve starts at " + first.quoted() + ", which leaves a gap from 0");
    }
    return List.copyOf(rising);
  }

  private void checkOneForm() {
    TimeCell top = written.get(0).time();
    boolean isDate = top.form() == Form.DATE;
    refuse(
        time -> (time.form() == Form.DATE) != isDate,
        isDate ? "has no date, as the first row has" : "has a date, which the first row has not");
    refuse(
        time -> time.utcOffsetS().isPresent() != top.utcOffsetS().isPresent(),
        "differs from the first row in naming a time zone; give every row one, or none");
    if (top.form() == Form.TIME_OF_DAY && top.dayFirstS() > 0) {
      refuse(time -> time.form() == Form.ELAPSED, "is no time of day, as the first row's is");
    }
  }

  /** The rows up to the first that is not later than the one before it. */
  private List<CurveRow> risingStart(List<CurveRow> rows) {
    boolean hasMidnights = form() == Form.TIME_OF_DAY;
    List<CurveRow> rising = new ArrayList<>();
    double daysS = 0;
    double lastS = Double.NEGATIVE_INFINITY;
    for (CurveRow row : rows) {
      double timeS = daysS + row.timeS();
      if (timeS <= lastS) {
        double stepS = DAY_S - (lastS - timeS) % DAY_S;
        if (!hasMidnights || 2 * stepS > DAY_S) {
          break;
        }
        timeS = lastS + stepS;
        daysS = timeS - row.timeS();
      }
      rising.add(row.at(timeS));
      lastS = timeS;
    }
    return rising;
  }

  private BadInputException unsorted(CurveRow row, CurveRow last) {
    String hint = ". To pass midnight in a step of over 12 hours, go on as 24:00, 25:00";
    return error(
        row,
        "%s is not later than %s on line %s; times must be sorted, each once%s"
            .formatted(
                row.quoted(), last.quoted(), last.line(), form() == Form.TIME_OF_DAY ? hint : ""));
  }

  private List<CurveRow> byDate() {
    boolean isDayFirst = isDayFirst();
    int offsetS = utcOffsetS().orElse(0);
    List<CurveRow> rows = new ArrayList<>();
    for (Written each : written) {
      TimeCell time = each.time();
      rows.add(each.row().at(time.timeS(isDayFirst) - time.utcOffsetS().orElse(0) + offsetS));
    }
    // Rows of one time keep their order, in which a day's peak comes before its hours.
    if (rows.get(0).timeS() > rows.get(rows.size() - 1).timeS()) {
      Collections.reverse(rows);
    }
    rows.sort(Comparator.comparingDouble(CurveRow::timeS));
    return withoutRepeats(rows);
  }

  private List<CurveRow> withoutRepeats(List<CurveRow> rows) {
    List<CurveRow> kept = new ArrayList<>();
    for (CurveRow row : rows) {
      int at = kept.size() - 1;
      if (at < 0 || row.timeS() > kept.get(at).timeS()) {
        kept.add(row);
        continue;
      }
      CurveRow twin = kept.get(at);
      boolean isDaysPeak = at > 0 && CurveGaps.isDaily(kept.get(at - 1), twin);
      if (twin.isEmpty() || (isDaysPeak && !row.isEmpty())) {
        kept.set(at, row);
      } else if (!row.isEmpty() && row.value() != twin.value()) {
        throw error(
            row,
            ("%s is also on line %s, with another value; keep the rows of one game, and where the"
                    + " clocks go back, write the times in UTC or with their offsets")
                .formatted(row.quoted(), twin.line()));
      }
    }
    return List.copyOf(kept);
  }

  /** Only a day above 12 shows the order of day and month. */
  private boolean isDayFirst() {
    Optional<CurveRow> dayFirst = first(time -> Double.isNaN(time.monthFirstS()));
    Optional<CurveRow> monthFirst = first(time -> Double.isNaN(time.dayFirstS()));
    String advice = "; write the dates like " + TimeCell.DATE_EXAMPLE;
    if (dayFirst.isPresent() && monthFirst.isPresent()) {
      throw error(
          monthFirst.get(),
          "%s has the month first, but %s on line %s has the day first%s"
              .formatted(
                  monthFirst.get().quoted(),
                  dayFirst.get().quoted(),
                  dayFirst.get().line(),
                  advice));
    }
    if (dayFirst.isEmpty() && monthFirst.isEmpty()) {
      refuse(
          TimeCell::isAmbiguous,
          "is ambiguous, since no row shows whether the day or the month comes first" + advice);
    }
    return monthFirst.isEmpty();
  }

  private Optional<CurveRow> first(Predicate<TimeCell> test) {
    return written.stream().filter(each -> test.test(each.time())).map(Written::row).findFirst();
  }

  private void refuse(Predicate<TimeCell> isFaulty, String cause) {
    Optional<CurveRow> faulty = first(isFaulty);
    if (faulty.isPresent()) {
      throw error(faulty.get(), faulty.get().quoted() + " " + cause);
    }
  }

  private BadInputException error(CurveRow row, String cause) {
    return new BadInputException(
        "%s: line %s: column %s: %s".formatted(file, row.line(), Names.quote(column), cause));
  }

  private static List<CurveRow> reversed(List<CurveRow> rows) {
    List<CurveRow> copy = new ArrayList<>(rows);
    Collections.reverse(copy);
    return copy;
  }
}
