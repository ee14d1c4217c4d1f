package org.stormtrace.study.result;

import java.util.LinkedHashMap;
import java.util.Map;
import org.stormtrace.base.text.Names;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.study.engine.MatchResult;

/** All figures of one match, by the names of a campaign's columns. */
public final class Figures {
  private Figures() {}

  /** The column of a scheme's figure, such as {@code ndn_push_link_bytes}. */
  public static String column(String scheme, String figure) {
    return scheme.replace('-', '_') + "_" + figure;
  }

  /** Each is rounded so that it reads back from a table as the same number. */
  public static Map<String, Double> of(MatchResult result) {
    Map<String, Double> figures = new LinkedHashMap<>();
    figures.put("duration_s", (double) result.durationS());
    figures.put("mean_group_size", Numbers.round(result.meanGroupSize(), 6));
    figures.put("largest_group_size", (double) result.viewSecondsBySize().lastKey());
    for (String scheme : result.loads().keySet()) {
      of(result, scheme).forEach((name, value) -> figures.put(column(scheme, name), value));
    }
    return figures;
  }

  /** The figures of one scheme, by their names without the scheme's. */
  public static Map<String, Double> of(MatchResult result, String scheme) {
    Map<String, Double> figures = new LinkedHashMap<>();
    for (Metric metric : Metric.values()) {
      figures.put(Names.of(metric), metric.of(result, scheme));
    }
    figures.putAll(DelayFigures.of(result, scheme));
    figures.putAll(ClassFigures.of(result, scheme));
    return figures;
  }
}
