package org.stormtrace.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.io.ResultFile;
import org.stormtrace.bundle.store.Bundles;
import org.stormtrace.bundle.store.StoredBundle;
import org.stormtrace.runner.campaign.CampaignFile;
import org.stormtrace.runner.fleet.FleetFile;
import org.stormtrace.study.result.StudyFile;

/** Writes the page for a folder of results. */
public final class Report {
  /** The page's name inside the folder, unless another is given. */
  public static final String FILE = "report.html";

  private Report() {}

  /** {@code force} allows replacing a page that stormtrace wrote. */
  public static void write(Path folder, Path out, boolean force, Consumer<String> notes) {
    ResultFile.Kind kind = new ResultFile.Kind("report", Report::isPage);
    ResultFile.checkFree(out, kind, force);
    ResultFile.write(out, kind, force, page(folder, notes).html());
  }

  /** Refuses results of which no page can be made, and writes nothing. */
  public static void check(Path folder) {
    Page unused = page(folder, note -> {});
  }

  private static Page page(Path folder, Consumer<String> notes) {
    if (Files.exists(folder.resolve(CampaignFile.NAME))) {
      return CampaignPage.of(folder);
    }
    if (Files.exists(folder.resolve(StudyFile.NAME))) {
      return StudyPage.of(folder);
    }
    if (Files.exists(folder.resolve(FleetFile.NAME))) {
      return FleetPage.of(folder);
    }
    List<Path> bundles = Bundles.find(folder);
    if (bundles.size() > 1) {
      notes.accept(
          folder
              + " holds "
              + bundles.size()
              + " bundles; the page shows the first, "
              + bundles.get(0).getFileName()
              + ".");
    }
    return MatchPage.of(StoredBundle.open(bundles.get(0)));
  }

  private static boolean isPage(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(256), UTF_8).contains(Page.MARK);
    } catch (IOException e) {
      throw BadInputException.cannotRead(file, e);
    }
  }
}
