package org.stormtrace.study.result;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.stormtrace.base.Check;
import org.stormtrace.base.settings.Since;
import org.stormtrace.base.text.Names;
import org.stormtrace.network.histogram.DelaySummary;
import org.stormtrace.study.delay.DelayKind;
import org.stormtrace.study.delay.SchemeDelays;
import org.stormtrace.study.experience.ClassSummary;
import org.stormtrace.study.scheme.BuiltInSchemes;

/**
 * The delays that a study found, over the packets of all matches of one scenario together.
 *
 * @param percents those at which each distribution's quantiles are given
 * @param bytesOnly the schemes that give no packets, and so have no delays
 */
public record LatencySummary(
    List<Double> percents, Map<String, OfScheme> schemes, List<String> bytesOnly) {
  public LatencySummary {
    Check.that(schemes.containsKey(BuiltInSchemes.BASELINE), "schemes", "does not list unicast");
    DelaySummary.checkPercents(percents);
    for (Map.Entry<String, OfScheme> scheme : schemes.entrySet()) {
      String key = "schemes." + scheme.getKey() + ".measures.";
      scheme
          .getValue()
          .measures
          .forEach((kind, delay) -> delay.checkQuantiles(key + kind, percents));
      scheme
          .getValue()
          .access
          .forEach(
              (name, own) -> {
                String ofClass = "schemes." + scheme.getKey() + ".access." + name;
                own.down().checkQuantiles(ofClass + ".down", percents);
                own.up().checkQuantiles(ofClass + ".up", percents);
                own.fight().checkQuantiles(ofClass + ".fight", percents);
              });
    }
  }

  /**
   * One scheme that gives its packets.
   *
   * @param linkBytes what all links carried in all matches; the study's own count if none is lost
   * @param measures by the name of each {@link DelayKind}
   * @param access what the players got, by the name of their access class
   */
  public record OfScheme(
      long linkBytes,
      Map<String, DelaySummary> measures,
      @Since(version = 4, before = "{}") Map<String, ClassSummary> access) {
    public OfScheme {
      for (DelayKind kind : DelayKind.values()) {
        Check.that(measures.containsKey(Names.of(kind)), "measures", "lacks " + Names.of(kind));
      }
    }

    static OfScheme of(long linkBytes, SchemeDelays delays, Map<String, ClassSummary> access) {
      Map<String, DelaySummary> measures = new LinkedHashMap<>();
      for (DelayKind measure : DelayKind.values()) {
        measures.put(Names.of(measure), DelaySummary.of(delays.of(measure)));
      }
      return new OfScheme(linkBytes, measures, access);
    }

    public DelaySummary of(DelayKind measure) {
      return Objects.requireNonNull(measures.get(Names.of(measure)));
    }
  }
}
