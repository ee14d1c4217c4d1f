package org.stormtrace.study.engine;

import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.stream.LongStream;
import org.stormtrace.study.delay.PacketNetwork;
import org.stormtrace.study.delay.SchemeDelays;
import org.stormtrace.study.experience.MatchExperience;
import org.stormtrace.study.scheme.BuiltInSchemes;

/**
 * One match under each scheme.
 *
 * @param loads by the scheme's name, in the order of the results
 * @param spectatorBytes what unicast sends from the server to spectators and viewers
 * @param backgroundEgressBytes what the server sends for other games, in every scheme
 * @param viewSecondsBySize for each number of receivers, the seconds that all views together had it
 * @param inTransit by scheme, for those that give their packets, in a study of latency
 */
public record MatchResult(
    long seed,
    int match,
    Tree tree,
    Map<String, Load> loads,
    long spectatorBytes,
    long backgroundEgressBytes,
    SortedMap<Integer, Long> viewSecondsBySize,
    Map<String, InTransit> inTransit) {
  /** What a scheme's packets met with, and the links that hold what they carried. */
  public record InTransit(MatchExperience experience, PacketNetwork network) {
    public SchemeDelays delays() {
      return experience.pooled();
    }

    /** Over all links, both ways, without what was dropped. */
    public long linkBytes() {
      return LongStream.of(network.downBytes()).sum() + LongStream.of(network.upBytes()).sum();
    }
  }

  MatchResult with(Map<String, InTransit> delays) {
    return new MatchResult(
        seed, match, tree, loads, spectatorBytes, backgroundEgressBytes, viewSecondsBySize, delays);
  }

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
