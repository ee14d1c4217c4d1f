package org.stormtrace.study.result;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.stormtrace.base.text.Numbers;

/**
 * Finds where a mean that depends on one setting changes its sign. The interval is the stretch
 * around that place in which the mean's own 95% interval holds 0, as in Fieller's method. Every
 * value must be tried on the same matches, so that the mean is one smooth curve.
 */
public final class ZeroSearch {
  /** The range is first cut into this many parts, to find crossings that its ends would hide. */
  private static final int SCAN_PARTS = 6;

  /** Savings that are this close count as equal, even where matches do not differ at all. */
  private static final double LEAST_RISE = 1e-4;

  /** As a share of the range's scale. Ends the search at a jump in the curve. */
  private static final double LEAST_WIDTH = 1e-4;

  /**
   * The first change of sign. An end of its interval is empty if it lies beyond the range, or if
   * there is only one match.
   *
   * @param savesAbove whether the mean is positive just above {@code value}
   * @param changesOfSign how many were seen in the whole range
   */
  public record Crossing(
      double value,
      Optional<Double> low,
      Optional<Double> high,
      boolean savesAbove,
      int changesOfSign) {}

  private final double from;
  private final double to;
  private final boolean isWhole;
  private final DoubleFunction<Estimate> meanAt;
  private final NavigableMap<Double, Estimate> tried = new TreeMap<>();

  private ZeroSearch(double from, double to, boolean isWhole, DoubleFunction<Estimate> meanAt) {
    this.from = from;
    this.to = to;
    this.isWhole = isWhole;
    this.meanAt = meanAt;
  }

  /**
   * Empty if the mean has no two signs in the range. {@code meanAt} is asked once for each value,
   * and only for whole ones if {@code isWhole}.
   */
  public static Optional<Crossing> run(
      double from, double to, boolean isWhole, DoubleFunction<Estimate> meanAt) {
    return new ZeroSearch(from, to, isWhole, meanAt).run();
  }

  /** Whether a range is so wide that it is searched, and drawn, by orders of magnitude. */
  public static boolean isLogarithmic(double from, double to) {
    return from >= 0 && to >= 100 * Math.max(1, from);
  }

  private Optional<Crossing> run() {
    at(from);
    for (int part = 1; part < SCAN_PARTS; part++) {
      at(between(from, to, (double) part / SCAN_PARTS));
    }
    at(to);
    List<Double> signed = tried.keySet().stream().filter(value -> at(value).mean() != 0).toList();
    int[] changes =
        IntStream.range(1, signed.size())
            .filter(i -> at(signed.get(i - 1)).mean() * at(signed.get(i)).mean() < 0)
            .toArray();
    if (changes.length == 0) {
      return Optional.empty();
    }
    double below = signed.get(changes[0] - 1);
    boolean savesAbove = at(below).mean() < 0;
    double value = zero(Estimate::mean, below, signed.get(changes[0]));
    Optional<Double> low =
        end(tried.headMap(value, true).descendingMap(), tried.descendingMap(), !savesAbove)
            .map(end -> Math.min(end, value));
    Optional<Double> high =
        end(tried.tailMap(value, true), tried, savesAbove).map(end -> Math.max(end, value));
    return Optional.of(new Crossing(value, low, high, savesAbove, changes.length));
  }

  /** Where, going outwards from the crossing, the mean's interval first lies wholly on one side. */
  private Optional<Double> end(
      Map<Double, Estimate> side, NavigableMap<Double, Estimate> outwards, boolean saves) {
    ToDoubleFunction<Estimate> margin = mean -> saves ? mean.low() : -mean.high();
    return side.keySet().stream()
        .filter(value -> margin.applyAsDouble(at(value)) > 0)
        .findFirst()
        .map(clear -> zero(margin, clear, Objects.requireNonNull(outwards.lowerKey(clear))));
  }

  /** By bisection and then a straight line. The curve is not 0 at {@code signed}. */
  private double zero(ToDoubleFunction<Estimate> curve, double signed, double other) {
    while (!isNarrow(curve, signed, other)) {
      double middle = between(Math.min(signed, other), Math.max(signed, other), 0.5);
      if (curve.applyAsDouble(at(middle)) * curve.applyAsDouble(at(signed)) > 0) {
        signed = middle;
      } else {
        other = middle;
      }
    }
    double here = curve.applyAsDouble(at(signed));
    double there = curve.applyAsDouble(at(other));
    return Numbers.round(signed + (other - signed) * here / (here - there), 9);
  }

  /** More trials gain nothing once the curve rises by less than the matches leave uncertain. */
  private boolean isNarrow(ToDoubleFunction<Estimate> curve, double a, double b) {
    double rise = Math.abs(curve.applyAsDouble(at(a)) - curve.applyAsDouble(at(b)));
    double uncertain = Math.min(at(a).high() - at(a).mean(), at(b).high() - at(b).mean());
    return rise <= LEAST_RISE
        || rise <= uncertain
        || (isWhole && Math.abs(a - b) <= 1)
        || Math.abs(scaled(a) - scaled(b)) <= LEAST_WIDTH * (scaled(to) - scaled(from));
  }

  /** A round number near a share of the way from one value up to another. */
  private double between(double a, double b, double share) {
    double place = scaled(a) + share * (scaled(b) - scaled(a));
    double value = isLogarithmic(from, to) ? StrictMath.expm1(place) : place;
    int decimals = (int) Math.ceil(-StrictMath.log10(Math.min(value - a, b - value) / 5));
    double round = Numbers.round(value, isWhole ? Math.min(0, decimals) : decimals);
    return isWhole && b - a > 1 ? Math.max(a + 1, Math.min(b - 1, round)) : round;
  }

  private double scaled(double value) {
    return isLogarithmic(from, to) ? StrictMath.log1p(value) : value;
  }

  private Estimate at(double value) {
    return tried.computeIfAbsent(value, meanAt::apply);
  }
}
