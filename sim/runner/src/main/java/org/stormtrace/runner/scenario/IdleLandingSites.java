package org.stormtrace.runner.scenario;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.stormtrace.world.measured.MapSites;
import org.stormtrace.world.measured.MeasuredMovement;

/** Warns when a user's fitted landing sites do not apply on the scenario's map. */
final class IdleLandingSites {
  private IdleLandingSites() {}

  static List<String> warnings(ResolvedScenario scenario) {
    MeasuredMovement fitted = scenario.model().movement();
    // The built-in sites are meant to give way on any other map.
    if (fitted == null
        || fitted.landing().sites().isEmpty()
        || !MapSites.fitted(fitted, scenario.strategies().world().map()).isEmpty()
        || fitted.landing().equals(requireNonNull(Model.measured().movement()).landing())) {
      return List.of();
    }
    return List.of(
        "the model's landing sites have no effect, since they were not fitted on this map; players"
            + " land by the map's heat. To use the sites, give the pack of the real matches' map"
            + " both to the fit and to this run");
  }
}
