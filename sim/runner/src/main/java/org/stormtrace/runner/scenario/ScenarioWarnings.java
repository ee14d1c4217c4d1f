package org.stormtrace.runner.scenario;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.stormtrace.base.io.Product;
import org.stormtrace.base.plugin.PluginStamp;
import org.stormtrace.base.settings.Changes;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Json;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.text.Names;
import org.stormtrace.traffic.paper.PaperTraffic;
import org.stormtrace.world.combat.BandedClock;
import org.stormtrace.world.combat.ClosestPairRule;
import org.stormtrace.world.paper.LegBehaviour;

/** Finds what a user asked for that a run will not honour. Each warning is one line. */
public final class ScenarioWarnings {
  private static final String LEG_KEYS =
      "movement\\.((min|max)_leg_s|max_deviation_deg|rest_share)";

  private ScenarioWarnings() {}

  /** The settings that were changed, but that the model or a chosen strategy does not read. */
  public static List<String> idleSettings(ResolvedScenario scenario) {
    // Comparing all settings takes time that the commonest run need not spend.
    if (scenario.model().equals(Model.PAPER)
        && Slot.ALL.stream().allMatch(slot -> slot.chosen().apply(scenario.settings()).isEmpty())) {
      return List.of();
    }
    return Changes.of(Documents.of(scenario.settings()), Settings.DEFAULTS).stream()
        .map(Changes.Change::key)
        .flatMap(key -> whyIdle(key, scenario).map(why -> key + why).stream())
        .toList();
  }

  private static Optional<String> whyIdle(String key, ResolvedScenario scenario) {
    String underModel =
        " is the paper model's, and has no effect under "
            + Names.quote(scenario.settings().model());
    if (key.equals("movement.landing_ratio")) {
      return Optional.of(underModel).filter(why -> scenario.model().movement() != null);
    }
    return Slot.ALL.stream()
        .filter(slot -> !key.equals(slot.key()) && key.matches(unreadKeys(slot, scenario)))
        .findFirst()
        .map(
            slot ->
                slot.chosen()
                    .apply(scenario.settings())
                    .map(name -> " has no effect with the " + slot.kind() + " '" + name + "'")
                    .orElse(underModel));
  }

  /** A pattern for the keys that the strategy in a slot leaves unread. */
  private static String unreadKeys(Slot<?> slot, ResolvedScenario scenario) {
    Strategies chosen = scenario.strategies();
    boolean isPlugin = chosen.stamps().stream().anyMatch(stamp -> stamp.kind().equals(slot.kind()));
    if (slot.equals(Slot.BEHAVIOUR) && isPlugin) {
      // The paper's speed is still the limit, unless a fitted one is.
      return scenario.model().movement() == null ? "movement\\.(?!speed).*" : "movement\\..*";
    }
    if (slot.equals(Slot.BEHAVIOUR)) {
      return chosen.world().behaviour() instanceof LegBehaviour
          ? ""
          : LEG_KEYS + "|movement\\.speed_m_per_s";
    }
    if (slot.equals(Slot.RULE)) {
      return !(chosen.world().eliminationRule() instanceof ClosestPairRule rule)
          ? "eliminations\\..*"
          : rule.clock() instanceof BandedClock ? "" : "eliminations\\.waits.*";
    }
    if (slot.equals(Slot.POLICY)) {
      return isPlugin ? "spectators\\..*" : "";
    }
    return chosen.traffic() instanceof PaperTraffic ? "" : "traffic\\.(?!encounter_s).*";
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
    document
        .find("sweep")
        .filter(sweep -> !sweep.isNull() && !Json.compact(sweep).matches("\\[]|\\{}"))
        .ifPresent(
            sweep ->
                warnings.add(
                    sweep.place() + ": the sweep is passed over; only 'campaign' runs it"));
    warnings.addAll(idleSettings(scenario));
    return warnings;
  }

  private static boolean isRebuilt(PluginStamp stored, PluginStamp now) {
    return stored.kind().equals(now.kind())
        && stored.name().equals(now.name())
        && !stored.sha256().equals(now.sha256());
  }
}
