package org.stormtrace.study.result;

import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import org.stormtrace.study.engine.Load;
import org.stormtrace.study.engine.Tree;
import org.stormtrace.study.scheme.Scheme;

/**
 * One match under each scheme.
 *
 * @param spectatorBytes what unicast sends from the server to spectators
 * @param viewSecondsBySize for each number of receivers, the seconds that all views together had it
 */
public record MatchResult(
    long seed,
    int match,
    Tree tree,
    Map<Scheme, Load> loads,
    long spectatorBytes,
    SortedMap<Integer, Long> viewSecondsBySize) {
  public Load load(Scheme scheme) {
    return Objects.requireNonNull(loads.get(scheme), "the scheme was not studied");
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
