package org.stormtrace.study;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.text.Names;
import org.stormtrace.study.engine.MatchResult;
import org.stormtrace.study.result.Figures;

/** What each scheme costs in one match: that match's rows of {@code study.csv}. Immutable. */
public final class StudyResult {
  private final Map<String, Map<String, Double>> figuresByScheme = new LinkedHashMap<>();
  private final OptionalInt areaTickHz;

  StudyResult(MatchResult result, OptionalInt areaTickHz) {
    this.areaTickHz = areaTickHz;
    for (String scheme : result.loads().keySet()) {
      figuresByScheme.put(scheme, Collections.unmodifiableMap(Figures.of(result, scheme)));
    }
  }

  /** The schemes' names: {@code unicast}, the other built-in ones, and then your own. */
  public List<String> schemes() {
    return List.copyOf(figuresByScheme.keySet());
  }

  /**
   * A scheme's figures by column name, in the order of the columns. A saving is a share of
   * unicast's figure, and is NaN where that is 0. With the setting {@code latency}, a {@link
   * PacketScheme} also has figures such as {@code down_p99_ms}, by the names that a campaign gives
   * them.
   */
  public Map<String, Double> figures(String scheme) {
    return lookUp("scheme", scheme, figuresByScheme);
  }

  /** One figure, as in {@code figure("multicast", "egress_saving")}. */
  public double figure(String scheme, String column) {
    return lookUp("column", column, figures(scheme));
  }

  /** The updates of each player in a second in the area schemes; empty if none of them ran. */
  public OptionalInt areaTickHz() {
    return areaTickHz;
  }

  private static <T> T lookUp(String kind, String name, Map<String, T> values) {
    T value = values.get(name);
    if (value == null) {
      throw new BadInputException(Names.unknown(kind, name, values.keySet()));
    }
    return value;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof StudyResult result && figuresByScheme.equals(result.figuresByScheme);
  }

  @Override
  public int hashCode() {
    return figuresByScheme.hashCode();
  }

  @Override
  public String toString() {
    return figuresByScheme.toString();
  }
}
