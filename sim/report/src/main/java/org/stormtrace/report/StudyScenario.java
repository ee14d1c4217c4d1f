package org.stormtrace.report;

import java.util.List;
import java.util.Optional;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Node;
import org.stormtrace.experiment.scenario.Conditions;
import org.stormtrace.experiment.scenario.Recipes;
import org.stormtrace.runner.scenario.ModelNames;
import org.stormtrace.study.result.Assumptions;
import org.stormtrace.study.result.LatencySummary;
import org.stormtrace.study.result.Recipe;
import org.stormtrace.study.result.StudyFile;
import org.stormtrace.study.result.StudyFormat;

/**
 * The summary of one scenario in a stored study.
 *
 * @param label empty for a study's only scenario
 * @param matches the items of {@code results.matches}
 * @param schemes each scheme's figures
 * @param network the network whose link loads the figures give; empty if they give none
 */
record StudyScenario(
    String label,
    List<Recipe> recipes,
    List<Node> matches,
    Assumptions assumptions,
    Node schemes,
    Optional<Node> network,
    Optional<LatencySummary> latency) {

  /** The summaries that a whole {@code study.json} holds. */
  static List<StudyScenario> listedIn(Node file, StudyFormat format) {
    Optional<Node> several = file.find(StudyFile.SCENARIOS);
    if (several.isEmpty()) {
      return List.of(read("", file, file, format));
    }
    if (several.get().items().size() < 2) {
      throw several.get().error("must list at least two scenarios");
    }
    return several.get().items().stream()
        .map(summary -> read(summary.get("label").text(), summary, file, format))
        .toList();
  }

  private static StudyScenario read(String label, Node summary, Node file, StudyFormat format) {
    List<Recipe> recipes = Recipes.listedIn(summary, ModelNames.in(file));
    List<Node> matches = summary.get("results").get("matches").items();
    if (matches.isEmpty() || recipes.isEmpty()) {
      throw summary.error("lists no match, or no recipe for its matches");
    }
    Node schemes = summary.get("results").get("schemes");
    StudyShape.check(format, schemes, file.get("network"));
    return new StudyScenario(
        label,
        recipes,
        matches,
        summary
            .find("assumptions")
            .map(stated -> Binder.read(stated, Assumptions.class))
            .orElseGet(() -> assumptionsOf(recipes, file.get("study"))),
        schemes,
        Optional.of(file.get("network")),
        summary
            .find("latency")
            .filter(latency -> !latency.isNull())
            .map(latency -> Binder.readFigures(latency, LatencySummary.class, format.version())));
  }

  /** Before format version 3 a study did not state them, but its recipes mostly tell. */
  static Assumptions assumptionsOf(List<Recipe> recipes, Node study) {
    return Assumptions.ofAll(
        recipes.stream()
            .map(recipe -> Conditions.ofStored(Recipes.settingsOf(recipe), study))
            .toList());
  }

  /** The number and the seed of an item of {@link #matches}, as the tables have them. */
  static List<String> nameOf(Node match) {
    return List.of(match.get("match").text(), match.get("seed").text());
  }
}
