package org.stormtrace.runner.write;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.base.settings.Node;
import org.stormtrace.runner.Scenarios;
import org.stormtrace.runner.scenario.ScenarioLoader;

/** Small runs for the tests of what is written. */
final class ShortRuns {
  private ShortRuns() {}

  /** Simulates six players for about two minutes. Each further setting is {@code key=value}. */
  static Path simulate(Path out, String... settings) {
    List<Node> all =
        new ArrayList<>(
            Scenarios.flags(
                "seed=7",
                "players=6",
                "storm.eyes=[{wait_s: 5, shrink_s: 5, diameter_share: 0.1}]",
                "eliminations.closed_mean_wait_s=0.3"));
    all.addAll(Scenarios.flags(settings));
    Simulation.run(ScenarioLoader.load(null, all, Plugins.NONE), out, false, 2, share -> {});
    return out;
  }
}
