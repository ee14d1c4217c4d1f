package org.stormtrace.base.text;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.stormtrace.base.BadInputException;

/** Rates in bits a second as text. A prefix is a power of 1,000. */
public final class Rates {
  private static final Pattern RATE =
      Pattern.compile(
          "(?i)([^a-z\\s]{1,90}(?:e[+-]?\\d{1,3})?)\\h*+([kmgt]?)(bps|b/s|bits?(?:/s)?)?");
  private static final List<String> PREFIXES = List.of("", "k", "M", "G", "T");

  private Rates() {}

  /** Reads 1e9, 1Gbps, 1 Gbit/s or 1G. A capital B, as in 125MB/s, stands for bytes. */
  public static BigDecimal parse(String text) {
    Matcher parts = RATE.matcher(text.strip());
    if (!parts.matches()) {
      throw new BadInputException(
          Names.quote(text) + " is not a rate; write it like 1e9, 100Mbps or 1Gbps");
    }
    String unit = Objects.requireNonNullElse(parts.group(3), "");
    if (unit.equals("BPS") || unit.equals("B/S")) {
      throw new BadInputException(
          Names.quote(text) + " may be in bits or in bytes; write bits like 100Mbps");
    }
    int thousands =
        parts.group(2).isEmpty() ? 0 : 1 + "kmgt".indexOf(parts.group(2).toLowerCase(Locale.ROOT));
    int bitsPerUnit = unit.equals("Bps") || unit.equals("B/s") ? 8 : 1;
    return Numbers.parse(parts.group(1))
        .scaleByPowerOfTen(3 * thousands)
        .multiply(BigDecimal.valueOf(bitsPerUnit));
  }

  /** With up to four significant digits, such as {@code 1.072 Gbit/s}. */
  public static String text(double bps) {
    BigDecimal rounded = new BigDecimal(bps).round(new MathContext(4));
    int thousands =
        Math.max(0, Math.min(PREFIXES.size() - 1, (rounded.precision() - rounded.scale() - 1) / 3));
    return Numbers.text(rounded.scaleByPowerOfTen(-3 * thousands).doubleValue())
        + " "
        + PREFIXES.get(thousands)
        + "bit/s";
  }
}
