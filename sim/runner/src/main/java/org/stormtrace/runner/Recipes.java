package org.stormtrace.runner;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.stormtrace.analysis.Recipe;
import org.stormtrace.base.settings.Changes;
import org.stormtrace.base.settings.Node;
import org.stormtrace.bundle.Bundle;

/** Turns stored settings back into the flags that give them. */
public final class Recipes {
  private Recipes() {}

  /**
   * Needs no file, unless the match has a map, model or background source of its own. It names no
   * path of this machine.
   */
  public static Recipe of(Bundle bundle) {
    Node scenario = bundle.scenario();
    String model = scenario.get("model").text();
    List<String> flags =
        new ArrayList<>(List.of("--seed", Long.toString(bundle.seed()), "--model", model));
    flags.addAll(
        changes(
            scenario.without("seed", "model", "matches", "first_match", "background"),
            Settings.DEFAULTS));
    scenario
        .get("background")
        .items()
        .forEach(source -> flags.addAll(List.of("--background", spec(source))));
    boolean needsFiles =
        !Model.isBuiltIn(model)
            || !scenario.get("map").text().equals(Settings.BUILT_IN_MAP)
            || flags.contains(ChosenSource.FITTED)
            || flags.contains(ChosenSource.CUSTOM);
    return new Recipe(
        bundle.seed(),
        model,
        bundle.index(),
        1,
        needsFiles
            ? List.of("--config", Bundle.folderName(bundle.index()) + "/" + Bundle.MANIFEST)
            : List.copyOf(flags));
  }

  private static String spec(Node source) {
    String model = source.get("model").text();
    if (model.equals(ChosenSource.FITTED) || model.equals(ChosenSource.CUSTOM)) {
      return model;
    }
    List<String> changes =
        Changes.of(
            source.without("model"), (Record) BackgroundModels.resolve(model, List.of()).source());
    return changes.isEmpty() ? model : model + ":" + String.join(",", changes);
  }

  /** A {@code --set} flag for each setting that is not as in {@code defaults}. */
  public static List<String> changes(Node settings, Record defaults) {
    return Changes.of(settings, defaults).stream()
        .flatMap(change -> Stream.of("--set", change))
        .toList();
  }
}
