package org.stormtrace.experiment.study;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.io.Product;
import org.stormtrace.base.io.TextFiles;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.settings.SettingsUse;
import org.stormtrace.base.store.ResultStore;
import org.stormtrace.base.store.StoredFolder;
import org.stormtrace.experiment.scenario.FormerDefaults;
import org.stormtrace.experiment.scenario.ScenarioFile;
import org.stormtrace.network.access.AccessClass;
import org.stormtrace.network.access.LastMile;
import org.stormtrace.network.access.TraceFiles;
import org.stormtrace.network.load.NetworkFiles;
import org.stormtrace.network.load.Networks;
import org.stormtrace.network.topology.NetworkSettings;
import org.stormtrace.runner.scenario.ScenarioInput;
import org.stormtrace.runner.scenario.ScenarioLoader;
import org.stormtrace.runner.scenario.Settings;
import org.stormtrace.study.engine.Comparison;
import org.stormtrace.study.result.ClassFigures;
import org.stormtrace.study.result.StudyFile;
import org.stormtrace.study.result.StudyFormat;
import org.stormtrace.study.scheme.StudySettings;

/** A study as a settings file and flags give it, with its network loaded and its schemes found. */
public record StudyPlan(ScenarioInput input, Comparison study, NetworkFiles files) {
  private static final String SECTION = StudySettings.SECTION;
  private static final String TOPOLOGY = "study.network.topology";
  private static final String ACCESS = "study.access.";
  private static final String WEIGHTS = "study.network.weights";

  /** Reads a scenario or a result's index. Each of {@code flags} is a {@link Documents#setting}. */
  public static StudyPlan load(@Nullable Path file, List<Node> flags, Plugins plugins) {
    ScenarioInput input = ScenarioInput.read(file, flags);
    Node document = input.written();
    if (file == null || document.find("files").isEmpty()) {
      ScenarioFile.checkSections(document);
      Settings unused = ScenarioLoader.bind(document);
      return load(input, plugins);
    }
    Product.checkFormatVersion(
        file, Binder.readInt(document.get("format_version")), StudyFormat.NEWEST.version());
    StudyPlan plan =
        load(input.withSettings(FormerDefaults.filledIn(settingsIn(document))), plugins);
    plan.inputs()
        .forEach(
            (key, copy) -> {
              if (!input.isFlagged(key)) {
                StoredFolder.checkCopy(file, document, copy);
              }
            });
    return plan;
  }

  /** The files that the settings name, by dotted key. */
  private Map<String, Path> inputs() {
    Map<String, Path> inputs = new LinkedHashMap<>();
    files.topology().ifPresent(path -> inputs.put(TOPOLOGY, path));
    files.weights().ifPresent(path -> inputs.put(WEIGHTS, path));
    for (int at = 0; at < study.lastMiles().size(); at++) {
      String ofClass = ACCESS + at + ".";
      study.lastMiles().get(at).files().forEach((key, path) -> inputs.put(ofClass + key, path));
    }
    return inputs;
  }

  /** Only a study keeps its settings at the top level of its index. */
  private static Node settingsIn(Node index) {
    Node own = index.without(Plugins.SECTION);
    return index
        .find("scenario")
        .or(() -> index.find(StudyFile.PLUGIN_SETTINGS).map(set -> own.with(Plugins.SECTION, set)))
        .orElse(own);
  }

  public static StudyPlan load(ScenarioInput input, Plugins plugins) {
    Node merged = input.merged();
    StudySettings settings = bind(merged);
    ClassFigures.checkNames(
        settings.access(), cause -> merged.get(SECTION).get("access").error(cause));
    NetworkFiles files =
        NetworkFiles.of(settings.network(), input.baseOf(TOPOLOGY), input.baseOf(WEIGHTS));
    Comparison study =
        Comparison.of(
            settings,
            Networks.load(settings.network(), files, settings.latency()),
            LastMile.load(settings.access(), key -> input.baseOf(ACCESS + key)),
            input.configure(plugins),
            cause -> merged.get(SECTION).get("schemes").error(cause));
    return new StudyPlan(input, study, files);
  }

  /** The study's settings in a scenario. */
  public static StudySettings bind(Node scenario) {
    StudySettings defaults = StudySettings.DEFAULTS;
    return scenario.find(SECTION).map(own -> Binder.overlay(own, defaults)).orElse(defaults);
  }

  /** Adds the study's settings, and the components that read them, to a run. */
  SettingsUse addTo(SettingsUse run) {
    study.addTo(run);
    return run.section(SECTION, FormerDefaults.asChosen(study.settings()), StudySettings.DEFAULTS);
  }

  /**
   * The settings that name copies of the network's files and of the traces.
   *
   * @param copier keeps a file's content, and gives the copy's path
   */
  StudySettings settingsWithCopies(BiFunction<Path, byte[], String> copier) {
    Map<Path, String> copies = new HashMap<>();
    Function<Path, String> copy =
        file ->
            copies.computeIfAbsent(
                ResultStore.identity(file),
                unused -> copier.apply(file, TextFiles.readBytes(file, TraceFiles.MAX_BYTES)));
    Map<String, Object> paths =
        Map.of(
            "topology",
            files.topology().map(copy).orElse(study.network().name()),
            "weights",
            files.weights().map(copy));
    List<AccessClass> access = new ArrayList<>();
    for (LastMile each : study.lastMiles()) {
      Map<String, Optional<String>> traces = new HashMap<>();
      each.files().forEach((key, file) -> traces.put(key, Optional.of(copy.apply(file))));
      access.add(Binder.with(each.settings(), traces));
    }
    NetworkSettings network = Binder.with(study.settings().network(), paths);
    return Binder.with(study.settings(), Map.of("network", network, "access", List.copyOf(access)));
  }
}
