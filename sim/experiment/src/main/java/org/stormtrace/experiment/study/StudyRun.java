package org.stormtrace.experiment.study;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import org.stormtrace.base.plugin.PluginException;
import org.stormtrace.base.plugin.PluginStamp;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.settings.SettingsUse;
import org.stormtrace.base.settings.UnusedSettings;
import org.stormtrace.base.store.OutputFolder;
import org.stormtrace.base.store.ResultKind;
import org.stormtrace.bundle.store.Bundles;
import org.stormtrace.bundle.store.StoredBundle;
import org.stormtrace.experiment.engine.InOrder;
import org.stormtrace.experiment.scenario.Conditions;
import org.stormtrace.runner.parallel.Workers;
import org.stormtrace.study.engine.Comparison;
import org.stormtrace.study.engine.MatchResult;
import org.stormtrace.study.result.Assumptions;
import org.stormtrace.study.result.StudyFile;
import org.stormtrace.study.result.StudyTables;
import org.stormtrace.study.result.Tally;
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
    StudiedBundles studied = StudiedBundles.of(bundles, bundle -> checkMatch(study, bundle));
    List<PluginStamp> stamps =
        Stream.concat(studied.stamps().stream(), study.stamps().stream()).distinct().toList();
    plan.input().warnings(study.stamps()).forEach(warnings);
    warnings(studied, plan, plan.input().flags()).forEach(warnings);
    try (OutputFolder folder = OutputFolder.open(out, ResultKind.STUDY, force)) {
      StudySettings settings = plan.settingsWithCopies(folder::copyInput);
      StudyTables tables = new StudyTables(folder, settings.latency(), studied.labels());
      List<Tally> tallies = studied.scenarios().stream().map(unused -> new Tally(study)).toList();
      Iterator<Integer> scenarios = studied.scenarioOfBundle().iterator();
      InOrder<MatchResult> results =
          new InOrder<>(
              result -> {
                int scenario = scenarios.next();
                tables.add(result, scenario);
                tallies.get(scenario).add(result);
              });
      Overlap overlap = Overlap.given(bundles.size(), threads);
      Workers.run(
          bundles.size(),
          threads,
          (number, own) -> results.add(number, runOne(study, bundles.get(number), overlap, own)),
          progress);
      StudyFile file =
          new StudyFile(
              studied.recipes(),
              settings,
              stamps,
              study.plugins().settingsOf(study.stamps()).byKey(),
              // Without flags, so that the same study is the same bytes however it was asked for.
              warnings(studied, plan, List.of()),
              studied.summaries(tallies, settings, !study.network().hostRates().isEmpty()),
              study.network(),
              folder.checksums());
      folder.commit(file.text());
      return file;
    }
  }

  /** Refuses a bundle whose manifest no study would take. */
  public static void check(Path bundle) {
    StudiedBundles.Group only = StudiedBundles.of(List.of(bundle), stored -> {}).scenarios().get(0);
    Assumptions unused =
        Conditions.of(only.settings(), StudySettings.DEFAULTS, only.tickHz(), false);
  }

  private static void checkMatch(Comparison study, StoredBundle bundle) {
    int players = Binder.readInt(bundle.scenario().get("players"));
    study.checkMatch(bundle.folder().toString(), players, bundle.tickHz());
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

  private static List<String> warnings(StudiedBundles studied, StudyPlan plan, List<Node> flags) {
    Comparison study = plan.study();
    List<SettingsUse> uses = new ArrayList<>();
    List<String> warnings = new ArrayList<>(studied.warnings());
    warnings.addAll(study.warnings());
    for (StudiedBundles.Group scenario : studied.scenarios()) {
      int teamSize = scenario.settings().find("team_size").map(Binder::readInt).orElse(1);
      SettingsUse use = plan.addTo(new SettingsUse().section("team_size", teamSize, teamSize));
      study.plugins().addTo(use, study.stamps());
      uses.add(use);
    }
    warnings.addAll(new UnusedSettings(flags).in(uses));
    studied.scenarios().stream()
        .flatMap(scenario -> study.otherTickRate(scenario.tickHz()).stream())
        .distinct()
        .forEach(warnings::add);
    return warnings;
  }
}
