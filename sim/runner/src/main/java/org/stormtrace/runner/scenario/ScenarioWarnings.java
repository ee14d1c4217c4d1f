package org.stormtrace.runner.scenario;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.stormtrace.base.Plugin;
import org.stormtrace.base.plugin.Contract;
import org.stormtrace.base.settings.SettingsUse;
import org.stormtrace.base.settings.UnusedSettings;
import org.stormtrace.base.text.Names;
import org.stormtrace.bundle.export.Format;
import org.stormtrace.bundle.export.pcap.PcapSettings;
import org.stormtrace.bundle.store.Output;
import org.stormtrace.world.EliminationRule;
import org.stormtrace.world.combat.BandedClock;
import org.stormtrace.world.combat.ClosestPairRule;
import org.stormtrace.world.engine.Setup;
import org.stormtrace.world.measured.MeasuredMovement;
import org.stormtrace.world.model.PaperWorld;
import org.stormtrace.world.plugin.CheckedBehaviour;
import org.stormtrace.world.storm.StormSettings;

/** Finds the parts of a scenario that its matches will not honour. Each warning is one line. */
public record ScenarioWarnings(ResolvedScenario scenario) {
  /** Which settings of the matches are read. The caller adds the plug-ins and its own settings. */
  public SettingsUse use() {
    Settings settings = scenario.settings();
    Setup world = scenario.strategies().world();
    EliminationRule rule = world.eliminationRule();
    boolean isFitted = scenario.model().movement() != null;
    SettingsUse run = new SettingsUse().settings(settings, Settings.DEFAULTS);
    run.component("paper", PaperWorld.class, !isFitted, names -> underModel());
    if (!isFitted && world.behaviour() instanceof CheckedBehaviour) {
      // The paper's speed is also a plug-in's limit.
      run.alwaysReads("movement.speed_m_per_s");
    }
    add(run, Strategies.BEHAVIOUR, settings.behaviour(), world.behaviour());
    add(run, Strategies.RULE, Optional.of(rule.name()), rule);
    add(run, Strategies.POLICY, settings.spectators().policy(), world.spectatorPolicy());
    add(run, Strategies.TRAFFIC, settings.traffic().model(), scenario.strategies().traffic());
    run.component(
        "waits",
        BandedClock.class,
        rule instanceof ClosestPairRule pairs && pairs.clock() instanceof BandedClock,
        names ->
            rule instanceof ClosestPairRule ? underModel() : with(Strategies.RULE, rule.name()));
    return withCaptures(run, settings.output());
  }

  /** Adds the one format that has settings. */
  public static SettingsUse withCaptures(SettingsUse run, Output output) {
    boolean isInUse = output.formats().contains(Format.PCAP);
    return run.section("pcap", output.pcap(), PcapSettings.DEFAULTS)
        .component("pcap", "pcap", isInUse, names -> "without the format pcap");
  }

  private void add(SettingsUse run, Contract<?> contract, Optional<String> chosen, Plugin inUse) {
    SettingsUse.Absence absence =
        names -> chosen.map(name -> with(contract, name)).orElseGet(this::underModel);
    contract.builtIn().forEach(other -> run.component(other.name(), other.type(), false, absence));
    run.component(inUse.name(), inUse.getClass(), true, absence);
  }

  private static String with(Contract<?> contract, String name) {
    return "with the " + contract.noun() + " '" + name + "'";
  }

  private String underModel() {
    return "under " + Names.quote(scenario.settings().model()) + ", since it is the paper model's";
  }

  /** The warnings that a reader of the results must know of. */
  public List<String> ofPacing() {
    return Pacing.warnings(scenario);
  }

  /** The warnings of pacing, and of items in lists and parts of a model that have no effect. */
  public List<String> ofParts(UnusedSettings unused) {
    Settings settings = scenario.settings();
    List<String> warnings = new ArrayList<>();
    boolean isGiven =
        unused.isFlagged("format") || !settings.format().equals(Settings.DEFAULTS.format());
    for (Format format : settings.format()) {
      if (isGiven && settings.only() != Settings.Only.ALL && !format.holdsMovement()) {
        String subject = "format " + Names.of(format);
        warnings.add(unused.warning("format", subject, "while only is 'movement'"));
      }
    }
    EliminationRule rule = scenario.strategies().world().eliminationRule();
    if (!rule.stormHurts()) {
      for (int eye : settings.storm().eyesWithOwnDamage().toArray()) {
        String key = "storm.eyes." + eye + ".damage_per_s";
        warnings.add(unused.warning(key, key, with(Strategies.RULE, rule.name())));
      }
    }
    if (settings.stormSource() == Settings.StormSource.SCENARIO
        && scenario.model().storm().isEmpty()) {
      warnings.add(
          unused.warning(
              "storm_source",
              "storm_source",
              "under " + Names.quote(settings.model()) + ", which has no storm of its own"));
    }
    List<StormSettings.Stage> eyes = scenario.strategies().world().storm().eyes();
    if (scenario.model().storm().filter(own -> !own.eyes().equals(eyes)).isPresent()) {
      warnings.add(
          "the scenario's storm.eyes replace the model's own, under which its fights were fitted,"
              + " so the matches will thin out at another pace than the real ones");
    }
    warnings.addAll(ofPacing());
    if (hasSitesOfOtherMap()) {
      warnings.add(
          "the model's landing sites have no effect, since they were not fitted on this map;"
              + " players land by the map's heat. To use the sites, give the pack of the real"
              + " matches' map both to the fit and to this run");
    }
    return warnings;
  }

  private boolean hasSitesOfOtherMap() {
    MeasuredMovement fitted = scenario.model().movement();
    // The built-in model's sites are meant for the built-in map only, so they need no warning.
    return fitted != null
        && !fitted.landing().sites().isEmpty()
        && fitted.sitesOn(scenario.strategies().world().map()).isEmpty()
        && !fitted.landing().equals(Objects.requireNonNull(Model.measured().movement()).landing());
  }
}
