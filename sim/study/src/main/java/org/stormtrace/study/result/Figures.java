package org.stormtrace.study.result;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.stormtrace.base.text.Names;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.study.scheme.Scheme;

/** The figures that a campaign keeps of each match, in the order of their columns. */
public record Figures(List<Scheme> schemes) {
  private static final List<String> OF_THE_MATCH =
      List.of("duration_s", "mean_group_size", "largest_group_size");

  public static String name(Scheme scheme, Metric metric) {
    return Names.of(scheme) + "_" + Names.of(metric);
  }

  public List<String> names() {
    return Stream.concat(
            OF_THE_MATCH.stream(),
            schemes.stream()
                .flatMap(scheme -> Stream.of(Metric.values()).map(metric -> name(scheme, metric))))
        .toList();
  }

  /** Each survives being written as text. Those of a scheme that was not studied are NaN. */
  public double[] of(MatchResult result) {
    return DoubleStream.concat(
            DoubleStream.of(
                result.load(Scheme.UNICAST).durationS(),
                Numbers.round(result.meanGroupSize(), 6),
                result.viewSecondsBySize().lastKey()),
            schemes.stream()
                .flatMapToDouble(
                    scheme ->
                        Stream.of(Metric.values())
                            .mapToDouble(
                                metric ->
                                    result.loads().containsKey(scheme)
                                        ? metric.of(result, scheme)
                                        : Double.NaN)))
        .toArray();
  }
}
