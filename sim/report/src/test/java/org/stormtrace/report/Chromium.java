package org.stormtrace.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogType;
import org.stormtrace.testkit.Outside;

/** Headless Chromium, which asks nothing of the network by itself. */
final class Chromium extends Browser {
  Chromium(Path downloads) {
    super(start(downloads), downloads);
    driver.get("about:blank");
    driver.manage().logs().get(LogType.PERFORMANCE);
  }

  private static ChromeDriver start(Path downloads) {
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
                // Otherwise every page that a test opens costs a new process.
                "--disable-site-isolation-trials",
                "--process-per-site",
                "--disable-features=BackForwardCache,ProactivelySwapBrowsingInstance,RenderDocument,"
                    + "SpareRendererForSitePerProcess",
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
    return new ChromeDriver(
        new ChromeDriverService.Builder()
            .usingDriverExecutable(Outside.program("chromedriver").toFile())
            .build(),
        options);
  }

  @Override
  void resize(Screen screen) {
    ((ChromeDriver) driver)
        .executeCdpCommand(
            "Emulation.setDeviceMetricsOverride",
            Map.of(
                "width",
                screen.width(),
                "height",
                screen.height(),
                "deviceScaleFactor",
                1,
                "mobile",
                screen.equals(Screen.PHONE)));
  }

  @Override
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
        .allMatch(url -> url.matches("(?s)file:.*/report.html(#.*)?|data:.*|blob:.*"));
  }
}
