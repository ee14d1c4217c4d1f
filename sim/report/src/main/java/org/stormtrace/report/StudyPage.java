package org.stormtrace.report;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.stormtrace.base.plugin.PluginStamp;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.store.ResultKind;
import org.stormtrace.base.store.StoredFolder;
import org.stormtrace.experiment.scenario.FormerDefaults;
import org.stormtrace.experiment.scenario.Recipes;
import org.stormtrace.study.result.Assumptions;
import org.stormtrace.study.result.DelayTables;
import org.stormtrace.study.result.LatencySummary;
import org.stormtrace.study.result.Recipe;
import org.stormtrace.study.result.StudyFile;
import org.stormtrace.study.result.StudyFormat;
import org.stormtrace.study.result.StudyTables;
import org.stormtrace.study.scheme.BuiltInSchemes;
import org.stormtrace.study.scheme.StudySettings;

/**
 * The content of a study's page, or of one scenario on it.
 *
 * @param playersShown says which players {@code players} has
 */
record StudyPage(
    int matches,
    boolean hasBackground,
    List<String> builtInSchemes,
    Map<String, String> schemeHelp,
    Node schemes,
    Optional<Node> network,
    List<MatchEgress> egress,
    Optional<LatencySummary> latency,
    List<PlayerDelays> players,
    String playersShown) {
  /** The content of the page of several scenarios. */
  record Several(List<Labelled> scenarios) {}

  /** One of several scenarios, with its own facts. */
  record Labelled(String label, Map<String, String> facts, StudyPage study) {}

  /** The page charts the load of about this many matches, and of at least one per scenario. */
  private static final int MAX_MATCHES = 20;

  /** The same for players' delays, which take far more room. */
  private static final int MAX_PLAYER_MATCHES = 4;

  static Page of(Path folder) {
    StoredFolder stored = StoredFolder.open(ResultKind.STUDY, folder);
    Node file = stored.manifest();
    StudyFormat format = StudyFormat.of(stored.formatVersion());
    List<StudyScenario> listed = StudyScenario.listedIn(file, format);
    List<StudyScenario> scenarios =
        format.poolsScenarios() ? PooledStudy.split(listed.get(0), stored, format) : listed;
    List<String> warnings = new ArrayList<>(stored.warnings());
    if (file.find("warnings").isEmpty()) {
      // Earlier releases stored only the network's warnings.
      file.at("network.warnings")
          .ifPresent(list -> warnings.addAll(Binder.readList(list, String.class)));
    }
    if (scenarios.size() > listed.size()) {
      warnings.add(0, PooledStudy.WARNING);
    }
    int shown = Math.max(1, MAX_MATCHES / scenarios.size());
    List<List<MatchEgress>> egress =
        MatchEgress.read(
            stored.verified(StudyTables.LOAD_FILE), scenarios, listed.size() > 1, shown);
    int followed = Math.max(1, MAX_PLAYER_MATCHES / scenarios.size());
    List<List<PlayerDelays>> players =
        stored.files().contains(DelayTables.TIMELINE_FILE)
            ? PlayerDelays.read(stored.verified(DelayTables.TIMELINE_FILE), scenarios, followed)
            : Collections.nCopies(scenarios.size(), List.of());
    String playersShown = playersShown(file, scenarios, followed);
    List<Labelled> parts =
        IntStream.range(0, scenarios.size())
            .mapToObj(
                number ->
                    part(
                        scenarios.get(number),
                        file,
                        egress.get(number),
                        players.get(number),
                        playersShown))
            .toList();
    List<Recipe> recipes = Recipes.listedIn(file);
    List<PluginStamp> plugins = PluginStamp.listedIn(file);
    boolean isOne = parts.size() == 1;
    String remark = remark(stored, format, recipes);
    if (scenarios.stream().anyMatch(scenario -> scenario.matches().size() > shown)) {
      remark += " Egress over time is shown for the first ";
      remark += (shown == 1 ? "match" : shown + " matches") + (isOne ? "." : " of each scenario.");
    }
    return new Page(
        isOne ? "Spectator study" : "Spectator study of " + parts.size() + " scenarios",
        facts(listed, file),
        warnings,
        plugins,
        commands(recipes, FormerDefaults.filledIn(file), plugins),
        remark,
        isOne ? "study" : "studies",
        isOne ? parts.get(0).study() : new Several(parts));
  }

  private static String playersShown(Node file, List<StudyScenario> scenarios, int matches) {
    int named = file.at("study.timeline_players").map(list -> list.items().size()).orElse(0);
    String who =
        named == 0
            ? "the longest survivor of each class"
            : (named > PlayerDelays.MAX_PLAYERS ? PlayerDelays.MAX_PLAYERS + " of " : "")
                + "the players in study.timeline_players";
    if (scenarios.stream().anyMatch(scenario -> scenario.matches().size() > matches)) {
      who += ", in the first " + (matches == 1 ? "match" : matches + " matches");
      who += scenarios.size() > 1 ? " of each scenario" : "";
      who += "; " + DelayTables.TIMELINE_FILE + " has every match";
    }
    return who + ".";
  }

  private static Labelled part(
      StudyScenario scenario,
      Node file,
      List<MatchEgress> egress,
      List<PlayerDelays> players,
      String playersShown) {
    return new Labelled(
        scenario.label(),
        facts(List.of(scenario), file),
        new StudyPage(
            scenario.matches().size(),
            scenario.assumptions().hasBackground(),
            BuiltInSchemes.NAMES,
            SchemeHelp.byName(),
            scenario.schemes(),
            scenario.network(),
            egress,
            scenario.latency(),
            players,
            playersShown));
  }

  private static Map<String, String> facts(List<StudyScenario> scenarios, Node file) {
    List<Recipe> recipes = scenarios.stream().flatMap(each -> each.recipes().stream()).toList();
    List<Node> matches = scenarios.stream().flatMap(each -> each.matches().stream()).toList();
    Map<String, String> facts = new LinkedHashMap<>();
    facts.put("Matches", Integer.toString(matches.size()));
    facts.put("Seed", distinct(recipes, Recipe::seed));
    facts.put("Model", distinct(recipes, Recipe::model));
    facts.put("Players", distinct(matches, match -> match.get("players").text()));
    facts.put("Network", file.get("network").get("name").text());
    facts.putAll(
        Assumptions.ofAll(scenarios.stream().map(StudyScenario::assumptions).toList()).labelled());
    return facts;
  }

  private static String remark(StoredFolder stored, StudyFormat format, List<Recipe> recipes) {
    long fromBundles = recipes.stream().filter(Recipe::needsItsBundle).count();
    String remark = "Made by stormtrace " + stored.release() + ".";
    if (fromBundles > 0) {
      remark += " Run the commands in the folder of the study's bundles,";
      remark += " which hold their own map or model.";
    }
    if (fromBundles > 1 && format.poolsScenarios()) {
      remark += " That release did not record whether those bundles have the same settings.";
    }
    if (stored.files().stream().anyMatch(name -> name.startsWith("topology/"))) {
      remark += " The commands need the study's folder 'topology' in the working directory.";
    }
    return remark;
  }

  private static <T> String distinct(List<T> all, Function<T, Object> fact) {
    return String.join(", ", all.stream().map(fact).distinct().map(String::valueOf).toList());
  }

  private static List<String> commands(
      List<Recipe> recipes, Node index, List<PluginStamp> plugins) {
    List<String> commands = new ArrayList<>();
    List<String> study = new ArrayList<>(List.of("study"));
    for (Recipe recipe : recipes) {
      String out = recipes.size() == 1 ? "runs" : "runs-" + (commands.size() + 1);
      commands.add(recipe.command(out));
      study.add(out);
    }
    study.addAll(Recipes.changes(index.get("study"), StudySettings.DEFAULTS));
    index
        .find(StudyFile.PLUGIN_SETTINGS)
        .map(section -> Documents.nest(section.place(), Plugins.SECTION, section))
        .ifPresent(settings -> study.addAll(Recipes.changes(settings, StudySettings.DEFAULTS)));
    List<PluginStamp> schemes = new ArrayList<>(plugins);
    schemes.removeIf(stamp -> !stamp.kind().equals(BuiltInSchemes.CONTRACT.noun()));
    study.addAll(Recipes.pluginFlags(schemes));
    commands.addAll(Page.again(study));
    return commands;
  }
}
