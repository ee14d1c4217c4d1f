package org.stormtrace.study.engine;

import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import org.stormtrace.study.scheme.BuiltInSchemes;

/**
 * One match under each scheme.
 *
 * @param loads by the scheme's name, in the order of the results
 * @param spectatorBytes what unicast sends from the server to spectators and viewers
 * @param backgroundEgressBytes what the server sends for other games, in every scheme
 * @param viewSecondsBySize for each number of receivers, the seconds that all views together had it
 */
public record MatchResult(
    long seed,
    int match,
    Tree tree,
    Map<String, Load> loads,
    long spectatorBytes,
    long backgroundEgressBytes,
    SortedMap<Integer, Long> viewSecondsBySize) {
  public Load load(String scheme) {
    return Objects.requireNonNull(loads.get(scheme), "the scheme was not studied");
  }

  public int durationS() {
    return load(BuiltInSchemes.BASELINE).durationS();
  }

  /** The receivers of a view, over all seconds of all views. */
  public double meanGroupSize() {
    return (double)
            viewSecondsBySize.entrySet().stream()
                .mapToLong(size -> size.getKey() * size.getValue())
                .sum()
        / viewSecondsBySize.values().stream().mapToLong(Long::longValue).sum();
  }
}
