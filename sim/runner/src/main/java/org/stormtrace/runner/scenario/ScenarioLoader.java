package org.stormtrace.runner.scenario;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Node;
import org.stormtrace.bundle.store.Bundles;
import org.stormtrace.bundle.store.ManifestChecks;
import org.stormtrace.bundle.store.StoredBundle;
import org.stormtrace.mapdata.pack.MapPack;

/** Resolves a scenario from the defaults, then a file, then flags. */
public final class ScenarioLoader {
  /**
   * The sections of a scenario file that other code binds, and that are not in {@link Settings}.
   */
  private static final String[] OTHER_SECTIONS = {
    Plugins.SECTION, "study", "sweep", "break_even", "fleet"
  };

  private ScenarioLoader() {}

  /** Each of {@code flags} is a {@link Documents#setting}; later ones win. */
  public static ResolvedScenario load(@Nullable Path file, List<Node> flags, Plugins plugins) {
    return load(ScenarioInput.read(file, flags), plugins);
  }

  public static ResolvedScenario load(ScenarioInput given, Plugins plugins) {
    ScenarioInput input = given.ofMatches();
    Node merged = Node.merge(StormChoice.withoutSavedDefaults(input.settings()), input.flags());
    // Changes to the storm apply to the model's own, so they are bound once that is known.
    String modelName = bind(merged.hasKeys() ? merged.without("storm") : merged).model();
    Path modelBase = input.baseOf("model");
    if (modelBase != null && input.isManifest() && modelName.equals(Bundles.MODEL)) {
      ManifestChecks.checkModel(modelBase, input.written());
    }
    Model model =
        merged.find("model").map(node -> Model.named(node, modelBase)).orElse(Model.PAPER);
    Settings settings =
        StormChoice.overlay(merged.without(OTHER_SECTIONS), Settings.DEFAULTS, model);
    Path mapBase = input.baseOf("map");
    MapPack map =
        merged.find("map").map(node -> readMap(node, mapBase)).orElseGet(MapPack::builtIn);
    if (input.isManifest() && !input.isFlagged("map")) {
      ManifestChecks.checkMap(input.written(), map);
    }
    boolean sourcesAreFlags =
        input.flags().stream()
            .flatMap(flag -> flag.find("background").stream())
            .anyMatch(list -> list.isList() || list.isText());
    List<ChosenSource> sources = readSources(settings, sourcesAreFlags ? null : input.file());
    return new ResolvedScenario(settings, model, map, sources, input.configure(plugins), merged);
  }

  /** Refuses a bundle that could not be made again, unless that takes code of the user's own. */
  public static void checkLoads(StoredBundle bundle) {
    Predicate<Node> isCustom = source -> source.get("model").text().equals(ChosenSource.CUSTOM);
    if (bundle.plugins().isEmpty()
        && bundle.scenario().get("background").items().stream().noneMatch(isCustom)) {
      ResolvedScenario unused =
          load(bundle.folder().resolve(Bundles.MANIFEST), List.of(), Plugins.NONE);
    }
  }

  /** The settings of the matches in a scenario, without the files that they name. */
  public static Settings bind(Node scenario) {
    return Binder.overlay(
        scenario.hasKeys() ? scenario.without(OTHER_SECTIONS) : scenario, Settings.DEFAULTS);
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
    // A renamed copy of the built-in pack must give the same manifest as the pack itself.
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
