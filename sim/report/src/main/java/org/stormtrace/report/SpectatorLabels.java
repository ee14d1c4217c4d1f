package org.stormtrace.report;

import java.util.Optional;
import org.stormtrace.base.plugin.PluginStamp;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.bundle.store.StoredBundle;
import org.stormtrace.runner.scenario.ScenarioLoader;
import org.stormtrace.runner.scenario.Strategies;
import org.stormtrace.world.spectators.SpectatorSettings;

/**
 * What the lines of the server's charts are called.
 *
 * @param simulated the bundle's own traffic
 * @param cutShort the same with every spectator's stay cut short; none if no stay can be longer
 */
record SpectatorLabels(String simulated, Optional<String> cutShort) {
  static SpectatorLabels of(StoredBundle bundle, int limitS) {
    for (PluginStamp stamp : bundle.plugins()) {
      if (stamp.kind().equals(Strategies.POLICY.noun())) {
        return new SpectatorLabels(
            "spectators by '" + stamp.name() + "'", Optional.of(leaving("within", limitS)));
      }
    }
    SpectatorSettings settings = ScenarioLoader.bind(bundle.scenario()).spectators();
    if (settings.allStay()) {
      return new SpectatorLabels("spectators stay", Optional.of(leaving("after", limitS)));
    }
    int medianS = settings.leaveAfterS().getAsInt();
    boolean isSpread = settings.leaveSpread() > 0 && medianS > 0;
    boolean someStay = settings.stayShare() > 0;
    return new SpectatorLabels(
        leaving("after", medianS)
            + (isSpread ? " (median)" : "")
            + (someStay ? ", " + Numbers.percent(settings.stayShare()) + " stay" : ""),
        isSpread || someStay || medianS > limitS
            ? Optional.of(leaving(isSpread || medianS < limitS ? "within" : "after", limitS))
            : Optional.empty());
  }

  private static String leaving(String when, int seconds) {
    return "spectators leave " + when + " " + seconds + " s";
  }
}
