package org.stormtrace.report;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.store.ReportPage;
import org.stormtrace.base.store.ResultFile;
import org.stormtrace.base.store.ResultKind;
import org.stormtrace.base.store.ResultStore;
import org.stormtrace.bundle.store.Bundles;
import org.stormtrace.bundle.store.StoredBundle;

/** Writes the page for a folder of results. */
public final class Report {
  private Report() {}

  /** {@code force} allows replacing a page that stormtrace wrote. */
  public static void write(Path folder, Path out, boolean force, Consumer<String> notes) {
    ResultFile.checkFree(out, ReportPage.KIND, force);
    ResultFile.write(out, ReportPage.KIND, force, page(folder, notes).html());
  }

  /** Writes a live run's page, with a study's prediction beside the measurements. */
  public static void writeBeside(Path folder, Path study, Path out, boolean force) {
    if (!ResultStore.has(folder, ResultKind.LIVE_RUN)) {
      throw new BadInputException(
          folder + ": is not a live run, and only a live run's page can show a study beside it");
    }
    ResultFile.write(out, ReportPage.KIND, force, LivePage.of(folder, Optional.of(study)).html());
  }

  /** Refuses results of which no page can be made, and writes nothing. */
  public static void check(Path folder) {
    Page unused = page(folder, note -> {});
  }

  private static Page page(Path folder, Consumer<String> notes) {
    Optional<ResultKind> kind = ResultStore.kindIn(folder);
    return switch (kind.orElse(ResultKind.BUNDLE)) {
      case BUNDLE -> firstMatch(folder, notes);
      case STUDY -> StudyPage.of(folder);
      case CAMPAIGN -> CampaignPage.of(folder);
      case LIVE_RUN -> LivePage.of(folder, Optional.empty());
      case FLEET -> FleetPage.of(folder);
      default ->
          throw new BadInputException(
              folder + ": is a " + kind.orElseThrow().noun() + ", which has no report");
    };
  }

  private static Page firstMatch(Path folder, Consumer<String> notes) {
    List<Path> bundles = Bundles.find(folder);
    if (bundles.size() > 1) {
      notes.accept(
          "%s holds %s bundles; the page shows the first, %s."
              .formatted(folder, bundles.size(), bundles.get(0).getFileName()));
    }
    return MatchPage.of(StoredBundle.open(bundles.get(0)));
  }
}
