package org.stormtrace.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.logging.Level;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogType;
import org.stormtrace.testkit.Outside;

/** Headless Chromium, for pages in files. */
final class Browser implements AutoCloseable {
  final ChromeDriver driver;
  private final Path downloads;

  Browser(Path downloads) {
    this.downloads = downloads;
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(Outside.program("chromium").toFile())
            .addArguments(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--disable-dev-shm-usage",
                "--window-size=1366,900")
            .setExperimentalOption(
                "prefs",
                Map.of(
                    "download.default_directory",
                    downloads.toString(),
                    "profile.default_content_setting_values.automatic_downloads",
                    1));
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    options.setCapability(
        "goog:loggingPrefs",
        Map.of(LogType.BROWSER, Level.WARNING.getName(), LogType.PERFORMANCE, "ALL"));
    driver =
        new ChromeDriver(
            new ChromeDriverService.Builder()
                .usingDriverExecutable(Outside.program("chromedriver").toFile())
                .build(),
            options);
    driver.manage().timeouts().implicitlyWait(Duration.ofSeconds(30));
    driver.get("about:blank");
    driver.manage().logs().get(LogType.PERFORMANCE);
  }

  /** Makes the page for some results, and waits until it is drawn. */
  Path open(Path results) {
    Path page = Runs.report(results);
    driver.get(page.toUri().toString());
    find(".plot svg");
    return page;
  }

  WebElement find(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  /** The text of each element that matches now. */
  List<String> texts(String selector) {
    return ofEach(selector, "textContent");
  }

  List<String> attributes(String selector, String name) {
    return ofEach(selector, "getAttribute('" + name + "')");
  }

  private List<String> ofEach(String selector, String member) {
    List<?> values =
        (List<?>)
            driver.executeScript(
                "return [...document.querySelectorAll(arguments[0])].map(each => each."
                    + member
                    + ")",
                selector);
    return values.stream().map(String.class::cast).toList();
  }

  void choose(String name, int index) {
    find("select[name=" + name + "] option:nth-child(" + (index + 1) + ")").click();
  }

  /** Presses a figure's button, and gives the file that it saves. */
  Path save(String figure, String format) throws IOException, InterruptedException {
    Path file = downloads.resolve(figure + "." + format.toLowerCase(Locale.ROOT));
    Files.deleteIfExists(file);
    WebElement button = find("#" + figure + " button[name=" + format + "]");
    driver.executeScript("arguments[0].scrollIntoView({block: 'center'})", button);
    button.click();
    await(() -> file.toFile().length() > 0);
    return file;
  }

  static void await(BooleanSupplier condition) throws InterruptedException {
    for (int tries = 0; !condition.getAsBoolean(); tries++) {
      assertThat(tries).as("waiting").isLessThan(12_000);
      Thread.sleep(10);
    }
  }

  /** Since the last call, the console was quiet and nothing but the page was asked for. */
  void assertQuietAndOffline() throws IOException {
    assertThat(driver.manage().logs().get(LogType.BROWSER).getAll()).isEmpty();
    List<String> requests = new ArrayList<>();
    for (var entry : driver.manage().logs().get(LogType.PERFORMANCE)) {
      JsonNode message = new ObjectMapper().readTree(entry.getMessage()).get("message");
      if (message.get("method").asText().equals("Network.requestWillBeSent")) {
        requests.add(message.at("/params/request/url").asText());
      }
    }
    assertThat(requests)
        .isNotEmpty()
        .allMatch(url -> url.matches("(?s)file:.*/report.html|data:.*|blob:.*"));
  }

  @Override
  public void close() {
    driver.quit();
  }
}
