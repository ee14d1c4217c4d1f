package org.stormtrace.network.formats;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The speed that a link's label names, such as OC-192, 2 x 10GE or 155 Mbps.
 *
 * @param rateBps empty if the label names a range, a bound or several speeds
 */
record SpeedLabel(Optional<Double> rateBps) {
  private static final double OC_1_BPS = 51.84e6;

  /** The line rates of the plesiochronous carriers, and of Ethernets that have a name. */
  private static final Map<String, Double> NAMED_BPS =
      Map.ofEntries(
          Map.entry("ds0", 64e3),
          Map.entry("t1", 1.544e6),
          Map.entry("ds1", 1.544e6),
          Map.entry("t3", 44.736e6),
          Map.entry("ds3", 44.736e6),
          Map.entry("e1", 2.048e6),
          Map.entry("e3", 34.368e6),
          Map.entry("fe", 1e8),
          Map.entry("fastethernet", 1e8),
          Map.entry("ge", 1e9),
          Map.entry("gbe", 1e9),
          Map.entry("gige", 1e9),
          Map.entry("gigabitethernet", 1e9));

  /** Letter case matters where a lower-case spelling is an id (e1), a length (10m) or bytes. */
  private static final Pattern SPEED =
      Pattern.compile(
          """
          (?x)(?<![\\p{Alnum}.])(?:(?<times>[1-9]\\d{0,2})\\h?[xX*\\u00d7]\\h?)?
          (?: (?i:(?<hierarchy>OC|STS|STM)[-\\h]?(?<level>[1-9]\\d{0,3})c?)
            | (?<number>\\d{1,12}(?:\\.\\d{1,6})?)[-\\h]?
              (?<unit>[kKmMgGtT]?(?:bps|b/s(?:ec)?|(?i:bits?(?:/s(?:ec)?)?))
                | (?i:GE|GbE|Gig-?E?|(?:giga|mega|kilo)bits?(?:\\h?Ethernet)?) | [KMG]b? | k)
            | (?<name>[TE]-?[13]|FE|GE|(?i:DS-?[013]|GbE|Gig-?E|(?:Fast|Gigabit)\\h?Ethernet)))
          (?![\\p{Alnum}]|/s)
          """);

  /** What shows that a label is about speed, though no speed could be read from it. */
  private static final Pattern HINT =
      Pattern.compile(
          "(?i:bps|b/s|(?<![a-z])[kmgt]?i?bits?\\b|gigabit|\\b(OC|STM|STS|DS|OTU|ODU)[-\\h]?\\d|\\d[gm]?base|\\d\\h?[kmg]b\\b)"
              + "|\\b[TE]-?\\d\\b");

  /** Beside a speed, any other number or any of these words makes it a bound or one of several. */
  private static final Pattern QUALIFIER =
      Pattern.compile(
          "(?i)[\\d<>\\u2264\\u2265+*\\u00d7]|\\b(up"
              + " ?to|than|least|over|under|above|below|or|max|min|multiple|several|dual|double|two|n?"
              + " ?x)\\b");

  private static final Pattern TIME_OR_LENGTH =
      Pattern.compile("(?i)\\d[\\d.]{0,18} ?([mu\\u00b5\\u03bc]s|km)\\b");

  /** A carrier's name and its rounded rate, as in "STM-64 (10 Gbps)", are one speed. */
  private static final double ROUNDING = 1.05;

  /** Empty for a label that says nothing of speed, such as "Lit Fibre". */
  static Optional<SpeedLabel> of(String label) {
    String text = TIME_OR_LENGTH.matcher(label).replaceAll(" ");
    List<Double> speedsBps = new ArrayList<>();
    Matcher speed = SPEED.matcher(text);
    while (speed.find()) {
      speedsBps.add(
          Integer.parseInt(Objects.requireNonNullElse(speed.group("times"), "1")) * bps(speed));
    }
    String rest = speed.replaceAll(" ");
    if (HINT.matcher(rest).find()) {
      return Optional.of(new SpeedLabel(Optional.empty()));
    }
    if (speedsBps.isEmpty()) {
      return Optional.empty();
    }
    double leastBps = Collections.min(speedsBps);
    boolean isClear =
        !QUALIFIER.matcher(rest).find() && Collections.max(speedsBps) <= ROUNDING * leastBps;
    return Optional.of(new SpeedLabel(isClear ? Optional.of(leastBps) : Optional.empty()));
  }

  private static double bps(Matcher speed) {
    if (speed.group("hierarchy") != null) {
      int carriers = speed.group("hierarchy").equalsIgnoreCase("STM") ? 3 : 1;
      return carriers * Integer.parseInt(speed.group("level")) * OC_1_BPS;
    }
    if (speed.group("name") != null) {
      String name = speed.group("name").toLowerCase(Locale.ROOT).replaceAll("[-\\h]", "");
      return Objects.requireNonNull(NAMED_BPS.get(name));
    }
    int thousands = "bkmgt".indexOf(Character.toLowerCase(speed.group("unit").charAt(0)));
    return new BigDecimal(speed.group("number")).scaleByPowerOfTen(3 * thousands).doubleValue();
  }
}
