package org.stormtrace.network.formats;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.text.Names;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.base.text.Rates;
import org.stormtrace.network.formats.TopologyBuilder.Value;
import org.stormtrace.network.link.Capacity;
import org.stormtrace.network.topology.NetworkSettings;

/** Reads the numbers of a topology file, each with its unit and within its range. */
record Quantities(Path file, NetworkSettings settings) {
  /** The largest that IS-IS has room for; OSPF's are smaller. */
  private static final int MAX_METRIC = 16_777_215;

  private static final int MAX_DELAY_US = 10_000_000;
  private static final int MAX_LENGTH_KM = 1_000_000;
  private static final Pattern DELAY = Pattern.compile("(.{1,90}?) *+(ns|us|\u00b5s|\u03bcs|ms|s)");

  private static final Pattern ZERO = Pattern.compile("(?i)[0.]++ *+([mun]?s|%)?");
  private static final Pattern BINARY_RATE = Pattern.compile("(.{1,90}?) *+([KMGT])i(bit|b/s|B/s)");

  /** Whether a value has no unit. */
  static boolean isBare(Value value) {
    return value.text().matches("[+-]?[\\d.,]++([eE][+-]?\\d++)?");
  }

  static boolean isZero(Value value) {
    return ZERO.matcher(value.text()).matches();
  }

  /** Whether a value is a number with a unit of rate. */
  static boolean isRate(Value value) {
    return value.text().matches("(?i)[\\d.]++ *+[kmgt]?i?(bps|b/s|bits?(/s)?)");
  }

  BadInputException fault(int line, String cause) {
    return new BadInputException(file + ": line " + line + ": " + cause);
  }

  BigDecimal number(String what, Value value) {
    try {
      return Numbers.parse(value.text());
    } catch (BadInputException e) {
      throw fault(value.line(), what + ": " + e.getMessage());
    }
  }

  /** In millionths, so that sums tie exactly. */
  long metric(Value value) {
    BigDecimal metric = number("metric", value);
    requireUpTo(MAX_METRIC, metric, "metric: must be from 0 to " + MAX_METRIC, value);
    return metric.scaleByPowerOfTen(6).setScale(0, RoundingMode.HALF_UP).longValueExact();
  }

  double lengthKm(Value value) {
    BigDecimal km = number("dist", value);
    requireUpTo(MAX_LENGTH_KM, km, "dist: must be from 0 to " + MAX_LENGTH_KM + " km", value);
    return km.doubleValue();
  }

  /** {@code keyUnit} is the unit that the format gives a bare number, or empty. */
  long delayUs(Value stated, String keyUnit) {
    return timeUs("delay", stated, keyUnit);
  }

  private long timeUs(String what, Value stated, String keyUnit) {
    Value delay =
        isZero(stated)
            ? new Value("0s", stated.line())
            : withUnit(what, stated, keyUnit, settings.delayUnit(), "s, ms or us");
    Matcher parts = DELAY.matcher(delay.text().toLowerCase(Locale.ROOT));
    if (!parts.matches()) {
      throw fault(
          delay.line(),
          "%s: %s needs a number and a unit (s, ms, us or ns), such as 10ms"
              .formatted(what, Names.quote(delay.text())));
    }
    int power =
        switch (parts.group(2)) {
          case "s" -> 6;
          case "ms" -> 3;
          case "ns" -> -3;
          default -> 0;
        };
    BigDecimal delayUs =
        number(what, new Value(parts.group(1), delay.line())).scaleByPowerOfTen(power);
    requireUpTo(MAX_DELAY_US, delayUs, what + ": must be from 0 to 10 s", delay);
    return delayUs.setScale(0, RoundingMode.HALF_UP).longValueExact();
  }

  /**
   * ns-3 takes bare numbers for seconds and bit/s, and tc for microseconds, while a file's author
   * often means milliseconds and kbit/s. So no unit is assumed.
   */
  private Value withUnit(
      String what, Value value, String keyUnit, Optional<String> setUnit, String examples) {
    if (!isBare(value)) {
      return value;
    }
    BigDecimal unused = number(what, value);
    if (keyUnit.isEmpty() && setUnit.isEmpty()) {
      throw fault(
          value.line(),
          "%s: %s has no unit; set network.%s_unit to that of the file's bare numbers, such as %s%s"
              .formatted(
                  what,
                  Names.quote(value.text()),
                  what.equals("rate") ? what : "delay",
                  examples,
                  alsoForRates(what)));
    }
    return new Value(value.text() + (keyUnit.isEmpty() ? setUnit.get() : keyUnit), value.line());
  }

  /** Delays are read first, and a file with bare delays mostly has bare rates too. */
  private String alsoForRates(String what) {
    return what.equals("delay") && settings.rateUnit().isEmpty()
        ? "; for bare rates, set network.rate_unit"
        : "";
  }

  /** {@code keyUnit} is the unit that the format gives a bare number, or empty. */
  double rateBps(Value stated, String keyUnit) {
    Value rate = withUnit("rate", stated, keyUnit, settings.rateUnit(), "bps, kbps or Mbps");
    Matcher binary = BINARY_RATE.matcher(rate.text());
    double bps;
    try {
      bps =
          binary.matches()
              ? Math.scalb(
                  Rates.parse(binary.group(1) + binary.group(3)).doubleValue(),
                  10 * (1 + "KMGT".indexOf(binary.group(2))))
              : Rates.parse(rate.text()).doubleValue();
    } catch (BadInputException e) {
      throw fault(rate.line(), "rate: " + e.getMessage());
    }
    return inRange(bps, rate);
  }

  /** A share, or a percentage with its sign. */
  double loss(Value value) {
    boolean isPercent = value.text().endsWith("%");
    BigDecimal share =
        number("loss", new Value(value.text().replaceFirst(" *%$", ""), value.line()))
            .scaleByPowerOfTen(isPercent ? -2 : 0);
    requireUpTo(1, share, "loss: must be from 0 to " + (isPercent ? "100%" : "1"), value);
    return share.doubleValue();
  }

  /** A link's jitter, which is 0 if it states none. */
  long jitterUs(@Nullable Value jitter, String keyUnit) {
    return jitter == null ? 0 : timeUs("jitter", jitter, keyUnit);
  }

  double inRange(double bps, Value value) {
    Optional<String> reason = Capacity.whyNoRate(Math.min(bps, Double.MAX_VALUE));
    if (reason.isPresent()) {
      throw fault(value.line(), "rate: " + reason.get());
    }
    return bps;
  }

  /** ns-3 marks a number of packets with a p. */
  int queuePackets(Value value) {
    BigDecimal packets =
        number("queue", new Value(value.text().replaceFirst("(?<=\\d)[pP]$", ""), value.line()));
    String rule =
        "queue: must be a whole number of packets from 0 to " + Capacity.MAX_QUEUE_PACKETS;
    boolean isWhole = packets.stripTrailingZeros().scale() <= 0;
    requireUpTo(isWhole ? Capacity.MAX_QUEUE_PACKETS : 0, packets, rule, value);
    return packets.intValueExact();
  }

  private void requireUpTo(int most, BigDecimal number, String rule, Value value) {
    if (number.signum() < 0 || number.compareTo(BigDecimal.valueOf(most)) > 0) {
      throw fault(value.line(), rule + ", not " + Names.quote(value.text()));
    }
  }
}
