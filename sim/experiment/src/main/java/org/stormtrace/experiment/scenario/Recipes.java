package org.stormtrace.experiment.scenario;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.stormtrace.base.plugin.PluginStamp;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Changes;
import org.stormtrace.base.settings.Changes.Change;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Json;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.store.ResultKind;
import org.stormtrace.bundle.store.Bundles;
import org.stormtrace.bundle.store.StoredBundle;
import org.stormtrace.runner.scenario.BackgroundModels;
import org.stormtrace.runner.scenario.ChosenSource;
import org.stormtrace.runner.scenario.Model;
import org.stormtrace.runner.scenario.ModelNames;
import org.stormtrace.runner.scenario.Settings;
import org.stormtrace.study.result.Recipe;
import org.stormtrace.traffic.MatchTrace;

/** Turns stored settings back into the flags that give them. */
public final class Recipes {
  /** Most eyes have no such limit, and then it need not be typed. */
  private static final String NO_MOVE = ",\"max_move_share\":null";

  private Recipes() {}

  /**
   * The recipe for a bundle's match. It needs the bundle's files only if the match has its own map,
   * model or background source, and it names no absolute path.
   */
  public static Recipe of(StoredBundle bundle) {
    return of(StoredScenario.of(bundle).completed(), bundle, bundle.plugins());
  }

  /** The same for a match with these settings, as a manifest has them. */
  public static Recipe of(Node scenario, MatchTrace match, List<PluginStamp> plugins) {
    String model = scenario.get("model").text();
    List<String> flags = new ArrayList<>();
    Collections.addAll(flags, "--seed", Long.toString(match.seed()), "--model", model);
    Node others = scenario.without("seed", "model", "matches", "first_match", "background");
    flags.addAll(changes(others, Settings.DEFAULTS));
    for (Node source : scenario.get("background").items()) {
      Collections.addAll(flags, "--background", spec(source));
    }
    boolean needsFiles =
        !Model.isBuiltIn(model)
            || !scenario.get("map").text().equals(Settings.BUILT_IN_MAP)
            || flags.contains(ChosenSource.FITTED)
            || flags.contains(ChosenSource.CUSTOM);
    if (needsFiles) {
      flags.clear();
      flags.addAll(List.of("--config", Bundles.folderName(match.index()) + "/" + Bundles.MANIFEST));
    }
    flags.addAll(pluginFlags(plugins));
    return new Recipe(match.seed(), model, match.index(), 1, List.copyOf(flags));
  }

  /** The recipes that a {@code study.json} lists, with today's names of their models. */
  public static List<Recipe> listedIn(Node study) {
    return listedIn(study, ModelNames.in(study));
  }

  /** The recipes of a study, or of one of its scenarios. */
  public static List<Recipe> listedIn(Node summary, ModelNames names) {
    return summary.get("recipes").items().stream().map(recipe -> stored(recipe, names)).toList();
  }

  /** The settings that a recipe's flags give; empty if they are in a file of its bundles. */
  public static Optional<Node> settingsOf(Recipe recipe) {
    List<String> flags = recipe.flags();
    List<Node> changes = new ArrayList<>();
    List<String> sources = new ArrayList<>();
    for (int at = 0; at + 1 < flags.size(); at += 2) {
      String[] assignment = flags.get(at + 1).split("=", 2);
      if (flags.get(at).equals("--set") && assignment.length == 2) {
        changes.add(Documents.setting("recipe", assignment[0], assignment[1]));
      } else if (flags.get(at).equals("--background")) {
        sources.add(flags.get(at + 1));
      }
    }
    changes.add(Documents.plainList("recipe", "background", sources));
    return Optional.of(Node.merge(Documents.of(Settings.DEFAULTS), changes))
        .filter(unused -> !flags.contains("--config"));
  }

  /** Reads key by key, so that old studies still open when {@link Recipe} gains a key. */
  private static Recipe stored(Node recipe, ModelNames names) {
    List<String> flags = new ArrayList<>(Binder.readList(recipe.get("flags"), String.class));
    int model = flags.indexOf("--model") + 1;
    if (model > 0 && model < flags.size()) {
      flags.set(model, names.current(flags.get(model)));
    }
    return new Recipe(
        Binder.readLong(recipe.get("seed")),
        names.current(recipe.get("model").text()),
        Binder.readInt(recipe.get("first_match")),
        Binder.readInt(recipe.get("matches")),
        List.copyOf(flags));
  }

  /** A flag for each jar that holds some of these plug-ins. */
  public static List<String> pluginFlags(List<PluginStamp> plugins) {
    return plugins.stream()
        .map(Recipes::jarName)
        .distinct()
        .flatMap(jar -> Stream.of("--plugin", jar))
        .toList();
  }

  /** A result records only a jar's checksum, so commands call the jar after that. */
  public static String jarName(PluginStamp plugin) {
    return "plugin-" + plugin.shortChecksum() + ".jar";
  }

  /** A source of a built-in model as {@code --background} takes it. */
  public static String spec(Node source) {
    String model = source.get("model").text();
    if (model.equals(ChosenSource.FITTED) || model.equals(ChosenSource.CUSTOM)) {
      return model;
    }
    Node defaults = Documents.of(BackgroundModels.resolve(model, List.of()).source());
    List<String> changes =
        Changes.of(source.without("model"), defaults).stream().map(Change::assignment).toList();
    return changes.isEmpty() ? model : model + ":" + String.join(",", changes);
  }

  /** A {@code --set} flag for each setting that is not as in {@code defaults}. */
  public static List<String> changes(Node settings, Record defaults) {
    return setFlags(Changes.of(settings, Documents.of(defaults)));
  }

  private static List<String> setFlags(List<Change> changes) {
    return changes.stream()
        .flatMap(change -> Stream.of("--set", change.assignment().replace(NO_MOVE, "")))
        .toList();
  }

  /**
   * The flags that give a campaign's scenario; empty if only its file can.
   *
   * @param scenario as {@link StoredScenario#completed} gives it
   */
  public static Optional<List<String>> campaignFlags(Node scenario) {
    if (Json.compact(scenario).contains("\"" + ResultKind.CAMPAIGN.copiesFolder())) {
      return Optional.empty();
    }
    Set<String> swept = new HashSet<>();
    scenario.get("sweep").items().forEach(point -> swept.addAll(point.entries().keySet()));
    Node defaults = Documents.of(ScenarioFile.defaults(ScenarioFile.Sections.DEFAULTS));
    List<Change> fixed =
        Changes.of(scenario, defaults).stream().filter(set -> !swept.contains(set.key())).toList();
    // A list cannot be both set by a flag and swept in one of its items.
    boolean isInConflict =
        fixed.stream()
            .anyMatch(set -> swept.stream().anyMatch(key -> key.startsWith(set.key() + ".")));
    return isInConflict ? Optional.empty() : Optional.of(setFlags(fixed));
  }
}
