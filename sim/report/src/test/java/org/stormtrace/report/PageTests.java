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
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext.Namespace;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import org.stormtrace.testkit.DuckDb;
import org.stormtrace.testkit.Full;

/**
 * What tests of pages share. Each runs in every browser. Their expected values are DuckDB's, from
 * the stored tables.
 */
@ResourceLock("the stage")
@Full
@ParameterizedClass
@EnumSource(Browser.Kind.class)
abstract class PageTests {
  static Stage stage;

  /** JUnit closes what its root store holds after the last test. */
  @RegisterExtension
  static final BeforeAllCallback STAGING =
      context ->
          stage = context.getRoot().getStore(Namespace.GLOBAL).getOrComputeIfAbsent(Stage.class);

  @Parameter Browser.Kind kind;
  @TempDir Path folder;
  Browser browser;

  @BeforeEach
  void takeTheBrowser() throws IOException {
    browser = stage.browser(kind);
    browser.resize(Browser.Screen.LAPTOP);
  }

  @AfterEach
  void quietAndOffline() throws IOException {
    // A test that was skipped may have no browser, or have opened no page.
    if (browser != null && browser.evaluate("location.protocol").equals("file:")) {
      browser.assertQuietAndOffline();
      browser.driver.get("about:blank");
    }
  }

  /** One of the values below a figure. */
  double shown(String figure, int series) {
    return Double.parseDouble(browser.texts("#" + figure + " .readout b").get(series));
  }

  List<Double> barValues(String figure) {
    return browser.texts("#" + figure + " .value").stream()
        .map(text -> Double.valueOf(text.replace('−', '-')))
        .toList();
  }

  void assertNoStrayValue() {
    assertThat(browser.ofEach("header, main, footer", "outerHTML.replace(/data:image[^\"]*/g, '')"))
        .noneMatch(html -> html.matches("(?s).*(NaN|Infinity|undefined|\\bnull\\b).*"));
  }

  /** The cells of a table's row, after the one that names it. */
  List<String> row(String card, String name) {
    return browser.ofEach("#" + card + " tr", "innerText").stream()
        .map(row -> List.of(row.strip().split("\t", -1)))
        .filter(cells -> cells.get(0).equals(name))
        .flatMap(cells -> cells.stream().skip(1))
        .toList();
  }

  static double number(String text) {
    return Double.parseDouble(text.replace('−', '-').replace(",", ""));
  }

  void assertSaves(String figure) throws Exception {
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
