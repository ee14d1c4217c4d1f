package org.stormtrace.experiment.study;

import java.util.ArrayList;
import java.util.List;
import org.stormtrace.experiment.scenario.ScenarioIdentity;
import org.stormtrace.study.engine.Comparison;
import org.stormtrace.study.engine.MatchResult;
import org.stormtrace.study.result.Assumptions;
import org.stormtrace.study.result.LatencyTally;
import org.stormtrace.study.result.ScenarioSummary;
import org.stormtrace.study.result.Tally;
import org.stormtrace.study.scheme.StudySettings;

/** Sums up the matches of each scenario of a study, apart from those of the others. */
final class ScenarioTallies {
  private final StudiedBundles origins;
  private final boolean hasHostRates;
  private final List<Tally> bytes;
  private final List<LatencyTally> delays;

  ScenarioTallies(StudiedBundles origins, Comparison study) {
    this.origins = origins;
    hasHostRates = !study.network().hostRates().isEmpty();
    bytes = origins.scenarios().stream().map(unused -> new Tally(study)).toList();
    delays = origins.scenarios().stream().map(unused -> new LatencyTally()).toList();
  }

  void add(MatchResult result, int scenario) {
    bytes.get(scenario).add(result);
    delays.get(scenario).add(result);
  }

  /** Call it once, after the last match. */
  List<ScenarioSummary> summaries(StudySettings settings) {
    List<ScenarioIdentity> all = origins.identities();
    List<ScenarioSummary> summaries = new ArrayList<>();
    for (StudiedBundles.Group group : origins.scenarios()) {
      int number = summaries.size();
      Assumptions assumed = group.assumptions(settings);
      summaries.add(
          new ScenarioSummary(
              number,
              group.identity().labelAmong(all),
              group.identity().apartFrom(all),
              group.recipes(),
              hasHostRates ? assumed.withHostRates() : assumed,
              bytes.get(number).summary(group.tickHz()),
              settings.latency() ? delays.get(number).summary(settings.schemeNames()) : null));
    }
    return summaries;
  }
}
