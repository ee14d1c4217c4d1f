package org.stormtrace.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.base.store.ReportPage;
import org.stormtrace.live.end.Operator;
import org.stormtrace.live.result.LiveMatch;
import org.stormtrace.live.run.LiveRun;
import org.stormtrace.live.schedule.LiveScheme;
import org.stormtrace.live.schedule.LiveSettings;
import org.stormtrace.study.scheme.StudySettings;

/** The page of a live run on loopback, with a study beside it. */
class LivePageTest extends PageTests {
  @Test
  void setsAStudyBesideTheMeasurements() throws Exception {
    Path bundles = Runs.simulate(folder.resolve("runs"));
    Path study =
        Runs.study(
            bundles,
            folder.resolve("study"),
            Plugins.NONE,
            "study.schemes=unicast",
            "study.latency=true");
    Path live = folder.resolve("live");
    LiveSettings settings =
        new LiveSettings(
            LiveScheme.UNICAST, 10_000_000, 11_000_000, StudySettings.DEFAULTS, 1, false);
    new LiveRun(LiveMatch.ofBundle(bundles), settings, live, false)
        .local(
            new InetSocketAddress(InetAddress.getLoopbackAddress(), 0),
            Optional.empty(),
            Optional.empty(),
            new Operator() {});

    Report.writeBeside(live, study, live.resolve(ReportPage.FILE), false);
    browser.open(live, "#measure=up");

    assertThat(number(row("delay", "measured").get(0)))
        .isEqualTo(
            number(
                column(live.resolve("deliveries.parquet"), "count(*)", "direction = 'up'").get(0)));
    assertThat(number(row("delay", "study, whole match").get(3)))
        .isEqualTo(number(column(study.resolve("latency.csv"), "p50_ms", "measure = 'up'").get(0)));
    assertThat(browser.texts("#players th")).containsExactly("", "host-0", "study");
    assertThat(browser.texts("#player-delay .mean")).hasSize(2);
    for (String figure : List.of("delay", "lateness", "player-delay")) {
      assertSaves(figure);
    }
    assertThat(Files.readString(browser.save("delay", "SVG")))
        .contains("measured over real sockets");
    assertNoStrayValue();
  }
}
