package org.stormtrace.experiment.fleet;

import java.util.List;
import java.util.Map;
import org.stormtrace.base.plugin.PluginStamp;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Json;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.store.IndexHeader;
import org.stormtrace.base.store.ResultKind;
import org.stormtrace.experiment.scenario.Conditions;
import org.stormtrace.experiment.scenario.FleetSettings;
import org.stormtrace.study.result.Assumptions;

/**
 * {@code fleet.json}: what made a fleet, what it found, and its other files' checksums.
 *
 * @param warnings what a reader of the results must know, one line each
 */
public record FleetFile(
    Assumptions assumptions,
    List<String> warnings,
    FleetResults results,
    Node scenario,
    List<PluginStamp> plugins,
    Map<String, String> files) {
  public static final String NAME = ResultKind.FLEET.indexName();

  static FleetFile of(FleetPlan plan, FleetResults results, Map<String, String> files) {
    return new FleetFile(
        Conditions.of(plan.stored(), plan.study().settings(), plan.scenario().tickHz(), false),
        new FleetWarnings(plan).stored(),
        results,
        plan.stored(),
        plan.matches().stamps(),
        files);
  }

  public String text() {
    return IndexHeader.of(ResultKind.FLEET).text(Json.fields(this), files);
  }

  public FleetSettings settings() {
    return Binder.read(scenario.get(FleetSettings.SECTION), FleetSettings.class);
  }
}
