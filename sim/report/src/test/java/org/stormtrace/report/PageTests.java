package org.stormtrace.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.stormtrace.testkit.DuckDb;

/**
 * What tests of pages in a real browser share. Their expected values are DuckDB's, from the stored
 * tables.
 */
abstract class PageTests {
  @TempDir static Path folder;
  static Browser browser;

  @BeforeAll
  static void start() throws IOException {
    browser = new Browser(Files.createDirectory(folder.resolve("downloads")));
  }

  @AfterEach
  void quietAndOffline() throws IOException {
    browser.assertQuietAndOffline();
  }

  @AfterAll
  static void stop() {
    if (browser != null) {
      browser.close();
    }
  }

  static void assertSaves(String figure) throws Exception {
    assertThat(
            DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(browser.save(figure, "SVG").toFile())
                .getElementsByTagName("path")
                .getLength())
        .isGreaterThan(5);
    assertThat(ImageIO.read(browser.save(figure, "PNG").toFile()).getWidth()).isEqualTo(1920);
    assertThat(Files.readAllLines(browser.save(figure, "CSV"))).hasSizeGreaterThan(1);
  }

  static List<String> column(Path file, String value, String... conditions) throws SQLException {
    return DuckDb.rows(
        "SELECT "
            + value
            + " FROM "
            + DuckDb.quote(file)
            + Stream.of(conditions).map(" WHERE "::concat).collect(Collectors.joining()));
  }
}
