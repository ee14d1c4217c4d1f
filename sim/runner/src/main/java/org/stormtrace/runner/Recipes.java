package org.stormtrace.runner;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.stormtrace.analysis.Recipe;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Json;
import org.stormtrace.base.settings.Node;
import org.stormtrace.bundle.Bundle;

/** Turns stored settings back into the flags that give them. */
public final class Recipes {
  /** A longer command is no use to a reader. */
  private static final int MAX_FLAGS_CHARS = 1500;

  private Recipes() {}

  /**
   * Needs no file, unless the match has a map or a model of its own. It names no path of this
   * machine.
   */
  public static Recipe of(Bundle bundle) {
    Node scenario = bundle.scenario();
    String model = scenario.get("model").text();
    List<String> flags =
        new ArrayList<>(List.of("--seed", Long.toString(bundle.seed()), "--model", model));
    flags.addAll(
        changes(scenario.without("seed", "model", "matches", "first_match"), Settings.DEFAULTS));
    if (!Model.isBuiltIn(model)
        || !scenario.get("map").text().equals(Settings.BUILT_IN_MAP)
        || String.join(" ", flags).length() > MAX_FLAGS_CHARS) {
      flags = List.of("--config", Bundle.folderName(bundle.index()) + "/" + Bundle.MANIFEST);
    }
    return new Recipe(bundle.seed(), model, bundle.index(), 1, List.copyOf(flags));
  }

  /** A {@code --set} flag for each setting that is not as in {@code defaults}. */
  public static List<String> changes(Node settings, Record defaults) {
    List<String> flags = new ArrayList<>();
    addChanges("", settings, Documents.parse("defaults.json", Json.compact(defaults)), flags);
    return flags;
  }

  private static void addChanges(String prefix, Node settings, Node defaults, List<String> flags) {
    settings
        .entries()
        .forEach(
            (key, value) -> {
              Optional<Node> usual = defaults.find(key);
              if (usual.isPresent() && !value.isText() && !value.isList() && !value.isNull()) {
                addChanges(prefix + key + ".", value, usual.get(), flags);
              } else if (usual.isEmpty()
                  || !Json.compact(value).equals(Json.compact(usual.get()))) {
                flags.addAll(
                    List.of(
                        "--set",
                        prefix
                            + key
                            + "="
                            + (value.isText() ? value.text() : Json.compact(value))));
              }
            });
  }
}
