package org.stormtrace.study.result;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.stormtrace.base.text.Names;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.network.histogram.Delays;
import org.stormtrace.study.delay.DelayKind;
import org.stormtrace.study.engine.MatchResult;
import org.stormtrace.study.scheme.BuiltInSchemes;

/** The figures of delay and loss of one scheme in one match, by name. */
public final class DelayFigures {
  /** A figure of the packets that arrived. */
  record Time(String name, ToDoubleFunction<Delays> figure) {
    double of(Delays delays) {
      return figure.applyAsDouble(delays);
    }
  }

  /** In the order of the columns of {@code latency.csv}. */
  static final List<Time> TIMES =
      List.of(
          new Time("mean_ms", Delays::meanMs),
          new Time("p50_ms", delays -> delays.percentileMs(50)),
          new Time("p95_ms", delays -> delays.percentileMs(95)),
          new Time("p99_ms", delays -> delays.percentileMs(99)),
          new Time("max_ms", Delays::maxMs));

  /** The share of the packets that was lost. */
  public static final String LOSS = "loss";

  /** The mean delay less unicast's. */
  public static final String ADDED = "added_ms";

  /** Stored campaigns have these columns for each measure, so the list never changes. */
  private static final List<String> OF_EACH_MEASURE =
      Stream.concat(TIMES.stream().map(Time::name), Stream.of(LOSS, ADDED)).toList();

  private DelayFigures() {}

  /** Such as {@code down_p99_ms}. */
  public static String name(DelayKind measure, String figure) {
    return Names.of(measure) + "_" + figure;
  }

  /** The names of all figures of a scheme. */
  public static Stream<String> names() {
    return Stream.of(DelayKind.values())
        .flatMap(measure -> OF_EACH_MEASURE.stream().map(figure -> name(measure, figure)));
  }

  /** Empty if the scheme's packets were not followed. What no packet gives is NaN. */
  public static Map<String, Double> of(MatchResult result, String scheme) {
    Map<String, Double> figures = new LinkedHashMap<>();
    if (result.inTransit().containsKey(scheme)) {
      for (DelayKind measure : DelayKind.values()) {
        Delays delays = delays(result, scheme, measure);
        double unicastMs = delays(result, BuiltInSchemes.BASELINE, measure).meanMs();
        TIMES.forEach(time -> figures.put(name(measure, time.name()), time.of(delays)));
        figures.put(
            name(measure, LOSS),
            Numbers.round((double) delays.lost() / (double) delays.packets(), 9));
        figures.put(name(measure, ADDED), Numbers.round(delays.meanMs() - unicastMs, 6));
      }
    }
    return figures;
  }

  static Delays delays(MatchResult result, String scheme, DelayKind measure) {
    return Objects.requireNonNull(result.inTransit().get(scheme)).delays().of(measure);
  }
}
