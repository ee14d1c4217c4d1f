package org.stormtrace.report;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.stormtrace.base.io.TableReader;
import org.stormtrace.base.plugin.PluginStamp;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.store.ResultKind;
import org.stormtrace.base.store.StoredFolder;
import org.stormtrace.base.text.Shell;
import org.stormtrace.runner.scenario.Conditions;
import org.stormtrace.runner.scenario.Recipes;
import org.stormtrace.runner.study.Stamps;
import org.stormtrace.study.engine.Comparison;
import org.stormtrace.study.result.Assumptions;
import org.stormtrace.study.result.LatencySummary;
import org.stormtrace.study.result.Recipe;
import org.stormtrace.study.result.StudyFormat;
import org.stormtrace.study.result.StudyTables;
import org.stormtrace.study.scheme.BuiltInSchemes;
import org.stormtrace.study.scheme.StudySettings;

/** The content of a study's page. */
record StudyPage(
    int matches,
    boolean hasBackground,
    List<String> builtInSchemes,
    Node schemes,
    Node network,
    List<Egress> egress,
    Optional<LatencySummary> latency) {
  /**
   * One match's, by scheme and second. The seed is text, since a script's numbers cannot hold every
   * one.
   */
  record Egress(String match, String seed, Map<String, List<Long>> bytes) {}

  /** Those whose load over time the page holds. */
  private static final int MAX_MATCHES = 20;

  static Page of(Path folder) {
    StoredFolder stored = StoredFolder.open(ResultKind.STUDY, folder, StudyFormat.NEWEST.version());
    Node file = stored.manifest();
    List<Recipe> recipes = Recipes.listedIn(file);
    List<PluginStamp> plugins = Stamps.read(file);
    List<Node> sources = file.get("results").get("matches").items();
    int matches = sources.size();
    if (matches == 0 || recipes.isEmpty()) {
      throw file.error("lists no match, or no recipe for its matches");
    }
    StudyShape.check(
        StudyFormat.of(Binder.readInt(file.get("format_version"))),
        file.get("results").get("schemes"),
        file.get("network"));
    Map<String, String> facts = new LinkedHashMap<>();
    facts.put("Matches", Integer.toString(matches));
    facts.put("Seed", distinct(recipes, Recipe::seed));
    facts.put("Model", distinct(recipes, Recipe::model));
    facts.put("Players", distinct(sources, source -> source.get("players").text()));
    facts.put("Network", file.get("network").get("name").text());
    Assumptions assumptions = assumptions(file, recipes);
    facts.putAll(assumptions.labelled());
    return new Page(
        "Spectator study",
        facts,
        // Earlier releases stored only the network's.
        Page.warningsIn(file.find("warnings").isPresent() ? file : file.get("network")),
        plugins,
        commands(recipes, file.get("study"), plugins),
        "Made by stormtrace "
            + file.get("product_version").text()
            + "."
            + (recipes.stream().anyMatch(recipe -> recipe.flags().contains("--config"))
                ? " Run the commands in the folder of the study's bundles, which hold their own map"
                    + " or model."
                : "")
            + (stored.files().stream().noneMatch(name -> name.startsWith("topology/"))
                ? ""
                : " The commands need the study's folder 'topology' in the working directory.")
            + (matches > MAX_MATCHES
                ? " Egress over time is shown for the first " + MAX_MATCHES + " matches."
                : ""),
        "study",
        new StudyPage(
            matches,
            assumptions.hasBackground(),
            BuiltInSchemes.NAMES,
            file.get("results").get("schemes"),
            file.get("network"),
            egress(stored.verified(StudyTables.LOAD_FILE)),
            file.find("latency").filter(latency -> !latency.isNull()).map(StoredDelays::latency)));
  }

  /** Before format version 3 a study did not state them, but its recipes mostly tell. */
  private static Assumptions assumptions(Node file, List<Recipe> recipes) {
    Node study = file.get("study");
    return file.find("assumptions")
        .map(stated -> Binder.read(stated, Assumptions.class))
        .orElseGet(
            () ->
                Assumptions.ofAll(
                    recipes.stream()
                        .map(
                            recipe ->
                                Recipes.settingsOf(recipe)
                                    .map(
                                        scenario ->
                                            Conditions.of(scenario, study, OptionalDouble.empty()))
                                    .orElseGet(() -> Conditions.ofStudyAlone(study)))
                        .toList()));
  }

  private static <T> String distinct(List<T> all, Function<T, Object> fact) {
    return all.stream()
        .map(fact)
        .distinct()
        .map(Object::toString)
        .collect(Collectors.joining(", "));
  }

  private static List<String> commands(
      List<Recipe> recipes, Node settings, List<PluginStamp> plugins) {
    List<String> commands = new ArrayList<>();
    List<String> study = new ArrayList<>(List.of("study"));
    for (Recipe recipe : recipes) {
      String out = recipes.size() == 1 ? "runs" : "runs-" + (commands.size() + 1);
      commands.add(recipe.command(out));
      study.add(out);
    }
    study.addAll(Recipes.changes(settings, StudySettings.DEFAULTS));
    study.addAll(
        Recipes.pluginFlags(
            plugins.stream()
                .filter(stamp -> stamp.kind().equals(Comparison.PLUGIN_KIND))
                .toList()));
    study.addAll(List.of("--out", "again"));
    commands.add(Shell.command(study.toArray()));
    commands.add(Shell.command("report", "again"));
    return commands;
  }

  private static List<Egress> egress(Path file) {
    Map<List<String>, Egress> matches = new LinkedHashMap<>();
    try (TableReader table = TableReader.open(file, "match", "seed", "scheme", "egress_bytes")) {
      int match = table.column("match");
      int seed = table.column("seed");
      int scheme = table.column("scheme");
      int bytes = table.column("egress_bytes");
      while (table.next()) {
        List<String> name = List.of(table.text(match), table.text(seed));
        if (matches.size() == MAX_MATCHES && !matches.containsKey(name)) {
          break;
        }
        matches
            .computeIfAbsent(
                name, unused -> new Egress(name.get(0), name.get(1), new LinkedHashMap<>()))
            .bytes()
            .computeIfAbsent(table.text(scheme), unused -> new ArrayList<>())
            .add(table.wholeNumber(bytes, 0, Long.MAX_VALUE));
      }
    }
    return List.copyOf(matches.values());
  }
}
