package org.stormtrace.experiment.verify;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.plugin.PluginStamp;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.base.store.ResultKind;
import org.stormtrace.base.store.StoredFolder;
import org.stormtrace.bundle.export.Format;
import org.stormtrace.bundle.store.StoredBackground;
import org.stormtrace.bundle.store.StoredBundle;
import org.stormtrace.bundle.store.StoredTables;
import org.stormtrace.experiment.campaign.BreakEven;
import org.stormtrace.experiment.campaign.CampaignPlan;
import org.stormtrace.experiment.campaign.Summary;
import org.stormtrace.experiment.fleet.FleetTables;
import org.stormtrace.experiment.study.StudyPlan;
import org.stormtrace.experiment.study.StudyRun;
import org.stormtrace.mapdata.pack.MapPack;
import org.stormtrace.mapdata.rounds.Rounds;
import org.stormtrace.runner.scenario.ScenarioLoader;
import org.stormtrace.runner.scenario.Settings;
import org.stormtrace.study.result.StudyTables;
import org.stormtrace.traffic.background.Background;
import org.stormtrace.traffic.background.BackgroundPackets;

/** Reads a result as the commands that use it do. Most kinds need only their checksums checked. */
final class ResultReader {
  private static final List<Format> READ_BACK = List.of(Format.PARQUET, Format.CSV);

  private ResultReader() {}

  /**
   * Refuses a result that a command would refuse to read or, if it needs no plug-in, to make again.
   *
   * @param reporter makes the result's page
   */
  static void read(StoredFolder stored, Consumer<Path> reporter) {
    Path index = stored.kind().indexIn(stored.path());
    switch (stored.kind()) {
      case BUNDLE -> readBundle(stored.path(), reporter);
      case BACKGROUND_RUN -> {
        Background run = StoredBackground.open(stored.path());
        if (READ_BACK.stream().anyMatch(format -> stored.files().stream().anyMatch(format::owns))) {
          drain(run);
        }
      }
      case STUDY -> {
        StudyTables.FILES.forEach(stored::checksumOf);
        if (PluginStamp.listedIn(stored.manifest()).isEmpty()) {
          StudyPlan unused = StudyPlan.load(index, List.of(), Plugins.NONE);
        }
        reporter.accept(stored.path());
      }
      case CAMPAIGN -> {
        Summary summary = Summary.read(stored.path());
        List<BreakEven> searches = BreakEven.listedIn(stored.manifest());
        if (summary.definition().plugins().isEmpty()
            && BreakEven.pluginsOf(searches).findAny().isEmpty()) {
          CampaignPlan unused = CampaignPlan.load(index, List.of(), Plugins.NONE);
        }
        if (!summary.rows().isEmpty()) {
          reporter.accept(stored.path());
        }
      }
      case FLEET -> {
        stored.checksumOf(FleetTables.MATCHES_FILE);
        reporter.accept(stored.path());
      }
      case LIVE_RUN -> reporter.accept(stored.path());
      case ROUNDS -> Rounds.checkIndex(index);
      case MAP_PACK -> {
        MapPack unused = MapPack.read(stored.path());
      }
      default -> {}
    }
  }

  private static void readBundle(Path folder, Consumer<Path> reporter) {
    StoredBundle bundle = StoredBundle.open(folder);
    Settings settings = ScenarioLoader.bind(bundle.scenario());
    // Making the page reads the record, the map and the packets.
    reporter.accept(folder);
    ScenarioLoader.checkLoads(bundle);
    if (settings.only() == Settings.Only.ALL
        && settings.format().stream().anyMatch(READ_BACK::contains)) {
      StudyRun.check(folder);
      drain(bundle.background());
    }
  }

  private static void drain(Background background) {
    try (BackgroundPackets packets = background.packets()) {
      while (packets.next()) {
        // The reader checks each row.
      }
    }
  }

  /** Whether a file whose bytes have changed is a table that still says what was written. */
  static boolean isOnlyRestyled(ResultKind kind, Path folder, String fileName) {
    try {
      if (kind == ResultKind.CAMPAIGN && fileName.equals(Summary.FILE)) {
        Summary unused = Summary.read(folder);
        return true;
      }
      return (kind == ResultKind.BUNDLE || kind == ResultKind.BACKGROUND_RUN)
          && StoredTables.open(folder).isOnlyRestyled(fileName);
    } catch (BadInputException e) {
      return false;
    }
  }
}
