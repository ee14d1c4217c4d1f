package org.stormtrace.experiment.study;

import java.util.ArrayList;
import java.util.List;
import org.stormtrace.experiment.scenario.Conditions;
import org.stormtrace.experiment.scenario.ScenarioIdentity;
import org.stormtrace.study.engine.Comparison;
import org.stormtrace.study.engine.MatchResult;
import org.stormtrace.study.result.ScenarioSummary;
import org.stormtrace.study.result.Tally;
import org.stormtrace.study.scheme.StudySettings;

/** Sums up the matches of each scenario of a study, apart from those of the others. */
final class ScenarioTallies {
  private final StudiedBundles studied;
  private final boolean hasHostRates;
  private final List<Tally> tallies;

  ScenarioTallies(StudiedBundles studied, Comparison study) {
    this.studied = studied;
    hasHostRates = !study.network().hostRates().isEmpty();
    tallies = studied.scenarios().stream().map(unused -> new Tally(study)).toList();
  }

  void add(MatchResult result, int scenario) {
    tallies.get(scenario).add(result);
  }

  /** Call it once, after the last match. */
  List<ScenarioSummary> summaries(StudySettings settings) {
    List<ScenarioIdentity> all = studied.identities();
    List<ScenarioSummary> summaries = new ArrayList<>();
    for (StudiedBundles.Group group : studied.scenarios()) {
      int number = summaries.size();

      summaries.add(
          new ScenarioSummary(
              number,
              group.identity().labelAmong(all),
              group.identity().apartFrom(all),
              group.recipes(),
              Conditions.of(group.settings(), settings, group.tickHz(), hasHostRates),
              tallies.get(number).summary(group.tickHz()),
              settings.latency() ? tallies.get(number).latency() : null));
    }
    return summaries;
  }
}
