package org.stormtrace.base;

import java.math.BigDecimal;
import java.util.List;
import java.util.function.Function;

/**
 * Checks for the constructors of settings records. {@code key} is the setting as users type it,
 * such as {@code sight_m}. NaN is in no range.
 */
public final class Check {
  private Check() {}

  /** A failed check. stormtrace adds the file and line of its key. */
  public static final class Failure extends BadInputException {
    private final String key;
    private final String reason;

    private Failure(String key, String reason) {
      super(key + ": " + reason);
      this.key = key;
      this.reason = reason;
    }

    public String key() {
      return key;
    }

    public String reason() {
      return reason;
    }
  }

  /** Requires {@code min <= value <= max}. */
  public static void range(String key, double value, double min, double max) {
    range(value, min, max, reason -> new Failure(key, reason));
  }

  /** Requires {@code min <= value <= max}, and lets {@code error} add the place to the cause. */
  public static void range(
      double value, double min, double max, Function<String, BadInputException> error) {
    if (!(value >= min && value <= max)) {
      throw error.apply(
          "must be from %s to %s, not %s".formatted(text(min), text(max), text(value)));
    }
  }

  private static String text(double value) {
    return Double.isFinite(value) && Math.abs(value) < 1e20
        ? BigDecimal.valueOf(value).stripTrailingZeros().toPlainString()
        : Double.toString(value);
  }

  /** Requires a list of 1 to {@code max} items, which the message calls {@code plural}. */
  public static void size(String key, List<?> items, int max, String plural) {
    that(!items.isEmpty() && items.size() <= max, key, "must list from 1 to " + max + " " + plural);
  }

  /** Requires a condition. The key may lead into the record, as {@code eyes.2.wait_s} does. */
  public static void that(boolean condition, String key, String reason) {
    if (!condition) {
      throw new Failure(key, reason);
    }
  }
}
