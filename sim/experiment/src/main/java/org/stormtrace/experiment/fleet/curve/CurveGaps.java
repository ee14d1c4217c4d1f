package org.stormtrace.experiment.fleet.curve;

import static org.stormtrace.experiment.fleet.curve.TimeCell.DAY_S;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.stormtrace.base.text.Names;
import org.stormtrace.base.text.Numbers;

/**
 * Finds where a straight line between two rows would be a guess, and cuts the curve there.
 *
 * <p>A gap is a step over empty rows, or one that is twice as long as the steps on both sides of
 * it. Rows by the hour may therefore be followed by rows by the minute.
 *
 * <p>A curve with dates is a measurement. Its short gaps are bridged, and its rows by the day are
 * left out, since each is a day's peak or mean. A curve without dates is a plan, whose steps may be
 * of any length. It has gaps only where a value is empty or most of its steps are equal.
 */
final class CurveGaps {
  /** At least two rows with values, between which the curve is interpolated. */
  record Unbroken(List<CurveRow> rows) {
    long fromS() {
      return (long) Math.ceil(rows.get(0).timeS());
    }

    long toS() {
      return (long) rows.get(rows.size() - 1).timeS();
    }
  }

  /** {@code fault} names the line and the cause. */
  record Hole(double fromS, double toS, boolean isBridged, String fault) {}

  private static final int MAX_BRIDGED_S = 2 * 3600;

  /** The length of the day on which the clocks go forward. */
  private static final int SHORTEST_DAY_S = 23 * 3600;

  private static final int NEIGHBOURS = 5;
  private static final int MIN_EVEN_STEPS = 3;

  private final CurveTable table;
  private final List<CurveRow> rows = new ArrayList<>();
  private final List<Hole> holes = new ArrayList<>();
  private final List<Unbroken> pieces = new ArrayList<>();

  /** From each row with a value to the next. */
  private final long[] stepsMs;

  /** The length of most steps, or 0 if they are uneven. */
  private final long commonMs;

  CurveGaps(CurveTable table) {
    this.table = table;
    List<CurveRow> all = table.rows();
    int[] filled = IntStream.range(0, all.size()).filter(at -> !all.get(at).isEmpty()).toArray();
    IntStream.of(filled).mapToObj(all::get).forEach(rows::add);
    stepsMs = new long[Math.max(0, rows.size() - 1)];
    Arrays.setAll(
        stepsMs, at -> Math.round(1000 * (rows.get(at + 1).timeS() - rows.get(at).timeS())));
    long medianMs = median(stepsMs);
    long equal = LongStream.of(stepsMs).filter(stepMs -> stepMs == medianMs).count();
    commonMs = equal >= MIN_EVEN_STEPS && 2 * equal > stepsMs.length ? medianMs : 0;

    int first = 0;
    for (int step = 0; step < stepsMs.length; step++) {
      Optional<Hole> hole = hole(step, all.get(filled[step] + 1));
      hole.ifPresent(holes::add);
      if (hole.isPresent() && !hole.get().isBridged()) {
        addPiece(rows.subList(first, step + 1));
        first = step + 1;
      }
    }
    addPiece(rows.subList(first, rows.size()));
  }

  /** In the order of time. Each lasts a second or more. */
  List<Unbroken> pieces() {
    return pieces;
  }

  List<Hole> holes() {
    return holes;
  }

  /** Whether any row stands for a whole day. */
  boolean hasDailyRows() {
    return IntStream.range(0, stepsMs.length)
        .anyMatch(step -> isDaily(step) && (step == 0 || isDaily(step - 1)));
  }

  static boolean isDaily(CurveRow row, CurveRow next) {
    return next.timeS() - row.timeS() >= SHORTEST_DAY_S;
  }

  private boolean isDaily(int step) {
    return table.hasDates() && isDaily(rows.get(step), rows.get(step + 1));
  }

  private void addPiece(List<CurveRow> piece) {
    if (piece.size() > 1 && new Unbroken(piece).toS() > new Unbroken(piece).fromS()) {
      pieces.add(new Unbroken(List.copyOf(piece)));
    }
  }

  /** {@code below} is the table's next row after the step's start, with a value or without. */
  private Optional<Hole> hole(int step, CurveRow below) {
    CurveRow from = rows.get(step);
    CurveRow to = rows.get(step + 1);
    String gap =
        "line %s: there is a gap from %s to %s".formatted(to.line(), from.quoted(), to.quoted());
    if (isDaily(step) || startsWithDaysPeak(step)) {
      return Optional.of(new Hole(from.timeS(), to.timeS(), false, gap));
    }
    long usualMs = usualMs(step);
    String fault;
    if (below.isEmpty()) {
      fault =
          "line %s: column %s: is empty, which leaves a gap in the curve"
              .formatted(below.line(), Names.quote(table.column()));
    } else if (usualMs > 0 && stepsMs[step] >= 2 * usualMs) {
      fault = gap + ", where most rows are " + Numbers.text((double) usualMs / 1000) + " s apart";
    } else {
      return Optional.empty();
    }
    boolean isBridged = table.hasDates() && to.timeS() - from.timeS() <= MAX_BRIDGED_S;
    return Optional.of(new Hole(from.timeS(), to.timeS(), isBridged, fault));
  }

  /** The length that this step should have, or 0 if the other steps do not show it. */
  private long usualMs(int step) {
    long[] before = fineStepsMs(step - NEIGHBOURS, step);
    long[] after = fineStepsMs(step + 1, step + 1 + NEIGHBOURS);
    if (before.length + after.length < MIN_EVEN_STEPS || (!table.hasDates() && commonMs == 0)) {
      return 0;
    }
    long nearMs = Math.max(median(before), median(after));
    return table.hasDates() ? nearMs : Math.max(nearMs, commonMs);
  }

  private long[] fineStepsMs(int from, int to) {
    return IntStream.range(Math.max(0, from), Math.min(stepsMs.length, to))
        .filter(step -> !isDaily(step))
        .mapToLong(step -> stepsMs[step])
        .toArray();
  }

  /**
   * The midnight between rows by the day and finer ones may belong to either. It is taken for a
   * day's peak if it is out of step with the next day's rows, or falls twice as far as any of them
   * changes.
   */
  private boolean startsWithDaysPeak(int step) {
    CurveRow row = rows.get(step);
    if (step == 0 || !isDaily(step - 1) || row.timeS() % DAY_S != 0 || step + 1 == stepsMs.length) {
      return false;
    }
    double largestChange =
        IntStream.range(step + 1, stepsMs.length)
            .takeWhile(later -> rows.get(later).timeS() < row.timeS() + DAY_S)
            .mapToDouble(later -> Math.abs(rows.get(later + 1).value() - rows.get(later).value()))
            .max()
            .orElse(0);
    return stepsMs[step] > Math.max(3_600_000, stepsMs[step + 1])
        || row.value() - rows.get(step + 1).value() > 2 * largestChange;
  }

  private static long median(long[] values) {
    return values.length == 0 ? 0 : LongStream.of(values).sorted().toArray()[values.length / 2];
  }
}
