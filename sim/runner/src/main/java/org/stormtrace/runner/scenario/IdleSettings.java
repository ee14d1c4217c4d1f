package org.stormtrace.runner.scenario;

import static org.stormtrace.base.settings.Idle.when;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.stormtrace.base.settings.Idle;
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
 * Says which settings of a match are {@link Idle}. Each section has a method that gives the cause
 * for such a key, and nothing for a key that is read.
 */
final class IdleSettings {
  private static final String LEG_KEYS =
      "(min|max)_leg_s|max_deviation_deg|rest_share|speed_m_per_s";

  private final ResolvedScenario scenario;
  private final Settings settings;
  private final EliminationRule rule;
  private final Purpose purpose;
  private final Idle idle;
  private final List<String> warnings = new ArrayList<>();

  private IdleSettings(ResolvedScenario scenario, Purpose purpose, Idle idle) {
    this.scenario = scenario;
    this.settings = scenario.settings();
    this.rule = scenario.strategies().world().eliminationRule();
    this.purpose = purpose;
    this.idle = idle;
  }

  static List<String> warnings(ResolvedScenario scenario, Purpose purpose, Idle idle) {
    return new IdleSettings(scenario, purpose, idle).find();
  }

  private List<String> find() {
    Settings usual = Settings.DEFAULTS;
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
      String section, Record given, Record usual, Function<String, Optional<String>> why) {
    warnings.addAll(idle.inSection(section, usual, List.of(new Idle.Use(given, why))));
  }

  private void checkDamage() {
    List<StormSettings.Stage> eyes = settings.storm().eyes();
    List<StormSettings.Stage> usual = withUsualDamage(eyes);
    for (int eye = 0; eye < eyes.size(); eye++) {
      if (!eyes.get(eye).equals(usual.get(eye))) {
        String key = "storm.eyes." + eye + ".damage_per_s";
        warnings.addAll(idle.ofKey(key, true, when(!rule.stormHurts(), withRule())));
      }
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
    if (key.equals("landing_ratio")) {
      return when(isFitted, underModel());
    }
    if (isPlugin(Slot.BEHAVIOUR)) {
      // The paper's speed is still the limit, unless a fitted one is.
      return when(isFitted || !key.equals("speed_m_per_s"), with(Slot.BEHAVIOUR));
    }
    boolean walksLegs = scenario.strategies().world().behaviour() instanceof LegBehaviour;
    return when(!walksLegs && key.matches(LEG_KEYS), with(Slot.BEHAVIOUR));
  }

  private Optional<String> eliminations(String key) {
    if (rule instanceof ClosestPairRule pairs) {
      boolean isBanded = pairs.clock() instanceof BandedClock;
      return when(!isBanded && key.startsWith("waits"), underModel());
    }
    return when(!key.equals("rule"), withRule());
  }

  private Optional<String> fights(String key) {
    if (!(rule instanceof FightRule)) {
      return Optional.of(withRule());
    }
    return when(key.equals("revive_s") && settings.teamSize() == 1, "while team_size is 1");
  }

  private Optional<String> spectators(String key) {
    if (purpose == Purpose.WATCHING) {
      return Optional.of(IdleOutput.WATCHING);
    }
    // A preset names all three keys, and those that it leaves at their defaults are no mistake.
    boolean isDefault = settings.spectators().equals(Settings.DEFAULTS.spectators());
    return isPlugin(Slot.POLICY)
        ? when(!key.equals("policy"), with(Slot.POLICY))
        : settings.spectators().whyIdle(key).filter(unused -> !isDefault);
  }

  private Optional<String> traffic(String key) {
    if (purpose == Purpose.WATCHING) {
      return Optional.of(IdleOutput.WATCHING);
    }
    if (settings.only() != Settings.Only.ALL) {
      return Optional.of(IdleOutput.NO_PACKETS);
    }
    TrafficModel model = scenario.strategies().traffic();
    boolean isPapers = model instanceof PaperTraffic;
    Optional<String> unlessBuiltIn =
        when(!isPapers && !(model instanceof FittedTraffic), with(Slot.TRAFFIC));
    Optional<String> unlessPapers = when(!isPapers, with(Slot.TRAFFIC));
    return switch (key) {
      case "model" -> Optional.empty();
      case "encounter_s" -> when(rule instanceof FightRule, withRule());
      case "tick_hz" -> unlessBuiltIn;
      case "keep_bytes_per" ->
          unlessBuiltIn.or(
              () -> when(settings.traffic().tickHz().isEmpty(), "while traffic.tick_hz is null"));
      case "fanout_gap_us" ->
          when(
              model instanceof CheckedTraffic plugin && plugin.fanoutGapUs().isEmpty(),
              with(Slot.TRAFFIC));
      case "anomaly_mean_gap_s", "down_packets_per_s.sd" ->
          unlessPapers.or(
              () -> when(settings.traffic().anomalyS() == 0, "while traffic.anomaly_s is 0"));
      default -> unlessPapers;
    };
  }

  private boolean isPlugin(Slot<?> slot) {
    return scenario.stamps().stream().anyMatch(stamp -> stamp.kind().equals(slot.kind()));
  }

  /** Blames the strategy that the user named or, if none was, the model. */
  private String with(Slot<?> slot) {
    return slot.chosen().apply(settings).map(name -> with(slot, name)).orElseGet(this::underModel);
  }

  private static String with(Slot<?> slot, String name) {
    return "with the " + slot.kind() + " '" + name + "'";
  }

  private String withRule() {
    return with(Slot.RULE, rule.name());
  }

  private String underModel() {
    return "under " + Names.quote(settings.model()) + ", since it is the paper model's";
  }
}
