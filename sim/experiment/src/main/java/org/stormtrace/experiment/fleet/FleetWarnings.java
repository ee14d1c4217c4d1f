package org.stormtrace.experiment.fleet;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Idle;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.text.Names;
import org.stormtrace.experiment.scenario.FleetSettings;
import org.stormtrace.experiment.scenario.Stamps;
import org.stormtrace.experiment.study.IdleStudySettings;
import org.stormtrace.runner.scenario.Purpose;
import org.stormtrace.runner.scenario.ResolvedScenario;
import org.stormtrace.runner.scenario.ScenarioWarnings;
import org.stormtrace.study.engine.Comparison;
import org.stormtrace.study.scheme.StudySettings;

/**
 * Finds what a fleet will not honour. Each warning is one line.
 *
 * @param typedStudy the section {@code study} as the user gave it
 */
record FleetWarnings(
    ResolvedScenario scenario, Comparison study, FleetSettings settings, StudySettings typedStudy) {
  /** {@code file} is the content of the file of settings. */
  List<String> withFlags(Node file, List<Node> flags) {
    List<String> warnings =
        new ArrayList<>(ScenarioWarnings.of(file, scenario, Purpose.FLEET, flags));
    warnings.addAll(Stamps.warnings(file, study.stamps()));
    Idle idle = new Idle(flags);
    warnings.addAll(
        idle.ofKey(
            "matches",
            scenario.settings().matches() != 1,
            Optional.of("in a fleet, which makes as many as fleet.pool says")));
    warnings.addAll(IdleStudySettings.inFleet(typedStudy, use(), whyNoLink(), flags));
    warnings.addAll(
        idle.inSection(
            FleetSettings.SECTION,
            FleetSettings.DEFAULTS,
            List.of(new Idle.Use(settings, this::whyIdle))));
    warnings.addAll(stored());
    return warnings.stream().distinct().toList();
  }

  /** Those that a reader of the results must know of. */
  List<String> stored() {
    List<String> warnings = new ArrayList<>(ScenarioWarnings.ofPacing(scenario));
    warnings.addAll(study.warnings());
    IdleStudySettings.otherTick(use()).ifPresent(warnings::add);
    if (settings.asksForQueues() && study.builtIn(settings.scheme()).isEmpty()) {
      warnings.add(
          "the scheme "
              + Names.quote(settings.scheme())
              + " gives only bytes, so the fleet has a load but no figures of delay or loss");
    }
    return warnings;
  }

  private IdleStudySettings.Use use() {
    return new IdleStudySettings.Use(study, Documents.of(scenario.settings()), scenario.tickHz());
  }

  private Optional<String> whyIdle(String key) {
    return whyNoLink().filter(unused -> key.matches("queue_ms|max_packets"));
  }

  private Optional<String> whyNoLink() {
    return Idle.when(
        !settings.asksForQueues(), "while fleet.link_bps and fleet.p99_bound_ms are null");
  }
}
