package org.stormtrace.runner.scenario;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.stormtrace.base.settings.Changes;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.text.Names;
import org.stormtrace.traffic.TrafficModel;
import org.stormtrace.traffic.engine.CheckedTraffic;
import org.stormtrace.traffic.measured.FittedTraffic;
import org.stormtrace.traffic.paper.PaperTraffic;
import org.stormtrace.world.EliminationRule;
import org.stormtrace.world.combat.BandedClock;
import org.stormtrace.world.combat.ClosestPairRule;
import org.stormtrace.world.fights.FightRule;
import org.stormtrace.world.paper.LegBehaviour;
import org.stormtrace.world.storm.StormSettings;

/**
 * Finds the settings that were changed, but that nothing in the run reads. Each section has a
 * method that gives the words to follow such a key, and nothing for a key that is read.
 */
final class IdleSettings {
  private static final String LEG_KEYS =
      "movement\\.((min|max)_leg_s|max_deviation_deg|rest_share|speed_m_per_s)";
  private static final String NO_PACKETS = "only is 'movement'";

  private final ResolvedScenario scenario;
  private final Settings settings;
  private final EliminationRule rule;
  private final List<String> warnings = new ArrayList<>();

  private IdleSettings(ResolvedScenario scenario) {
    this.scenario = scenario;
    this.settings = scenario.settings();
    this.rule = scenario.strategies().world().eliminationRule();
  }

  static List<String> warnings(ResolvedScenario scenario) {
    return new IdleSettings(scenario).find();
  }

  private List<String> find() {
    Settings usual = Settings.DEFAULTS;
    if (!settings.background().isEmpty() && !hasPackets()) {
      warnings.add("background has no effect while " + NO_PACKETS);
    }
    if (!Objects.equals(settings.storm(), usual.storm())) {
      checkDamage();
    }
    check("movement", settings.movement(), usual.movement(), this::movement);
    check("eliminations", settings.eliminations(), usual.eliminations(), this::eliminations);
    check("fights", settings.fights(), usual.fights(), this::fights);
    check("spectators", settings.spectators(), usual.spectators(), this::spectators);
    check("traffic", settings.traffic(), usual.traffic(), this::traffic);
    return warnings;
  }

  private void check(
      String section, Record given, Record usual, Function<String, Optional<String>> whyIdle) {
    // Comparing key by key takes time that a section which was left alone need not cost.
    if (Objects.equals(given, usual)) {
      return;
    }
    for (Changes.Change change : Changes.of(Documents.of(given), usual)) {
      String key = section + "." + change.key();
      whyIdle.apply(key).ifPresent(why -> warnings.add(key + why));
    }
  }

  private void checkDamage() {
    List<StormSettings.Stage> eyes = settings.storm().eyes();
    List<StormSettings.Stage> usual = withUsualDamage(eyes);
    List<String> keys = new ArrayList<>();
    for (int eye = 0; eye < eyes.size(); eye++) {
      if (!eyes.get(eye).equals(usual.get(eye))) {
        keys.add("storm.eyes." + eye + ".damage_per_s");
      }
    }
    if (!keys.isEmpty() && !rule.stormHurts()) {
      keys.forEach(key -> warnings.add(key + withRule()));
    }
  }

  private static List<StormSettings.Stage> withUsualDamage(List<StormSettings.Stage> eyes) {
    List<StormSettings.Stage> leftOut =
        eyes.stream()
            .map(eye -> new StormSettings.Stage(eye.waitS(), eye.shrinkS(), eye.diameterShare()))
            .toList();
    return new StormSettings(0, 0, 0, leftOut).eyes();
  }

  private Optional<String> movement(String key) {
    boolean isFitted = scenario.model().movement() != null;
    if (key.equals("movement.landing_ratio")) {
      return when(isFitted, underModel());
    }
    if (isPlugin(Slot.BEHAVIOUR)) {
      // The paper's speed is still the limit, unless a fitted one is.
      return when(isFitted || !key.equals("movement.speed_m_per_s"), with(Slot.BEHAVIOUR));
    }
    boolean walksLegs = scenario.strategies().world().behaviour() instanceof LegBehaviour;
    return when(!walksLegs && key.matches(LEG_KEYS), with(Slot.BEHAVIOUR));
  }

  private Optional<String> eliminations(String key) {
    if (rule instanceof ClosestPairRule pairs) {
      boolean isBanded = pairs.clock() instanceof BandedClock;
      return when(!isBanded && key.startsWith("eliminations.waits"), underModel());
    }
    return when(!key.equals(Slot.RULE.key()), withRule());
  }

  private Optional<String> fights(String key) {
    if (!(rule instanceof FightRule)) {
      return Optional.of(withRule());
    }
    return during(key.equals("fights.revive_s") && settings.teamSize() == 1, "team_size is 1");
  }

  private Optional<String> spectators(String key) {
    return isPlugin(Slot.POLICY)
        ? when(!key.equals(Slot.POLICY.key()), with(Slot.POLICY))
        : settings.spectators().whyIdle(key);
  }

  private Optional<String> traffic(String key) {
    if (!hasPackets()) {
      return during(true, NO_PACKETS);
    }
    TrafficModel model = scenario.strategies().traffic();
    boolean isPapers = model instanceof PaperTraffic;
    Optional<String> unlessBuiltIn =
        when(!isPapers && !(model instanceof FittedTraffic), with(Slot.TRAFFIC));
    Optional<String> unlessPapers = when(!isPapers, with(Slot.TRAFFIC));
    return switch (key) {
      case "traffic.model" -> Optional.empty();
      case "traffic.encounter_s" -> when(rule instanceof FightRule, withRule());
      case "traffic.tick_hz" -> unlessBuiltIn;
      case "traffic.keep_bytes_per" ->
          unlessBuiltIn.or(
              () -> during(settings.traffic().tickHz().isEmpty(), "traffic.tick_hz is null"));
      case "traffic.fanout_gap_us" ->
          when(
              model instanceof CheckedTraffic plugin && plugin.fanoutGapUs().isEmpty(),
              with(Slot.TRAFFIC));
      case "traffic.anomaly_mean_gap_s", "traffic.down_packets_per_s.sd" ->
          unlessPapers.or(
              () -> during(settings.traffic().anomalyS() == 0, "traffic.anomaly_s is 0"));
      default -> unlessPapers;
    };
  }

  private boolean hasPackets() {
    return settings.only() == Settings.Only.ALL;
  }

  private boolean isPlugin(Slot<?> slot) {
    return scenario.stamps().stream().anyMatch(stamp -> stamp.kind().equals(slot.kind()));
  }

  /** Blames the strategy that the user named or, if none was, the model. */
  private String with(Slot<?> slot) {
    return slot.chosen().apply(settings).map(name -> with(slot, name)).orElseGet(this::underModel);
  }

  private static String with(Slot<?> slot, String name) {
    return " has no effect with the " + slot.kind() + " '" + name + "'";
  }

  private String withRule() {
    return with(Slot.RULE, rule.name());
  }

  private String underModel() {
    return " is the paper model's, and has no effect under " + Names.quote(settings.model());
  }

  private static Optional<String> during(boolean isIdle, String cause) {
    return when(isIdle, " has no effect while " + cause);
  }

  private static Optional<String> when(boolean isIdle, String why) {
    return isIdle ? Optional.of(why) : Optional.empty();
  }
}
