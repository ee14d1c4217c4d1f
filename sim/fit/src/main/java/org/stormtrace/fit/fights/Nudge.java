package org.stormtrace.fit.fights;

import java.math.BigDecimal;
import java.math.MathContext;

/** A figure's next value in a search. A measure without data leaves its figure as it is. */
public record Nudge(double value) {
  private static final double MAX_RATIO = 3;

  /** For a figure with which its measure rises. */
  public static Nudge times(double value, double real, double made, double gain) {
    double factor =
        StrictMath.pow(Math.max(real, Double.MIN_NORMAL) / Math.max(made, Double.MIN_NORMAL), gain);
    double most = StrictMath.pow(MAX_RATIO, Math.min(1, gain));
    return new Nudge(
        Double.isNaN(factor) ? value : value * Math.max(1 / most, Math.min(most, factor)));
  }

  public static Nudge plus(double value, double change) {
    return new Nudge(Double.isNaN(change) ? value : value + change);
  }

  /** The value within bounds, to three significant digits. */
  public double within(double min, double max) {
    return BigDecimal.valueOf(Math.max(min, Math.min(max, value)))
        .round(new MathContext(3))
        .doubleValue();
  }
}
