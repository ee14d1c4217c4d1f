package org.stormtrace.base.text;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.stormtrace.base.BadInputException;

/** Numbers and durations as text, the same in every locale and on every JDK. */
public final class Numbers {
  private static final Pattern DECIMAL =
      Pattern.compile("[+-]?(\\d{1,40}(\\.\\d{0,40})?|\\.\\d{1,40})([eE][+-]?\\d{1,3})?");
  private static final Pattern DURATION = Pattern.compile("(\\S{1,90}?) ?(ms|s|min|m|h|d)?");

  private Numbers() {}

  /** The shortest plain decimal that reads back as {@code value}. */
  public static String text(double value) {
    if (!Double.isFinite(value)) {
      return Double.toString(value);
    }
    if (value == (int) value) {
      return Integer.toString((int) value);
    }
    String digits = NumberOutput.toString(value, true);
    if (digits.indexOf('E') < 0) {
      return digits;
    }
    BigDecimal shortest = new BigDecimal(digits).stripTrailingZeros();
    return Math.abs(shortest.scale()) > 20 ? shortest.toString() : shortest.toPlainString();
  }

  /** {@code value} with a fixed count of decimals. */
  public static String fixed(double value, int decimals) {
    return new BigDecimal(value).setScale(decimals, RoundingMode.HALF_EVEN).toPlainString();
  }

  /** A share as a percentage with up to four decimals, such as 12.5%. */
  public static String percent(double share) {
    return text(round(100 * share, 4)) + "%";
  }

  /** {@code value} rounded to some decimals; NaN stays NaN. */
  public static double round(double value, int decimals) {
    return Double.isFinite(value) ? Double.parseDouble(fixed(value, decimals)) : value;
  }

  /** Reads a decimal number exactly. NaN and infinities are not numbers here. */
  public static BigDecimal parse(String text) {
    String number = text.strip();
    if (!DECIMAL.matcher(number).matches()) {
      String hint =
          number.matches("[-\\d.]+,\\d+") ? "; use a decimal point and no thousands mark" : "";
      throw new BadInputException(Names.quote(text) + " is not a number" + hint);
    }
    return new BigDecimal(number);
  }

  /** Reads a duration such as 90, 90s, 10m, 2h or 30d, and gives seconds. */
  public static BigDecimal parseSeconds(String text) {
    Matcher parts = DURATION.matcher(text.strip().toLowerCase(Locale.ROOT));
    if (!parts.matches() || !DECIMAL.matcher(parts.group(1)).matches()) {
      throw new BadInputException(
          Names.quote(text) + " is not a duration; write it like 90, 1.5s, 10m, 2h or 30d");
    }
    String unitS =
        switch (Objects.requireNonNullElse(parts.group(2), "s")) {
          case "ms" -> "0.001";
          case "m", "min" -> "60";
          case "h" -> "3600";
          case "d" -> "86400";
          default -> "1";
        };
    return new BigDecimal(parts.group(1)).multiply(new BigDecimal(unitS));
  }
}
