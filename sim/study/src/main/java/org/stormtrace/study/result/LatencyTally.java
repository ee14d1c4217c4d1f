package org.stormtrace.study.result;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.stormtrace.base.text.Names;
import org.stormtrace.network.queue.DelaySummary;
import org.stormtrace.study.delay.DelayKind;
import org.stormtrace.study.delay.SchemeDelays;
import org.stormtrace.study.engine.MatchResult;

/** Sums up the delays in the matches of one scenario. */
public final class LatencyTally {
  private final Map<String, SchemeDelays> delays = new LinkedHashMap<>();
  private final Map<String, Long> linkBytes = new HashMap<>();

  public void add(MatchResult result) {
    result
        .inTransit()
        .forEach(
            (scheme, transit) -> {
              delays.computeIfAbsent(scheme, unused -> new SchemeDelays()).add(transit.delays());
              linkBytes.merge(scheme, transit.linkBytes(), Long::sum);
            });
  }

  /** {@code studied} names all of the study's schemes. */
  public LatencySummary summary(List<String> studied) {
    Map<String, LatencySummary.OfScheme> schemes = new LinkedHashMap<>();
    delays.forEach(
        (scheme, all) -> {
          Map<String, DelaySummary> measures = new LinkedHashMap<>();
          for (DelayKind measure : DelayKind.values()) {
            measures.put(Names.of(measure), DelaySummary.of(all.of(measure)));
          }
          schemes.put(
              scheme, new LatencySummary.OfScheme(linkBytes.getOrDefault(scheme, 0L), measures));
        });
    return new LatencySummary(
        DelaySummary.PERCENTS,
        schemes,
        studied.stream().filter(scheme -> !delays.containsKey(scheme)).toList());
  }
}
