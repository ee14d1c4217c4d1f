package org.stormtrace.experiment.verify;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.plugin.PluginStamp;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.base.store.ResultKind;
import org.stormtrace.base.store.StoredFolder;
import org.stormtrace.bundle.store.StoredTables;
import org.stormtrace.experiment.campaign.CampaignPlan;
import org.stormtrace.experiment.campaign.Summary;
import org.stormtrace.experiment.fleet.FleetTables;
import org.stormtrace.experiment.study.StudyPlan;
import org.stormtrace.mapdata.pack.MapPack;
import org.stormtrace.mapdata.rounds.Rounds;
import org.stormtrace.study.result.StudyTables;

/** Reads a result as the commands that use it do. Most kinds need only their checksums checked. */
final class ResultReader {
  private ResultReader() {}

  /**
   * Refuses a result that a command would refuse to read or, if it needs no plug-in, to make again.
   *
   * @param reporter makes the result's page
   */
  static void read(StoredFolder stored, Consumer<Path> reporter) {
    Path index = stored.kind().indexIn(stored.path());
    switch (stored.kind()) {
      case BUNDLE, BACKGROUND_RUN -> TraceReading.read(stored, reporter);
      case STUDY -> {
        StudyTables.FILES.forEach(stored::checksumOf);
        if (PluginStamp.listedIn(stored.manifest()).isEmpty()) {
          StudyPlan unused = StudyPlan.load(index, List.of(), Plugins.NONE);
        }
        reporter.accept(stored.path());
      }
      case CAMPAIGN -> {
        Summary summary = Summary.read(stored.path());
        if (summary.definition().plugins().isEmpty()) {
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
      case ROUNDS -> Rounds.checkIndex(index);
      case MAP_PACK -> {
        MapPack unused = MapPack.read(stored.path());
      }
      default -> {}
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
