package org.stormtrace.experiment.study;

import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import org.stormtrace.base.plugin.PluginException;
import org.stormtrace.base.plugin.PluginStamp;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.store.OutputFolder;
import org.stormtrace.base.store.ResultKind;
import org.stormtrace.bundle.store.Bundles;
import org.stormtrace.bundle.store.StoredBundle;
import org.stormtrace.experiment.engine.InOrder;
import org.stormtrace.runner.parallel.Workers;
import org.stormtrace.study.engine.Comparison;
import org.stormtrace.study.engine.MatchResult;
import org.stormtrace.study.result.Assumptions;
import org.stormtrace.study.result.StudyFile;
import org.stormtrace.study.result.StudyTables;
import org.stormtrace.study.scheme.StudySettings;
import org.stormtrace.traffic.overlap.Overlap;

/** Studies stored bundles, and writes the results. */
public final class StudyRun {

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
    OutputFolder.checkFree(out, ResultKind.STUDY, force);
    Comparison study = plan.study();
    StudiedBundles origins =
        StudiedBundles.of(
            bundles,
            bundle ->
                study.checkMatch(
                    bundle.folder().toString(),
                    Binder.readInt(bundle.scenario().get("players")),
                    bundle.tickHz()));
    List<PluginStamp> stamps =
        Stream.concat(origins.stamps().stream(), study.stamps().stream()).distinct().toList();
    plan.warnings().forEach(warnings);
    warnings(origins, study, plan.flags()).forEach(warnings);
    try (OutputFolder folder = OutputFolder.open(out, ResultKind.STUDY, force)) {
      StudySettings settings = plan.settingsWithCopies(folder::copyInput);
      StudyTables tables = new StudyTables(folder, settings.latency(), origins.labels());
      ScenarioTallies tallies = new ScenarioTallies(origins, study);
      Iterator<Integer> scenarios = origins.scenarioOfBundle().iterator();
      InOrder<MatchResult> results =
          new InOrder<>(
              result -> {
                int scenario = scenarios.next();
                tables.add(result, scenario);
                tallies.add(result, scenario);
              });
      Overlap overlap = Overlap.given(bundles.size(), threads);
      Workers.run(
          bundles.size(),
          threads,
          (number, own) -> results.add(number, runOne(study, bundles.get(number), overlap, own)),
          progress);
      StudyFile file =
          new StudyFile(
              origins.recipes(),
              settings,
              stamps,
              // Without flags, so that the same study is the same bytes however it was asked for.
              warnings(origins, study, List.of()),
              tallies.summaries(settings),
              study.network(),
              folder.checksums());
      folder.commit(file.text());
      return file;
    }
  }

  /** Refuses a bundle whose manifest no study would take. */
  public static void check(Path bundle) {
    Assumptions unused =
        StudiedBundles.of(List.of(bundle), stored -> {})
            .scenarios()
            .get(0)
            .assumptions(StudySettings.DEFAULTS);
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

  private static List<String> warnings(StudiedBundles origins, Comparison study, List<Node> flags) {
    List<IdleStudySettings.Use> uses =
        origins.scenarios().stream()
            .map(
                scenario ->
                    new IdleStudySettings.Use(study, scenario.settings(), scenario.tickHz()))
            .toList();
    return Stream.of(origins.warnings(), study.warnings(), IdleStudySettings.warnings(uses, flags))
        .flatMap(List::stream)
        .toList();
  }
}
