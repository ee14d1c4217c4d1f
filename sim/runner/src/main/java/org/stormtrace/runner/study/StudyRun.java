package org.stormtrace.runner.study;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import org.stormtrace.base.advice.Choice;
import org.stormtrace.base.advice.Refusal;
import org.stormtrace.base.io.OutputFolder;
import org.stormtrace.base.plugin.PluginException;
import org.stormtrace.base.plugin.PluginStamp;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Json;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.bundle.store.Bundles;
import org.stormtrace.bundle.store.StoredBundle;
import org.stormtrace.runner.parallel.InOrder;
import org.stormtrace.runner.parallel.Workers;
import org.stormtrace.runner.scenario.Conditions;
import org.stormtrace.runner.scenario.Model;
import org.stormtrace.runner.scenario.Recipes;
import org.stormtrace.runner.scenario.Slot;
import org.stormtrace.study.engine.Comparison;
import org.stormtrace.study.engine.MatchResult;
import org.stormtrace.study.result.Assumptions;
import org.stormtrace.study.result.Recipe;
import org.stormtrace.study.result.StudyFile;
import org.stormtrace.study.result.StudyTables;
import org.stormtrace.study.result.Tally;
import org.stormtrace.study.scheme.StudySettings;
import org.stormtrace.traffic.overlap.Overlap;

/** Studies stored bundles, and writes the results. */
public final class StudyRun {
  private record Origins(List<Recipe> recipes, List<PluginStamp> stamps, List<Node> scenarios) {}

  private static final String COPIES = "topology/";

  private StudyRun() {}

  /** Nothing is written unless every bundle can be studied. */
  public static StudyFile run(
      StudyPlan plan,
      List<Path> paths,
      Path out,
      boolean force,
      int threads,
      Consumer<String> warnings,
      DoubleConsumer progress) {
    List<Path> bundles = Bundles.findAll(paths);
    Origins origins = check(bundles, out, warnings);
    Comparison study = plan.study();
    List<PluginStamp> stamps =
        Stream.concat(origins.stamps().stream(), study.stamps().stream()).distinct().toList();
    plan.warnings().forEach(warnings);
    study.warnings().forEach(warnings);
    IdleStudySettings.warnings(
            origins.scenarios().stream()
                .map(scenario -> new IdleStudySettings.Use(study, scenario))
                .toList(),
            plan.flags())
        .forEach(warnings);
    try (OutputFolder folder = OutputFolder.open(out, StudyFile.NAME, force)) {
      StudySettings settings = copyFiles(plan, folder);
      Node studied = Documents.of(settings);
      StudyTables tables = new StudyTables(folder);
      Tally tally = new Tally(study);
      InOrder<MatchResult> results =
          new InOrder<>(
              result -> {
                tables.add(result);
                tally.add(result);
              });
      Overlap overlap = Overlap.given(bundles.size(), threads);
      Workers.run(
          bundles.size(),
          threads,
          (number, own) -> results.add(number, runOne(study, bundles.get(number), overlap, own)),
          progress);
      StudyFile file =
          StudyFile.of(
              origins.recipes(),
              settings,
              stamps,
              study.network(),
              Assumptions.ofAll(
                  origins.scenarios().stream()
                      .map(scenario -> Conditions.of(scenario, studied))
                      .toList()),
              tally.summary(),
              folder.checksums());
      folder.commit(file.text());
      return file;
    }
  }

  /** Copies the network's files into the study, and gives the settings that name the copies. */
  private static StudySettings copyFiles(StudyPlan plan, OutputFolder folder) {
    Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    return plan.settingsWithCopies(
        (file, content) -> {
          String name = OutputFolder.safeName(String.valueOf(file.getFileName()));
          String path = COPIES + (names.add(name) ? "" : "2-") + name;
          folder.create(path).write(content);
          return path;
        });
  }

  private static MatchResult runOne(
      Comparison study, Path folder, Overlap overlap, DoubleConsumer progress) {
    StoredBundle bundle = StoredBundle.open(folder);
    try {
      return study.run(bundle, overlap, progress);
    } catch (PluginException e) {
      throw e.inMatch(bundle.seed(), bundle.index());
    }
  }

  /** Tells what made the bundles, once all are seen to be fit for a study. */
  private static Origins check(List<Path> bundles, Path out, Consumer<String> warnings) {
    if (Files.exists(out.resolve(Bundles.MANIFEST))) {
      throw new Refusal(out + ": is a bundle", "choose another %s", Choice.OUTPUT);
    }
    Map<List<Long>, Path> seen = new HashMap<>();
    List<Recipe> recipes = new ArrayList<>();
    List<PluginStamp> stamps = new ArrayList<>();
    Map<String, Node> scenarios = new LinkedHashMap<>();
    int leaving = 0;
    for (Path folder : bundles) {
      StoredBundle bundle = StoredBundle.open(folder);
      bundle.checkHasPackets();
      Path twin = seen.put(List.of(bundle.seed(), (long) bundle.index()), folder);
      if (twin != null) {
        // Their rows could not be told apart, and the intervals take matches to be independent.
        throw new Refusal(
            folder + ": has the same seed and match number as " + twin,
            "study them apart, or simulate one with another %s",
            Choice.SEED);
      }
      Recipes.of(bundle).appendTo(recipes);
      stamps.addAll(bundle.plugins());
      Node scenario = bundle.scenario().without("seed", "first_match");
      scenarios.putIfAbsent(Json.compact(scenario), scenario);
      boolean byPlugin =
          bundle.plugins().stream().anyMatch(stamp -> stamp.kind().equals(Slot.POLICY.kind()));
      leaving += !byPlugin && spectatorsLeave(bundle.scenario().get("spectators")) ? 1 : 0;
    }
    warnOfSeveralBuilds(stamps, warnings);
    warnOfBothMeasuredModels(recipes, warnings);
    if (leaving > 0) {
      warnings.accept(
          "in "
              + leaving
              + " of "
              + bundles.size()
              + " bundles spectators leave early, and so they do in every scheme; they stay in"
              + " matches whose spectators.leave_after_s is null");
    }
    return new Origins(recipes, stamps, List.copyOf(scenarios.values()));
  }

  private static boolean spectatorsLeave(Node settings) {
    return !settings.get("leave_after_s").isNull()
        && settings
            .find("stay_share")
            .map(share -> share.as(Numbers::parse).doubleValue() < 1)
            .orElse(true);
  }

  /** The manifests of both may say {@code measured}, so a user cannot be taken to know. */
  private static void warnOfBothMeasuredModels(List<Recipe> recipes, Consumer<String> warnings) {
    List<String> models = recipes.stream().map(Recipe::model).toList();
    if (models.contains(Model.MEASURED_NAME) && models.contains(Model.MEASURED_1_NAME)) {
      warnings.accept(
          "some bundles are of the model 'measured' and some of 'measured-1', which a manifest of"
              + " format version 1 calls 'measured'; the study's means mix the two");
    }
  }

  private static void warnOfSeveralBuilds(List<PluginStamp> stamps, Consumer<String> warnings) {
    List<String> builds = stamps.stream().distinct().map(Stamps::describe).toList();
    builds.stream()
        .distinct()
        .filter(plugin -> Collections.frequency(builds, plugin) > 1)
        .forEach(
            plugin ->
                warnings.accept(
                    "the bundles were made with different builds of the "
                        + plugin
                        + ", and the study's means mix them"));
  }
}
