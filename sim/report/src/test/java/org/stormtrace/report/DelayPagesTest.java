package org.stormtrace.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.testkit.Results;
import org.stormtrace.testkit.VersionOne;

/** The figures of delay and loss on the pages of studies and campaigns. */
class DelayPagesTest extends PageTests {
  private static final List<String> MEASURES = List.of("down", "up", "update", "switch");

  private static JsonNode stored(String scheme, String measure) throws Exception {
    return VersionOne.json(stage.latency().resolve("study.json"))
        .at("/latency/schemes/" + scheme + "/measures/" + measure);
  }

  /** The place of the tick with this label, along one of the page's axes. */
  private double tick(String label, String coordinate) {
    List<String> places =
        browser.ofEach("#delay .tick", "transform.baseVal[0].matrix." + coordinate);
    List<String> labels = browser.texts("#delay .tick");
    return number(
        places.get(coordinate.equals("f") ? labels.indexOf(label) : labels.lastIndexOf(label)));
  }

  @Test
  void theTableAndTheCurvesAreTheStudysForEachMeasure() throws Exception {
    browser.open(stage.latency());
    for (String measure : MEASURES) {
      browser.choose("measure", MEASURES.indexOf(measure));
      JsonNode ndn = stored("ndn", measure);
      double meanMs = ndn.get("mean_ms").asDouble();
      List<Double> expected =
          List.of(
              meanMs,
              meanMs - stored("unicast", measure).get("mean_ms").asDouble(),
              ndn.get("p50_ms").asDouble(),
              ndn.get("p95_ms").asDouble(),
              ndn.get("p99_ms").asDouble(),
              ndn.get("max_ms").asDouble(),
              100 * ndn.get("lost").asDouble() / ndn.get("packets").asDouble());
      assertThat(row("delay-by-scheme", "ndn"))
          .zipSatisfy(
              expected,
              (cell, value) -> assertThat(number(cell)).isCloseTo(value, within(0.00051)));
      assertThat(column(browser.save("delay", "CSV"), "delay_ms", "scheme = 'ndn'"))
          .map(Double::valueOf)
          .isEqualTo(ndn.get("quantiles_ms").valueStream().map(JsonNode::asDouble).toList());
    }
    assertThat(row("delay-by-scheme", "twice")).startsWith("bytes only");
  }

  @Test
  void lossIsThatOfAllMatchesTogether() throws Exception {
    double percent =
        number(
            column(
                    stage.latency().resolve("latency.csv"),
                    "100 * sum(lost) / sum(packets)",
                    "scheme = 'ndn' AND measure = 'down'")
                .get(0));
    assertThat(percent).isPositive();
    browser.open(stage.latency(), "#statistic=loss");
    assertThat(barValues("delay-by-scheme").get(2)).isCloseTo(percent, within(0.00051));
    assertThat(browser.texts("#delay text"))
        .contains("ndn, " + browser.texts("#delay-by-scheme .value").get(2) + "% lost");
    assertThat(
            number(
                column(browser.save("delay-by-scheme", "CSV"), "loss_percent", "scheme = 'ndn'")
                    .get(0)))
        .isCloseTo(percent, within(1e-9));
  }

  @Test
  void theTailCanBeReadOffTheAxes() throws Exception {
    browser.open(stage.latency());
    List<String> labels = browser.texts("#delay .tick");
    String first = labels.get(labels.indexOf("100") + 1);
    String last = labels.get(labels.size() - 1);
    double msPerPx = (number(last) - number(first)) / (tick(last, "e") - tick(first, "e"));
    // The quantile at 99.9% is the 105th.
    String[] place =
        browser.attributes("#delay .curve", "d").get(0).split("L", -1)[104].split(",", -1);
    assertThat(number(place[1])).isCloseTo(tick("99.9", "f"), within(1.0));
    assertThat(number(first) + msPerPx * (number(place[0]) - tick(first, "e")))
        .isCloseTo(stored("unicast", "down").at("/quantiles_ms/104").asDouble(), within(msPerPx));
  }

  @Test
  void schemesThatCoincideTakeTurnsOnOneLineAndNoSwitchIsADash() throws Exception {
    Path runs = Runs.simulate(folder.resolve("runs"), "spectators.leave_after_s=0");
    browser.open(
        Runs.study(
            runs,
            folder.resolve("study"),
            Plugins.NONE,
            "study.schemes=multicast,relay",
            "study.latency=true"));
    assertThat(browser.attributes("#delay .curve", "stroke-dasharray"))
        .containsExactly("0 0 7 14", "0 7 7 7", "0 14 7 0");
    assertThat(browser.texts("#delay .coinciding"))
        .containsExactly("These coincide, and share a line: unicast, multicast, relay.");
    assertThat(barValues("delay-by-scheme")).containsExactly(17.0, 17.0, 17.0);
    browser.choose("measure", 3);
    assertThat(browser.texts("#delay text")).contains("There are no switches.");
    assertThat(row("delay-by-scheme", "relay")).containsOnly("–");
    assertNoStrayValue();
  }

  @Test
  void aRareLossDoesNotReadAsNone() throws Exception {
    Path study =
        Runs.study(
            Runs.simulate(folder.resolve("runs")),
            folder.resolve("study"),
            Plugins.NONE,
            "study.schemes=unicast",
            "study.latency=true");
    Results.editJson(
        study.resolve("study.json"),
        json ->
            json.withObject("/latency/schemes/unicast/measures/down")
                .put("packets", 5_000_000_000L)
                .put("lost", 1));
    browser.open(study, "#statistic=loss");
    assertThat(browser.texts("#delay-by-scheme .value")).containsExactly("2e-8");
  }

  @Test
  void resultsWithoutLatencyOfferNoDelay() throws Exception {
    browser.open(stage.study());
    assertThat(browser.attributes("figure", "id"))
        .containsExactly("savings", "egress", "network", "busiest-links");
    browser.open(stage.campaign());
    assertThat(browser.texts("option")).isNotEmpty().noneMatch(text -> text.contains("delay"));
  }

  @Test
  void aCampaignOffersDelayAndLossWhereItHasThem() throws Exception {
    Path campaign =
        Runs.campaign(
            folder.resolve("campaign"),
            Runs.twice("twice"),
            "matches=2",
            "study.schemes=ndn,twice",
            "study.network.server_bps=250kbps",
            "study.network.queue_packets=5",
            "sweep={study.latency: [true, false]}");
    Path summary = campaign.resolve("summary.csv");
    browser.open(campaign, "#figure=down_loss");
    assertThat(browser.texts("#sweep text")).contains("Lost downstream packets (%)");
    assertThat(browser.texts("#sweep .label")).startsWith("unicast", "ndn", "twice");
    assertThat(browser.texts("#sweep .value").subList(2, 6)).containsOnly("–");
    assertThat(number(browser.texts("#sweep .value").get(1)))
        .isPositive()
        .isCloseTo(number(column(summary, "100 * avg(ndn_down_loss)").get(0)), within(0.00051));
    assertThat(browser.texts("#sweep figcaption").get(0))
        .contains("'twice' gives only bytes", "A point without study.latency")
        .doesNotContain("Savings");

    browser.open(campaign, "#figure=update_added_ms");
    assertThat(browser.texts("#sweep .label")).doesNotContain("unicast");
    assertThat(
            column(
                browser.save("distribution", "CSV"),
                "\"Added update delay (ms)\"",
                "series = 'ndn'"))
        .isEqualTo(
            column(
                summary,
                "ndn_update_added_ms",
                "point = 0 AND ndn_update_added_ms NOTNULL ORDER BY 1"));
    int figures = browser.texts("#sweep option").size();
    assertThat(figures).isEqualTo(17 + 4 * 7 + 14);
    for (int figure = figures - 7 - 14; figure < figures; figure++) {
      browser.choose("figure", figure);
      assertNoStrayValue();
    }
    browser.choose("point", 1);
    assertThat(browser.texts("#distribution text")).contains("No match has a value.");
  }

  @Test
  void everyNumberOfADelayTableIsInSightAtAnyWidth() throws Exception {
    Path campaign =
        Runs.campaign(
            folder.resolve("campaign"),
            Plugins.NONE,
            "matches=2",
            "study.schemes=ndn,area-multicast",
            "study.latency=true",
            "study.network.server_bps=200kbps");
    for (Path results : List.of(stage.latency(), stage.fleet(), campaign)) {
      browser.open(results, "#figure=down_p99_ms");
      // The page is not loaded again, as when a phone is turned.
      for (int width : List.of(390, 1280, 360)) {
        browser.resize(new Browser.Screen(width, 800));
        browser.driver.executeAsyncScript("requestAnimationFrame(() => setTimeout(arguments[0]))");
        assertThat(browser.ofEach("main .table", "scrollWidth <= each.clientWidth"))
            .as("%s at %d px", results, width)
            .containsOnly("true");
        assertThat(browser.number("document.documentElement.scrollWidth"))
            .isLessThanOrEqualTo(width);
        assertThat(browser.texts("main th, main td"))
            .containsAnyOf("p99", "99% (ms)")
            .containsAnyOf("lost %", "lost (%)");
      }
    }
    Path summary = campaign.resolve("summary.csv");
    List<String> ndn = row("delays", "ndn");
    assertThat(ndn).hasSize(7);
    assertThat(number(ndn.get(4)))
        .isCloseTo(number(column(summary, "avg(ndn_down_p99_ms)").get(0)), within(0.00051));
    assertThat(number(ndn.get(6)))
        .isCloseTo(number(column(summary, "100 * avg(ndn_down_loss)").get(0)), within(0.00051));
  }
}
