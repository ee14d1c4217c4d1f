package org.stormtrace.live.result;

import java.nio.file.Path;
import java.util.List;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.Check;
import org.stormtrace.base.plugin.PluginStamp;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.bundle.store.Bundles;
import org.stormtrace.bundle.store.StoredBundle;
import org.stormtrace.experiment.scenario.Recipes;
import org.stormtrace.runner.scenario.PlayedMatch;
import org.stormtrace.runner.scenario.ResolvedScenario;
import org.stormtrace.runner.scenario.Settings;
import org.stormtrace.study.result.Recipe;
import org.stormtrace.traffic.MatchTrace;

/**
 * The match that a run plays, with how to make it again.
 *
 * @param place what a message calls it
 */
public record LiveMatch(MatchTrace trace, Recipe recipe, List<PluginStamp> plugins, String place) {
  /** A bundle, or a folder that holds one. */
  public static LiveMatch ofBundle(Path path) {
    List<Path> bundles = Bundles.find(path);
    if (bundles.size() > 1) {
      throw new BadInputException(
          "%s: holds %s bundles, and a run plays one; name it, as in %s"
              .formatted(path, bundles.size(), bundles.get(0)));
    }
    StoredBundle bundle = StoredBundle.open(bundles.get(0));
    bundle.checkHasPackets();
    return new LiveMatch(bundle, Recipes.of(bundle), bundle.plugins(), bundle.folder().toString());
  }

  /** A scenario's first match. */
  public static LiveMatch of(ResolvedScenario scenario) {
    Check.that(
        scenario.settings().only() == Settings.Only.ALL,
        "only",
        "a live run sends packets, so it cannot skip them");
    PlayedMatch match = scenario.simulate(scenario.settings().firstMatch());
    Recipe recipe =
        Recipes.of(Documents.of(match.provenance().scenario()), match, scenario.stamps());
    return new LiveMatch(match, recipe, scenario.stamps(), "the scenario's match");
  }
}
