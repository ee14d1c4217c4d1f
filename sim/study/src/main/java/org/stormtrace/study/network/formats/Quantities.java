package org.stormtrace.study.network.formats;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.text.Names;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.base.text.Rates;
import org.stormtrace.study.network.formats.TopologyBuilder.Value;
import org.stormtrace.study.queue.Capacity;

/** Reads the numbers of a topology file, each with its unit and within its range. */
record Quantities(Path file) {
  /** The largest that IS-IS has room for; OSPF's are smaller. */
  private static final int MAX_METRIC = 16_777_215;

  private static final int MAX_DELAY_US = 10_000_000;
  private static final int MAX_LENGTH_KM = 1_000_000;
  private static final Pattern DELAY = Pattern.compile("(.{1,90}?) *+(ns|us|\u00b5s|\u03bcs|ms|s)");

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

  // ns-3 takes a bare number for seconds and tc for microseconds, while its writer may mean
  // neither.
  long delayUs(Value delay) {
    Matcher parts =
        DELAY.matcher(delay.text().equals("0") ? "0s" : delay.text().toLowerCase(Locale.ROOT));
    if (!parts.matches()) {
      throw fault(
          delay.line(),
          "delay: "
              + Names.quote(delay.text())
              + " needs a number and a unit (s, ms, us or ns), such as 10ms");
    }
    int power =
        switch (parts.group(2)) {
          case "s" -> 6;
          case "ms" -> 3;
          case "ns" -> -3;
          default -> 0;
        };
    BigDecimal delayUs =
        number("delay", new Value(parts.group(1), delay.line())).scaleByPowerOfTen(power);
    requireUpTo(MAX_DELAY_US, delayUs, "delay: must be from 0 to 10 s", delay);
    return delayUs.setScale(0, RoundingMode.HALF_UP).longValueExact();
  }

  double rateBps(Value value) {
    double bps;
    try {
      bps = Rates.parse(value.text()).doubleValue();
    } catch (BadInputException e) {
      throw fault(value.line(), "rate: " + e.getMessage());
    }
    Capacity.whyNoRate(Math.min(bps, Double.MAX_VALUE))
        .ifPresent(
            reason -> {
              throw fault(value.line(), "rate: " + reason);
            });
    return bps;
  }

  /** ns-3 marks a number of packets with a p. */
  int queuePackets(Value value) {
    BigDecimal packets =
        number("queue", new Value(value.text().replaceFirst("(?<=\\d)[pP]$", ""), value.line()));
    String rule =
        "queue: must be a whole number of packets from 0 to " + Capacity.MAX_QUEUE_PACKETS;
    requireUpTo(
        packets.stripTrailingZeros().scale() > 0 ? 0 : Capacity.MAX_QUEUE_PACKETS,
        packets,
        rule,
        value);
    return packets.intValueExact();
  }

  private void requireUpTo(int most, BigDecimal number, String rule, Value value) {
    if (number.signum() < 0 || number.compareTo(BigDecimal.valueOf(most)) > 0) {
      throw fault(value.line(), rule + ", not " + Names.quote(value.text()));
    }
  }
}
