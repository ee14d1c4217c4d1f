package org.stormtrace.experiment.fleet;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.stormtrace.base.settings.SettingsUse;
import org.stormtrace.base.settings.UnusedSettings;
import org.stormtrace.base.text.Names;
import org.stormtrace.experiment.scenario.FleetSettings;
import org.stormtrace.experiment.scenario.FormerDefaults;
import org.stormtrace.experiment.scenario.Purpose;
import org.stormtrace.experiment.scenario.ScenarioFile;
import org.stormtrace.experiment.study.StudyPlan;
import org.stormtrace.runner.scenario.ScenarioWarnings;
import org.stormtrace.study.scheme.StudySettings;

/** Finds what a fleet will not honour. Each warning is one line. */
public record FleetWarnings(FleetPlan plan) {
  /** All warnings, for the terminal. They name the flags. */
  public List<String> all() {
    UnusedSettings unused = new UnusedSettings(plan.input().flags());
    return Stream.of(
            ScenarioFile.warnings(plan.input(), plan.matches().stamps()),
            unused.in(List.of(use())),
            new ScenarioWarnings(plan.scenario()).ofParts(unused),
            plan.curve().map(curve -> curve.table().notes()).orElse(List.of()),
            stored(),
            plan.scenario().plugins().unused(plan.matches().stamps()))
        .flatMap(List::stream)
        .distinct()
        .toList();
  }

  /** The warnings that a reader of the results must know of. */
  List<String> stored() {
    List<String> warnings = new ArrayList<>(plan.matches().storedWarnings());
    plan.curve().ifPresent(curve -> warnings.addAll(curve.warnings()));
    if (plan.settings().asksForQueues() && plan.packetScheme().isEmpty()) {
      warnings.add(
          "the scheme "
              + Names.quote(plan.settings().scheme())
              + " gives only bytes, so the fleet has a load but no figures of delay or loss");
    }
    return warnings;
  }

  private SettingsUse use() {
    StudySettings asTyped = FormerDefaults.asChosen(StudyPlan.bind(plan.input().merged()));
    SettingsUse run =
        plan.matches()
            .use(Purpose.FLEET)
            .section(StudySettings.SECTION, asTyped, StudySettings.DEFAULTS)
            .section(FleetSettings.SECTION, plan.settings(), FleetSettings.DEFAULTS)
            .fact(FleetSettings.NO_CURVE, plan.curve().isEmpty())
            .fact(FleetSettings.NO_LINK, !plan.settings().asksForQueues())
            .neverReads("in a fleet, which makes as many as fleet.pool says", List.of("matches"))
            .neverReads("in a fleet, whose scheme is fleet.scheme", List.of("study.schemes"))
            .neverReads(
                "in a fleet, whose one link has fleet.link_bps and fleet.queue_ms",
                List.of(
                    "study.latency",
                    "study.access",
                    "study.stall_ms",
                    "study.timeline_players",
                    "study.network.server_bps",
                    "study.network.access_bps",
                    "study.network.default_bps",
                    "study.network.queue_packets"));
    String framing = "study.network.framing";
    return plan.settings().asksForQueues()
        ? run.alwaysReads(framing)
        : run.neverReads(FleetSettings.NO_LINK, List.of(framing));
  }
}
