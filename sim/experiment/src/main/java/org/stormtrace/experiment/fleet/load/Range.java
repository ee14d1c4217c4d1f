package org.stormtrace.experiment.fleet.load;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** An interval for a figure that cannot be negative. An end that is not known is NaN. */
public record Range(double low, double high) {
  public Range times(double factor) {
    return new Range(low * factor, high * factor);
  }

  public Range including(double value) {
    return new Range(Math.min(low, value), Math.max(high, value));
  }

  /** Outwards, to four significant digits. */
  public Range rounded() {
    return new Range(round(low, RoundingMode.FLOOR), round(high, RoundingMode.CEILING));
  }

  private static double round(double value, RoundingMode mode) {
    return Double.isFinite(value)
        ? new BigDecimal(value)
            .round(MathContext.DECIMAL32)
            .round(new MathContext(4, mode))
            .doubleValue()
        : Double.NaN;
  }
}
