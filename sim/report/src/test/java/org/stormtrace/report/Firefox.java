package org.stormtrace.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.openqa.selenium.bidi.browsingcontext.BrowsingContext;
import org.openqa.selenium.bidi.module.LogInspector;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;
import org.stormtrace.testkit.Outside;

/** Headless Firefox, which asks nothing of the network by itself. */
final class Firefox extends Browser {
  private static final List<String> TURNED_OFF =
      List.of(
          "app.normandy.enabled",
          "app.update.auto",
          "browser.download.alwaysOpenPanel",
          "browser.newtabpage.enabled",
          "browser.region.update.enabled",
          "browser.safebrowsing.downloads.enabled",
          "browser.safebrowsing.malware.enabled",
          "browser.safebrowsing.phishing.enabled",
          "browser.search.update",
          "datareporting.healthreport.uploadEnabled",
          "datareporting.policy.dataSubmissionEnabled",
          "datareporting.usage.uploadEnabled",
          "dom.ipc.processPrelaunch.enabled",
          "dom.push.connection.enabled",
          "extensions.getAddons.cache.enabled",
          "extensions.systemAddon.update.enabled",
          "extensions.update.enabled",
          "media.gmp-manager.updateEnabled",
          "network.captive-portal-service.enabled",
          "network.connectivity-service.enabled",
          "toolkit.telemetry.enabled",
          "toolkit.telemetry.unified");

  private final List<String> console = new CopyOnWriteArrayList<>();

  Firefox(Path downloads) {
    super(start(downloads), downloads);
    new LogInspector(driver)
        .onLog(
            entry -> {
              entry.getConsoleLogEntry().ifPresent(line -> console.add(line.getText()));
              entry.getJavascriptLogEntry().ifPresent(line -> console.add(line.getText()));
            });
  }

  private static FirefoxDriver start(Path downloads) {
    FirefoxOptions options =
        new FirefoxOptions()
            .setBinary(Outside.program("firefox-esr"))
            .addArguments("-headless")
            .enableBiDi();
    TURNED_OFF.forEach(preference -> options.addPreference(preference, false));
    Map.<String, Object>of(
            // Whatever service the list above lacks finds no host.
            "network.dns.disabled",
            true,
            // Otherwise every page that a test opens costs a new process.
            "dom.ipc.keepProcessesAlive.file",
            1,
            "dom.ipc.keepProcessesAlive.web",
            1,
            "browser.download.folderList",
            2,
            "browser.download.dir",
            downloads.toString())
        .forEach(options::addPreference);
    return new FirefoxDriver(
        new GeckoDriverService.Builder()
            .usingDriverExecutable(Outside.program("geckodriver").toFile())
            .build(),
        options);
  }

  @Override
  void resize(Screen screen) {
    new BrowsingContext(driver, driver.getWindowHandle())
        .setViewport(screen.width(), screen.height());
  }

  /** Of requests, Firefox tells only those of the page that is open. */
  @Override
  void assertQuietAndOffline() {
    String requests = evaluate("performance.getEntriesByType('resource').map(each => each.name)");
    List<String> lines = List.copyOf(console);
    console.clear();
    assertThat(lines).isEmpty();
    assertThat(requests).isEmpty();
  }
}
