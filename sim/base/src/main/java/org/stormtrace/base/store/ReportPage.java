package org.stormtrace.base.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.stormtrace.base.BadInputException;

/** The page that {@code report} puts beside a result. It goes when the result's figures change. */
public final class ReportPage {
  public static final String FILE = "report.html";

  /** Stands in the first bytes of every page. */
  private static final String MARK = "<meta name=\"generator\" content=\"stormtrace\">";

  public static final ResultFile.Kind KIND = new ResultFile.Kind("report", ReportPage::isOurs);

  private ReportPage() {}

  /** Deletes the pages that show a folder's result. A folder of bundles has a page of its first. */
  public static void discard(Path folder, ResultKind kind) {
    delete(folder);
    Path above = ResultStore.identity(folder).getParent();
    if (kind == ResultKind.BUNDLE
        && above != null
        && ResultKind.indexNames().stream().map(above::resolve).noneMatch(Files::exists)) {
      delete(above);
    }
  }

  private static void delete(Path folder) {
    Path page = folder.resolve(FILE);
    try {
      if (Files.isRegularFile(page, LinkOption.NOFOLLOW_LINKS) && isOurs(page)) {
        Files.deleteIfExists(page);
      }
    } catch (IOException e) {
      throw BadInputException.cannotWrite(page, e);
    }
  }

  private static boolean isOurs(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(256), UTF_8).contains(MARK);
    } catch (NoSuchFileException deletedMeanwhile) {
      return false;
    } catch (IOException e) {
      throw BadInputException.cannotRead(file, e);
    }
  }
}
