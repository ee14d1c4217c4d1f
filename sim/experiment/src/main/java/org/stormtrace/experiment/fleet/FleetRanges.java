package org.stormtrace.experiment.fleet;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.base.text.Rates;
import org.stormtrace.experiment.fleet.load.Range;

/**
 * How far a fleet's figures can be trusted.
 *
 * <p>For the link's figures, a fleet with k times the load is assumed to behave as this fleet does
 * on a link with 1/k of the rate. The queues run again on a small sample, at the least and the
 * greatest k of the load's ranges, and the needed rate is multiplied by the same factors. These
 * ranges are wider than necessary where single bursts cause the delay, as on a lightly used link. A
 * sample's intervals follow from the differences between windows of similar load.
 *
 * @param seeds the ranges that hold the figures of another seed, at least 19 times in 20. They
 *     cover the starts, the pool and any sample
 * @param sample the 95% intervals of this fleet's own figures, if the queues followed only a sample
 *     of its packets
 */
public record FleetRanges(Ways seeds, Optional<Ways> sample) {
  /** A figure that has a range. Its name in lower case is its key. */
  enum Figure {
    MEAN_BPS("mean load", Rates::text),
    PEAK_BPS("peak load", Rates::text),
    UTILISATION("link used (%)", share -> digits(100 * share)),
    OVERLOADED_S("overloaded (s)", seconds -> Numbers.fixed(seconds, 0)),
    MEAN_MS("mean delay (ms)", FleetRanges::digits),
    P50_MS("median delay (ms)", FleetRanges::digits),
    P95_MS("95% delay (ms)", FleetRanges::digits),
    P99_MS("99% delay (ms)", FleetRanges::digits),
    LOSS("lost (%)", share -> digits(100 * share)),
    NEEDED_BPS("needed rate", Rates::text);

    private final String label;

    @SuppressWarnings("ImmutableEnumChecker") // A pure function.
    private final DoubleFunction<String> text;

    Figure(String label, DoubleFunction<String> text) {
      this.label = label;
      this.text = text;
    }

    String key() {
      return name().toLowerCase(Locale.ROOT);
    }

    private String inWords(@Nullable Range range) {
      if (range == null || Double.isNaN(range.low())) {
        return "not known";
      }
      return text.apply(range.low())
          + (Double.isNaN(range.high()) ? " or more" : " to " + text.apply(range.high()));
    }
  }

  /** The ranges of each direction, by their figures' keys. */
  public record Ways(Map<String, Range> egress, Map<String, Range> ingress) {
    private List<List<String>> rows() {
      List<List<String>> rows = new ArrayList<>();
      rows.add(List.of("", "egress", "ingress"));
      for (Figure figure : Figure.values()) {
        Range out = egress.get(figure.key());
        Range in = ingress.get(figure.key());
        if (out != null || in != null) {
          rows.add(List.of(figure.label, figure.inWords(out), figure.inWords(in)));
        }
      }
      return rows;
    }
  }

  /** The rows of a table for each kind of range, by its heading. */
  public Map<String, List<List<String>>> tables() {
    Map<String, List<List<String>>> tables = new LinkedHashMap<>();
    String ofSample = "The queues followed a sample. All packets of this fleet would give (95%)";
    sample.ifPresent(ways -> tables.put(ofSample, ways.rows()));
    tables.put("Another seed gives, 19 times in 20 or more", seeds.rows());
    return tables;
  }

  /** Whether the link may be overloaded with another seed. */
  boolean mayOverload() {
    return List.of(seeds.egress, seeds.ingress).stream()
        .map(way -> way.get(Figure.OVERLOADED_S.key()))
        .anyMatch(seconds -> seconds != null && seconds.high() > 0);
  }

  private static String digits(double value) {
    return Numbers.text(
        Numbers.round(new BigDecimal(value).round(new MathContext(4)).doubleValue(), 4));
  }
}
