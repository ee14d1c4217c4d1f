package org.stormtrace.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.stormtrace.base.io.TableReader;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.store.StoredFolder;
import org.stormtrace.experiment.scenario.ScenarioIdentity;
import org.stormtrace.study.result.Assumptions;
import org.stormtrace.study.result.Estimate;
import org.stormtrace.study.result.Recipe;
import org.stormtrace.study.result.StudyFormat;
import org.stormtrace.study.result.StudyTables;

/**
 * Takes apart a study of format version 1 to 3, whose one summary is over all its matches, whatever
 * their scenarios. Its recipes tell the scenarios, and {@code study.csv} has each match's figures.
 */
final class PooledStudy {
  static final String WARNING =
      "the means in this study's study.json are over different scenarios. This page has each"
          + " scenario's own savings, from study.csv. For each one's link loads and delays, run the"
          + " study again";

  private record Members(List<Recipe> recipes, List<Node> matches) {}

  private PooledStudy() {}

  /** Just {@code pooled}, unless its matches are known to differ in their scenarios. */
  static List<StudyScenario> split(StudyScenario pooled, StoredFolder stored, StudyFormat format) {
    Map<ScenarioIdentity, Members> scenarios = members(pooled);
    if (scenarios.size() < 2) {
      return List.of(pooled);
    }
    List<ScenarioIdentity> all = List.copyOf(scenarios.keySet());
    Map<List<String>, Map<String, double[]>> rows = rows(stored, format.figures());
    List<StudyScenario> parts = new ArrayList<>();
    for (Map.Entry<ScenarioIdentity, Members> scenario : scenarios.entrySet()) {
      List<Recipe> recipes = scenario.getValue().recipes();
      List<Node> matches = scenario.getValue().matches();
      String label = scenario.getKey().labelAmong(all);
      Assumptions stated = StudyScenario.assumptionsOf(recipes, stored.manifest().get("study"));
      Node means = means(pooled.schemes(), matches, rows, format.figures());
      parts.add(
          new StudyScenario(
              label, recipes, matches, stated, means, Optional.empty(), Optional.empty()));
    }
    return parts;
  }

  private static Map<ScenarioIdentity, Members> members(StudyScenario pooled) {
    Map<ScenarioIdentity, Members> scenarios = new LinkedHashMap<>();
    int next = 0;
    for (Recipe recipe : pooled.recipes()) {
      // The recipes make the matches in their order.
      int end = (int) Math.min(pooled.matches().size(), (long) next + recipe.matches());
      if (end <= next) {
        continue;
      }
      List<Node> matches = pooled.matches().subList(next, end);
      ScenarioIdentity identity =
          ScenarioIdentity.of(recipe, Binder.readInt(matches.get(0).get("players")));
      if (recipe.needsItsBundle() && pooled.assumptions().isOfSeveral()) {
        // The matches differ, and this recipe does not tell which others are like its own.
        identity = identity.with("match", recipe.firstMatch() + " of seed " + recipe.seed());
      }
      Members members =
          scenarios.computeIfAbsent(
              identity, unused -> new Members(new ArrayList<>(), new ArrayList<>()));
      members.recipes().add(recipe);
      members.matches().addAll(matches);
      next = end;
    }
    return scenarios;
  }

  /** The figures of {@code study.csv}, by the match's name and then by scheme. */
  private static Map<List<String>, Map<String, double[]>> rows(
      StoredFolder stored, List<String> figures) {
    Map<List<String>, Map<String, double[]>> rows = new HashMap<>();
    try (TableReader table =
        TableReader.open(stored.verified(StudyTables.FIGURES_FILE), "match", "seed", "scheme")) {
      int[] columns = figures.stream().mapToInt(table::column).toArray();
      while (table.next()) {
        double[] row = new double[columns.length];
        Arrays.setAll(row, i -> table.isEmpty(columns[i]) ? Double.NaN : table.number(columns[i]));
        var name = List.of(table.text(table.column("match")), table.text(table.column("seed")));
        String scheme = table.text(table.column("scheme"));
        rows.computeIfAbsent(name, unused -> new HashMap<>()).put(scheme, row);
      }
    }
    return rows;
  }

  /** As {@code results.schemes}, with only the {@code figures} of each. */
  private static Node means(
      Node schemes,
      List<Node> matches,
      Map<List<String>, Map<String, double[]>> rows,
      List<String> figures) {
    Map<String, Object> means = new LinkedHashMap<>();
    for (String scheme : schemes.entries().keySet()) {
      List<double[]> values = new ArrayList<>();
      for (Node match : matches) {
        double[] row = rows.getOrDefault(StudyScenario.nameOf(match), Map.of()).get(scheme);
        if (row == null) {
          throw match.error("has no row of " + scheme + " in " + StudyTables.FIGURES_FILE);
        }
        values.add(row);
      }
      Map<String, Estimate> estimates = new LinkedHashMap<>();
      for (String figure : figures) {
        int at = figures.indexOf(figure);
        estimates.put(figure, Estimate.of(values.stream().mapToDouble(row -> row[at]).toArray()));
      }
      means.put(scheme, Map.of("figures", estimates));
    }
    return Documents.of(means);
  }
}
