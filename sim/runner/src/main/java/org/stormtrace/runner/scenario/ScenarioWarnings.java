package org.stormtrace.runner.scenario;

import java.util.ArrayList;
import java.util.List;
import org.stormtrace.base.io.Product;
import org.stormtrace.base.plugin.PluginStamp;
import org.stormtrace.base.settings.Idle;
import org.stormtrace.base.settings.Json;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.store.IndexChecksum;
import org.stormtrace.base.text.Names;

/** Finds what a user asked for that a run will not honour. Each warning is one line. */
public final class ScenarioWarnings {
  private ScenarioWarnings() {}

  /** The given settings that the run does not read, or that its eliminations do not follow. */
  public static List<String> ofSettings(
      ResolvedScenario scenario, Purpose purpose, List<Node> flags) {
    Idle idle = new Idle(flags);
    List<String> warnings =
        new ArrayList<>(IdleOutput.warnings(scenario.settings(), purpose, idle));
    warnings.addAll(IdleSettings.warnings(scenario, purpose, idle));
    warnings.addAll(ofPacing(scenario));
    warnings.addAll(IdleLandingSites.warnings(scenario));
    return warnings;
  }

  /** A storm or a map that the eliminations do not follow. */
  public static List<String> ofPacing(ResolvedScenario scenario) {
    return Pacing.warnings(scenario);
  }

  /** An index may serve as a scenario file, and as one it may be edited. */
  public static List<String> ofEdits(Node document) {
    return IndexChecksum.differs(document)
        ? List.of(
            document.place()
                + ": damaged or edited, since it does not match its own checksum; its settings are"
                + " taken as they stand")
        : List.of();
  }

  /** What a scenario file or a manifest, and flags, ask that making its matches cannot honour. */
  public static List<String> of(
      Node document, ResolvedScenario scenario, Purpose purpose, List<Node> flags) {
    List<String> warnings = new ArrayList<>(ofEdits(document));
    document
        .find("product_version")
        .map(Node::text)
        .filter(release -> !Product.playsAlike(release))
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
    warnings.addAll(ofSettings(scenario, purpose, flags));
    return warnings;
  }

  private static boolean isRebuilt(PluginStamp stored, PluginStamp now) {
    return stored.kind().equals(now.kind())
        && stored.name().equals(now.name())
        && !stored.sha256().equals(now.sha256());
  }
}
