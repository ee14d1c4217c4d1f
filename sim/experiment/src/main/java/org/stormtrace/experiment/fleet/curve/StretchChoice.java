package org.stormtrace.experiment.fleet.curve;

import static org.stormtrace.experiment.fleet.curve.TimeCell.DAY_S;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.DoublePredicate;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.advice.Choice;
import org.stormtrace.base.advice.Refusal;
import org.stormtrace.base.text.Names;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.base.text.Words;
import org.stormtrace.experiment.fleet.curve.CurveGaps.Hole;
import org.stormtrace.experiment.fleet.curve.CurveGaps.Unbroken;
import org.stormtrace.experiment.fleet.curve.TimeCell.Form;
import org.stormtrace.experiment.fleet.load.ArrivalCurve.Point;
import org.stormtrace.experiment.scenario.FleetSettings;

/**
 * Chooses the stretch of a curve that a fleet follows. Unless a start is given, that is the whole
 * curve or, if it has rows by the day, its latest finer rows without a gap.
 */
public final class StretchChoice {
  private static final String CHOOSE = "choose a stretch with %s and %s";

  private final CurveTable table;
  private final CurveGaps gaps;

  public StretchChoice(CurveTable table) {
    this.table = table;
    this.gaps = new CurveGaps(table);
  }

  /** {@code from} is a date, a time of day, or a duration from the start that is otherwise used. */
  public CurveStretch choose(Optional<String> from, OptionalInt durationS) {
    Unbroken usual = usualPiece(durationS.orElse(1));
    long fromS = from.map(text -> startS(text, usual.fromS())).orElse(usual.fromS());
    Unbroken piece =
        gaps.pieces().stream()
            .filter(each -> each.fromS() <= fromS && fromS < each.toS())
            .findFirst()
            .orElseThrow(() -> noRowsAt(fromS));
    if (from.isEmpty() && durationS.isEmpty() && !gaps.hasDailyRows()) {
      checkNoGapFrom(Double.NEGATIVE_INFINITY);
    }
    long toS = durationS.isPresent() ? fromS + durationS.getAsInt() : piece.toS();
    checkEnd(piece, fromS, toS);

    List<Point> points =
        piece.rows().stream()
            .map(row -> new Point(row.timeS() - (double) fromS, row.value()))
            .toList();
    Optional<CurveClock> clock =
        table.form() == Form.ELAPSED && fromS == 0
            ? Optional.empty()
            : Optional.of(new CurveClock(table.hasDates(), fromS, table.utcOffsetS()));
    List<String> warnings = new ArrayList<>();
    if (from.isEmpty()) {
      leftOut("starts", fromS, "earlier", timeS -> timeS < fromS).ifPresent(warnings::add);
    }
    if (durationS.isEmpty()) {
      leftOut("ends", toS, "later", timeS -> timeS >= toS + 1).ifPresent(warnings::add);
    }
    bridged(fromS, toS).ifPresent(warnings::add);
    return new CurveStretch(table, points, (int) (toS - fromS), clock, List.copyOf(warnings));
  }

  private Unbroken usualPiece(int durationS) {
    List<Unbroken> pieces = gaps.pieces();
    if (pieces.isEmpty() && gaps.hasDailyRows()) {
      throw new Refusal(
          table.file()
              + ": its rows are a day or more apart, and a day's peak or mean is no curve of that"
              + " day",
          "give rows by the hour or less, or run a steady fleet with %s and %s",
          Choice.CONCURRENT,
          Choice.FLEET_DURATION);
    }
    if (pieces.isEmpty()) {
      checkNoGapFrom(Double.NEGATIVE_INFINITY);
      throw new BadInputException(
          table.file() + ": a curve needs at least two rows with values, a second or more apart");
    }
    if (!gaps.hasDailyRows()) {
      return pieces.get(0);
    }
    return pieces.stream()
        .filter(piece -> piece.toS() - piece.fromS() >= durationS)
        .reduce((earlier, later) -> later)
        .orElse(pieces.get(pieces.size() - 1));
  }

  private long startS(String text, long usualS) {
    try {
      Optional<TimeCell> time = TimeCell.parse(text);
      if (time.isEmpty()) {
        return usualS + wholeSeconds(text);
      }
      if (time.get().form() == Form.DATE) {
        return dateS(time.get(), text);
      }
      long timeS = usualS - Math.floorMod(usualS, DAY_S) + (long) time.get().dayFirstS();
      boolean passesMidnight = last().timeS() > (double) (timeS + DAY_S);
      return timeS < usualS && passesMidnight ? timeS + DAY_S : timeS;
    } catch (BadInputException e) {
      throw new Refusal(
          table.file() + ": the fleet's start " + e.getMessage(),
          "give %s a time like " + table.text((double) usualS),
          Choice.FROM);
    }
  }

  private static long wholeSeconds(String text) {
    try {
      return Numbers.parseSeconds(text).intValueExact();
    } catch (BadInputException | ArithmeticException e) {
      throw new BadInputException(
          Names.quote(text) + " is no date, time of day or whole number of seconds", e);
    }
  }

  private long dateS(TimeCell date, String text) {
    if (!table.hasDates()) {
      throw new BadInputException(Names.quote(text) + " has a date, but the curve has none");
    }
    if (date.isAmbiguous()) {
      throw new BadInputException(Names.quote(text) + " may have the day or the month first");
    }
    if (date.utcOffsetS().isPresent() && table.utcOffsetS().isEmpty()) {
      throw new BadInputException(Names.quote(text) + " has a time zone, but the curve has none");
    }
    int ownS = table.utcOffsetS().orElse(0);
    return (long) date.timeS(!Double.isNaN(date.dayFirstS()))
        - date.utcOffsetS().orElse(ownS)
        + ownS;
  }

  private Refusal noRowsAt(long fromS) {
    boolean isWithin = table.rows().get(0).timeS() <= fromS && fromS < last().timeS();
    String cause =
        !isWithin
            ? "outside the curve"
            : gaps.hasDailyRows()
                ? "where the curve has a gap, or only rows by the day, which are no curve of that"
                    + " day"
                : "where the curve has a gap";
    return refusal("the fleet would start at %s, %s".formatted(table.text((double) fromS), cause));
  }

  private void checkEnd(Unbroken piece, long fromS, long toS) {
    if (toS > piece.toS()) {
      checkNoGapFrom((double) piece.toS());
      throw refusal(
          "the curve ends at %s, which leaves a gap until the fleet's end at %s%s"
              .formatted(
                  table.text((double) piece.toS()),
                  table.text((double) toS),
                  table.form() == Form.ELAPSED ? ". A time without a unit is in seconds" : ""));
    }
    if (toS - fromS > FleetSettings.MAX_DURATION_S) {
      throw refusal(
          "the fleet would last %s, beyond the limit of %s d"
              .formatted(Words.duration(toS - fromS), FleetSettings.MAX_DURATION_S / DAY_S));
    }
  }

  private void checkNoGapFrom(double timeS) {
    for (Hole hole : gaps.holes()) {
      if (!hole.isBridged() && hole.fromS() >= timeS) {
        throw gaps.pieces().isEmpty()
            ? new BadInputException(table.file() + ": " + hole.fault())
            : refusal(hole.fault());
      }
    }
  }

  /** Adds the stretches that could be chosen: the latest few. */
  private Refusal refusal(String fault) {
    List<String> spans =
        gaps.pieces().stream()
            .skip(Math.max(0, gaps.pieces().size() - 3))
            .map(
                piece ->
                    "from %s to %s"
                        .formatted(
                            table.text((double) piece.fromS()), table.text((double) piece.toS())))
            .toList();
    return new Refusal(
        "%s: %s. The curve can be followed %s"
            .formatted(table.file(), fault, String.join(", and ", spans)),
        CHOOSE,
        Choice.FROM,
        Choice.FLEET_DURATION);
  }

  private Optional<String> leftOut(
      String verb, long timeS, String side, DoublePredicate isLeftOut) {
    long count = table.rows().stream().filter(row -> isLeftOut.test(row.timeS())).count();
    String cause =
        gaps.hasDailyRows()
            ? "rows by the day are no curve of that day, and a fleet crosses no long gap"
            : "a fleet crosses no gap in the values";
    return count == 0
        ? Optional.empty()
        : Optional.of(
            "the fleet %s at %s, and leaves out %s of its curve: %s"
                .formatted(
                    verb, table.text((double) timeS), Words.count(count, side + " row"), cause));
  }

  private Optional<String> bridged(long fromS, long toS) {
    List<Hole> holes =
        gaps.holes().stream().filter(hole -> hole.toS() > fromS && hole.fromS() < toS).toList();
    return holes.stream()
        .reduce((one, other) -> other.toS() - other.fromS() > one.toS() - one.fromS() ? other : one)
        .map(
            longest ->
                "the curve is interpolated across %s, the longest from %s to %s"
                    .formatted(
                        Words.count(holes.size(), "short gap"),
                        table.text(longest.fromS()),
                        table.text(longest.toS())));
  }

  private CurveRow last() {
    return table.rows().get(table.rows().size() - 1);
  }
}
