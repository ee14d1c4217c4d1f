package org.stormtrace.runner.scenario;

import java.util.ArrayList;
import java.util.List;
import org.stormtrace.base.io.Product;
import org.stormtrace.base.plugin.PluginStamp;
import org.stormtrace.base.settings.Json;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.text.Names;

/** Finds what a user asked for that a run will not honour. Each warning is one line. */
public final class ScenarioWarnings {
  private ScenarioWarnings() {}

  /** The changed settings that the run does not read, or that its eliminations do not follow. */
  public static List<String> ofSettings(ResolvedScenario scenario) {
    List<String> warnings = new ArrayList<>(IdleSettings.warnings(scenario));
    warnings.addAll(Pacing.warnings(scenario));
    return warnings;
  }

  /** What a scenario file or a manifest holds that making its matches cannot honour. */
  public static List<String> of(Node document, ResolvedScenario scenario) {
    List<String> warnings = new ArrayList<>();
    document
        .find("product_version")
        .map(Node::text)
        .filter(release -> !release.equals(Product.VERSION))
        .ifPresent(
            release ->
                warnings.add(
                    "the manifest is of release "
                        + Names.quote(release)
                        + " and this is "
                        + Product.VERSION
                        + ", so the match may come out differently"));
    for (PluginStamp stored : PluginStamp.listedIn(document)) {
      if (scenario.stamps().stream().anyMatch(now -> isRebuilt(stored, now))) {
        warnings.add(
            "the "
                + stored.kind()
                + " '"
                + stored.name()
                + "' has another checksum than in the manifest, so the match may come out"
                + " differently");
      }
    }
    for (String section : List.of("sweep", "break_even")) {
      document
          .find(section)
          .filter(given -> !given.isNull() && !Json.compact(given).matches("\\[]|\\{}"))
          .map(
              given ->
                  given.place() + ": the " + section + " is passed over; only 'campaign' runs it")
          .ifPresent(warnings::add);
    }
    warnings.addAll(ofSettings(scenario));
    return warnings;
  }

  private static boolean isRebuilt(PluginStamp stored, PluginStamp now) {
    return stored.kind().equals(now.kind())
        && stored.name().equals(now.name())
        && !stored.sha256().equals(now.sha256());
  }
}
