package org.stormtrace.runner.scenario;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.store.ResultStore;
import org.stormtrace.bundle.store.Bundles;
import org.stormtrace.bundle.store.ManifestChecks;
import org.stormtrace.mapdata.pack.MapPack;

/** Resolves a scenario from the defaults, then a file, then flags. */
public final class ScenarioLoader {

  private ScenarioLoader() {}

  /** Each of {@code flags} is a {@link Documents#setting}; later ones win. */
  public static ResolvedScenario load(@Nullable Path file, List<Node> flags, Plugins plugins) {
    return load(file == null ? Documents.empty("flags") : readDocument(file), file, flags, plugins);
  }

  /** As {@link #load(Path, List, Plugins)}, for a document that stands for the file's content. */
  public static ResolvedScenario load(
      Node document, @Nullable Path file, List<Node> flags, Plugins plugins) {
    boolean isManifest =
        file != null
            && document.find("format_version").isPresent()
            && document.find("files").isPresent();
    if (file != null && isManifest) {
      ManifestChecks.checkManifest(file, document);
    }
    // Merging first lets two settings that depend on each other change together.
    Node merged = Node.merge(isManifest ? scenarioIn(document) : document, flags);
    Settings settings = bind(merged);
    boolean modelIsFlag = sets(flags, "model");
    if (file != null && isManifest && !modelIsFlag && settings.model().equals(Bundles.MODEL)) {
      ManifestChecks.checkModel(file, document);
    }
    Model model =
        merged
            .find("model")
            .map(node -> Model.named(node, modelIsFlag ? null : file))
            .orElse(Model.PAPER);
    boolean mapIsFlag = sets(flags, "map");
    MapPack map =
        merged
            .find("map")
            .map(node -> readMap(node, mapIsFlag ? null : file))
            .orElseGet(MapPack::builtIn);
    if (isManifest && !mapIsFlag) {
      ManifestChecks.checkMap(document, map);
    }
    boolean sourcesAreFlags =
        flags.stream()
            .flatMap(flag -> flag.find("background").stream())
            .anyMatch(list -> list.isList() || list.isText());
    return new ResolvedScenario(
        settings,
        model,
        map,
        readSources(settings, sourcesAreFlags ? null : file),
        plugins,
        merged);
  }

  /**
   * Applies settings such as {@code background.0.players} to sources, however those were written.
   */
  public static ResolvedScenario changeSources(ResolvedScenario scenario, List<Node> changes) {
    if (changes.isEmpty()) {
      return scenario;
    }
    Node spelledOut =
        Documents.of(
            Map.of("background", scenario.sources().stream().map(ChosenSource::resolved).toList()));
    Settings settings = Binder.overlay(Node.merge(spelledOut, changes), scenario.settings());
    return scenario.withSources(settings, readSources(settings, null));
  }

  private static Node scenarioIn(Node manifest) {
    Node scenario = manifest.get("scenario");
    int version = Binder.readInt(manifest.get("format_version"));
    return scenario
        .find("model")
        .filter(Node::isText)
        .map(
            model ->
                scenario.merge(
                    Documents.plainSetting(
                        model.place(), "model", Model.currentName(model.text(), version))))
        .orElse(scenario);
  }

  private static boolean sets(List<Node> flags, String key) {
    return flags.stream().anyMatch(flag -> flag.find(key).isPresent());
  }

  public static Node readDocument(Path file) {
    ResultStore.recover(file.resolveSibling("."));
    Node document = Documents.read(file);
    if (document.isNull() && file.toFile().length() == 0) {
      throw new BadInputException(
          file + ": is empty; 'stormtrace config' prints a scenario to start from");
    }
    return document;
  }

  /** The settings of the matches. The other sections are checked, but do not reach a manifest. */
  public static Settings bind(Node document) {
    return Binder.overlay(
        document.hasKeys() ? document.without("study", "sweep", "break_even", "fleet") : document,
        Settings.DEFAULTS);
  }

  /** Refuses a stored scenario with a setting that no scenario could have. */
  public static void check(Node scenario) {
    Settings unused = bind(scenario);
  }

  /** Reads the pack that a setting names, relative to the file that holds it, if any. */
  static MapPack readMap(Node setting, @Nullable Path file) {
    if (setting.text().equalsIgnoreCase(Settings.BUILT_IN_MAP)) {
      return MapPack.builtIn();
    }
    Path folder = resolve(setting, setting.text(), file);
    if (!Files.exists(folder)) {
      throw setting.error("there is no map pack at " + folder);
    }
    MapPack pack = MapPack.read(folder);
    // A copy of the built-in pack under another name must give the same manifest as the pack
    // itself.
    return Bundles.carries(pack) ? pack : MapPack.builtIn();
  }

  static List<ChosenSource> readSources(Settings settings, @Nullable Path file) {
    return settings.background().stream()
        .map(item -> BackgroundModels.resolve((Node) item, file, List.of()))
        .toList();
  }

  /** A path that a setting gives, relative to the file that holds the setting, if any. */
  public static Path resolve(Node setting, String path, @Nullable Path file) {
    try {
      return file == null ? Path.of(path) : file.resolveSibling(path);
    } catch (InvalidPathException e) {
      throw setting.error("not a valid path: " + e.getReason());
    }
  }
}
