package org.stormtrace.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.remote.RemoteWebDriver;
import org.stormtrace.base.store.ReportPage;

/** A headless browser, for pages in files. */
abstract class Browser implements AutoCloseable {
  enum Kind {
    CHROMIUM,
    FIREFOX
  }

  /** In CSS pixels. */
  record Screen(int width, int height) {
    static final Screen LAPTOP = new Screen(1366, 800);
    static final Screen PHONE = new Screen(360, 640);
  }

  /** Chromium drops the eleventh download within a second. */
  private static final int DOWNLOAD_GAP_MS = 100;

  final RemoteWebDriver driver;
  private final Path downloads;

  Browser(RemoteWebDriver driver, Path downloads) {
    this.driver = driver;
    this.downloads = downloads;
    driver.manage().timeouts().implicitlyWait(Duration.ofSeconds(30));
  }

  abstract void resize(Screen screen);

  /** Since the last call, the console was quiet and nothing but the page was asked for. */
  abstract void assertQuietAndOffline() throws IOException;

  Path open(Path results) {
    return open(results, "");
  }

  /** Loads the page of some results, which it makes if need be, and waits until it is drawn. */
  Path open(Path results, String fragment) {
    Path page = results.resolve(ReportPage.FILE);
    if (!Files.exists(page)) {
      Runs.report(results);
    }
    // Otherwise another fragment of the same page would not load it anew.
    driver.get("about:blank");
    driver.get(page.toUri() + fragment);
    find(".plot svg");
    return page;
  }

  void reload() {
    driver.navigate().refresh();
    find(".plot svg");
  }

  WebElement find(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  /** Scrolls to the element first, so that the play bar does not cover it. */
  WebElement reach(String selector) {
    WebElement element = find(selector);
    driver.executeScript("arguments[0].scrollIntoView({block: 'center'})", element);
    return element;
  }

  void press(CharSequence... keys) {
    new Actions(driver).sendKeys(keys).perform();
  }

  /** The value of a JavaScript expression. */
  String evaluate(String expression) {
    return Objects.toString(driver.executeScript("return String(" + expression + ")"));
  }

  double number(String expression) {
    return Double.parseDouble(evaluate(expression));
  }

  /** The second in the time field. */
  int second() {
    return Integer.parseInt(ofEach("#time", "value").get(0));
  }

  /** The text of each element that matches now. */
  List<String> texts(String selector) {
    return ofEach(selector, "textContent");
  }

  List<String> attributes(String selector, String name) {
    return ofEach(selector, "getAttribute('" + name + "')");
  }

  /** {@code member} is what follows the element and a dot in JavaScript. */
  List<String> ofEach(String selector, String member) {
    List<?> values =
        (List<?>)
            driver.executeScript(
                "return [...document.querySelectorAll(arguments[0])].map(each => String(each."
                    + member
                    + "))",
                selector);
    return values.stream().map(String.class::cast).toList();
  }

  void choose(String name, int index) {
    String list = "select[name=" + name + "]";
    reach(list).findElement(By.cssSelector("option:nth-child(" + (index + 1) + ")")).click();
  }

  /** Presses a figure's button, and gives the file that it saves, in a folder of its own. */
  Path save(String figure, String format) throws IOException, InterruptedException {
    reach("#" + figure + " button[name=" + format + "]").click();
    Thread.sleep(DOWNLOAD_GAP_MS);
    String ending = "." + format.toLowerCase(Locale.ROOT);
    await(() -> isOneWholeFile(downloaded(), ending));
    Path file = downloaded().get(0);
    Path kept = Files.createTempDirectory(downloads.getParent(), "saved");
    return Files.move(file, kept.resolve(file.getFileName()));
  }

  private List<Path> downloaded() {
    return List.of(Objects.requireNonNull(downloads.toFile().list())).stream()
        .map(downloads::resolve)
        .toList();
  }

  private static boolean isOneWholeFile(List<Path> files, String ending) {
    return files.size() == 1
        && files.get(0).toString().endsWith(ending)
        && files.get(0).toFile().length() > 0;
  }

  static void await(BooleanSupplier condition) throws InterruptedException {
    for (int tries = 0; !condition.getAsBoolean(); tries++) {
      assertThat(tries).as("waiting").isLessThan(12_000);
      Thread.sleep(10);
    }
  }

  @Override
  public void close() {
    driver.quit();
  }

  /** Replaces the text of the time field, and presses Enter. */
  void typeTime(String text) {
    find("#time").click();
    new Actions(driver).keyDown(Keys.CONTROL).sendKeys("a").keyUp(Keys.CONTROL).perform();
    press(text, Keys.ENTER);
  }
}
