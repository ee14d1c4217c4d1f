package org.stormtrace.base.settings;

import java.util.List;
import java.util.function.Function;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.text.Numbers;

/** Range checks for the constructors of settings records. None lets NaN through. */
public final class Check {
  private Check() {}

  /** A failed check; {@link Binder} turns its key into a file and line. */
  static final class Failure extends BadInputException {
    final String key;
    final String reason;

    Failure(String key, String reason) {
      super(key + ": " + reason);
      this.key = key;
      this.reason = reason;
    }
  }

  /** Requires {@code min <= value <= max}. */
  public static void range(String key, double value, double min, double max) {
    range(value, min, max, reason -> new Failure(key, reason));
  }

  /** As above, for a caller whose {@code error} adds the place to the cause. */
  public static void range(
      double value, double min, double max, Function<String, BadInputException> error) {
    if (!(value >= min && value <= max)) {
      throw error.apply(
          "must be from %s to %s, not %s"
              .formatted(Numbers.text(min), Numbers.text(max), Numbers.text(value)));
    }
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
