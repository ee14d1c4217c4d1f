package org.stormtrace.experiment.verify;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.base.store.StoredFolder;
import org.stormtrace.bundle.export.Format;
import org.stormtrace.bundle.store.Bundles;
import org.stormtrace.bundle.store.StoredBackground;
import org.stormtrace.bundle.store.StoredBundle;
import org.stormtrace.experiment.study.StudyRun;
import org.stormtrace.runner.scenario.ChosenSource;
import org.stormtrace.runner.scenario.ResolvedScenario;
import org.stormtrace.runner.scenario.ScenarioLoader;
import org.stormtrace.runner.scenario.Settings;
import org.stormtrace.traffic.background.Background;
import org.stormtrace.traffic.background.BackgroundPackets;

/** Reads all of a bundle or a background run that any command does. */
final class TraceReading {
  private static final List<Format> READ_BACK = List.of(Format.PARQUET, Format.CSV);

  private TraceReading() {}

  static void read(StoredFolder stored, Consumer<Path> reporter) {
    if (stored.manifest().find("recipe").isPresent()) {
      Background run = StoredBackground.open(stored.path());
      if (listsTable(stored)) {
        drain(run);
      }
      return;
    }
    StoredBundle bundle = StoredBundle.open(stored.path());
    Settings settings = ScenarioLoader.bind(bundle.scenario());
    // The page has the record, the map and the packets.
    reporter.accept(stored.path());
    if (bundle.plugins().isEmpty() && !ChosenSource.isAnyCustom(bundle.scenario())) {
      Path manifest = stored.path().resolve(Bundles.MANIFEST);
      ResolvedScenario unused = ScenarioLoader.load(manifest, List.of(), Plugins.NONE);
    }
    if (settings.only() == Settings.Only.ALL
        && settings.format().stream().anyMatch(READ_BACK::contains)) {
      StudyRun.check(stored.path());
      drain(bundle.background());
    }
  }

  private static boolean listsTable(StoredFolder stored) {
    return stored.files().stream()
        .anyMatch(name -> READ_BACK.stream().anyMatch(format -> format.owns(name)));
  }

  private static void drain(Background background) {
    try (BackgroundPackets packets = background.packets()) {
      while (packets.next()) {
        // The reader checks each row.
      }
    }
  }
}
