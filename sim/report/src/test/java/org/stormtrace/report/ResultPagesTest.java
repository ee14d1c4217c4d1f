package org.stormtrace.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.testkit.DuckDb;
import org.stormtrace.testkit.Results;
import org.stormtrace.testkit.VersionOne;

class ResultPagesTest extends PageTests {
  private static final String MARKUP = "</script><b>";

  @Test
  void aStudysFiguresAreItsTablesAndItsNamesStayText() throws Exception {
    Path runs = folder.resolve("runs");
    Path study = folder.resolve("study");
    Path topology =
        Files.writeString(
            folder.resolve("net.gml"),
            "graph [ node [ id 0 label \""
                + MARKUP
                + "\" ] node [ id 1 label \"=1+1\" ] edge [ source 0 target 1 ] ]");
    Runs.simulate(runs, "matches=3");
    Runs.study(
        runs,
        study,
        Plugins.NONE,
        "study.network.topology=" + topology,
        "study.network.server=" + MARKUP);
    browser.open(study);
    assertThat(browser.texts("#network text")).contains(MARKUP);
    assertThat(browser.texts("b:not(.readout b)")).isEmpty();
    assertThat(browser.find("#commands").getText()).contains(MARKUP);
    assertThat(browser.texts("#savings .value").get(1))
        .isEqualTo(
            DuckDb.rows(
                    "SELECT printf('%.1f', 100 * avg(egress_saving)) FROM "
                        + DuckDb.quote(study.resolve("study.csv"))
                        + " WHERE scheme = 'multicast'")
                .get(0)
                .replace('-', '−'));
    browser.choose("match", 2);
    assertThat(column(browser.save("egress", "CSV"), "round(\"relay: Mbit/s\" * 125000)::INT"))
        .isEqualTo(
            column(study.resolve("load.csv"), "egress_bytes", "match = 2 AND scheme = 'relay'"));
    long meanBytes =
        Math.round(
            DuckDb.number(
                "SELECT sum(down_bytes + up_bytes) / 3 FROM "
                    + DuckDb.quote(study.resolve("links.csv"))
                    + " WHERE kind = 'router' AND scheme = 'unicast'"));
    assertThat(Files.readAllLines(browser.save("network", "CSV")).get(1).split(",", -1))
        .containsExactlyInAnyOrder(MARKUP, "'=1+1", Long.toString(meanBytes));
    assertSaves("network");
  }

  @Test
  void theFiguresOfSeveralScenariosFollowTheChosenOne() throws Exception {
    Path runs = folder.resolve("runs");
    Path study = folder.resolve("study");
    Runs.simulate(runs);
    Runs.simulate(runs, "first_match=1", "traffic.tick_hz=60");
    Runs.study(runs, study, Plugins.NONE, "study.latency=true", "study.schemes=multicast");
    browser.open(study);
    assertThat(browser.texts("#scenarios td:first-child"))
        .containsExactly("0: traffic.tick_hz=null", "1: traffic.tick_hz=60");

    for (int scenario : List.of(1, 0)) {
      browser.choose("scenario", scenario);
      String rows = "scenario = " + scenario + " AND scheme = ";
      assertThat(barValues("savings").get(0))
          .isCloseTo(
              number(
                  column(study.resolve("study.csv"), "100 * egress_saving", rows + "'multicast'")
                      .get(0)),
              within(0.051));
      assertThat(barValues("busiest-links").get(0))
          .isCloseTo(
              number(
                  column(
                          study.resolve("links.csv"),
                          "max(down_bytes + up_bytes) / 1e6",
                          rows + "'unicast'")
                      .get(0)),
              within(0.051));
      assertThat(column(browser.save("delay-by-scheme", "CSV"), "sent", "scheme = 'unicast'"))
          .isEqualTo(
              column(
                  study.resolve("latency.csv"),
                  "packets",
                  rows + "'unicast' AND measure = 'down'"));
    }
  }

  @Test
  void aStudyNamesEachSchemesBusiestLinks() throws Exception {
    browser.open(stage.study());
    browser.choose("scheme", 4);
    List<String> expected =
        column(
            stage.study().resolve("links.csv"),
            "\"from\" || ' to ' || \"to\", sum(down_bytes + up_bytes) / 3e6",
            "scheme = 'ndn' AND kind <> 'client' GROUP BY 1 ORDER BY 2 DESC");
    Map<String, Double> megabytes = new LinkedHashMap<>();
    expected.forEach(
        row -> megabytes.put(row.split(",", -1)[0], Double.valueOf(row.split(",", -1)[1])));
    List<Double> falling = List.copyOf(megabytes.values());
    List<String> names = browser.texts("#busiest-links .label");
    assertThat(names).hasSize(5).doesNotHaveDuplicates();
    for (int rank = 0; rank < 5; rank++) {
      assertThat(megabytes.get(names.get(rank))).isEqualTo(falling.get(rank));
      assertThat(barValues("busiest-links").get(rank)).isCloseTo(falling.get(rank), within(0.051));
    }
  }

  @Test
  void theBusiestLinkThatIsDrawnEndsTheColourScale() throws Exception {
    browser.open(stage.study());
    List<String> widths = new ArrayList<>();
    for (int scheme = 0; scheme < 8; scheme++) {
      browser.choose("scheme", scheme);
      widths.addAll(browser.attributes("#network path:has(title)", "stroke-width"));
    }
    // A link's width and colour both follow its place on the scale, at whose end it is 6 px wide.
    assertThat(widths.stream().mapToDouble(Double::parseDouble).max())
        .hasValueCloseTo(6.0, within(1e-9));
  }

  @Test
  void warningsStandAboveTheFiguresAsText() throws Exception {
    for (String kind : List.of("study", "campaign")) {
      Path results = VersionOne.copy(kind, folder);
      Results.editJson(
          results.resolve(kind + ".json"),
          json -> json.putArray("warnings").add("a has no effect").add(MARKUP));
      browser.open(results);
      assertThat(browser.texts("#warnings li")).containsExactly("a has no effect", MARKUP);
      assertThat(browser.find("#warnings").isDisplayed()).isTrue();
      assertThat(browser.find("#warnings").getLocation().y)
          .isLessThan(browser.find("figure").getLocation().y);
    }
  }

  @Test
  void aCampaignShowsItsSummary() throws Exception {
    Path campaign =
        Runs.campaign(folder.resolve("campaign"), Plugins.NONE, "matches=5", "sweep.players=[4,6]");
    browser.open(campaign);
    browser.choose("point", 1);
    browser.choose("figure", 5);
    assertThat(
            column(
                browser.save("distribution", "CSV"),
                "round(\"Server egress (MB)\" * 1e6)::INT",
                "series = 'ndn-push'"))
        .hasSize(5)
        .isEqualTo(
            column(
                campaign.resolve("summary.csv"),
                "ndn_push_server_egress_bytes",
                "players = 6 ORDER BY 1"));
    assertSaves("sweep");
    assertThat(browser.find("#commands").getText())
        .startsWith(Results.pageData(campaign.resolve("report.html")).at("/commands/0").asText());
    assertThat(browser.texts("#facts dt")).doesNotContain("Plug-ins");
  }

  @Test
  void aCampaignShowsWhereASavingIsZeroAndUnderWhichConditions() throws Exception {
    Path campaign =
        Runs.campaign(
            folder.resolve("when"),
            Plugins.NONE,
            "matches=3",
            "background=quake3",
            "break_even=[{key: study.audience.viewers, from: 0, to: 1000, figure: ndn_link_saving},"
                + " {key: study.join_delay_s, from: 0, to: 1, figure: multicast_egress_saving}]");
    JsonNode searches = VersionOne.json(campaign.resolve("campaign.json")).get("break_even");
    browser.open(campaign);

    assertThat(browser.texts("#break-even li"))
        .satisfiesExactly(
            first ->
                assertThat(first).startsWith("ndn_link_saving is 0 at study.audience.viewers = "),
            second -> assertThat(second).contains("has no crossing"));
    assertThat(browser.texts("#break-even .crossing")).hasSize(1);
    assertThat(column(browser.save("break-even", "CSV"), "mean"))
        .map(Double::valueOf)
        .isEqualTo(searches.findValues("mean").stream().map(JsonNode::asDouble).toList());
    assertSaves("break-even");
    assertThat(browser.texts("#facts dd")).contains("all stay to the end", "quake3");
    assertThat(browser.texts("#savings text"))
        .contains("Saving in egress without background", "Saving over all links, downstream");
  }

  @Test
  void aBreakEvenCurveKnowsASchemeWhoseNameEndsAsASavingBegins() throws Exception {
    browser.open(
        Runs.campaign(
            folder.resolve("when"),
            Runs.twice("scale-down"),
            "study.schemes=scale-down",
            "break_even=[{key: study.join_delay_s, from: 0, to: 1, figure: scale_down_link_saving},"
                + " {key: study.join_delay_s, from: 0, to: 1, figure: ndn_down_link_saving}]"));
    assertThat(browser.texts("#break-even text"))
        .contains("scale-down, saving over all links", "ndn, saving over all links, downstream");
  }

  @Test
  void plugInsSchemesHaveTheirOwnColoursAndTheirStampsStayText() throws Exception {
    // Every JavaScript object has a 'constructor'.
    Plugins plugins = Runs.twice("two-by-two", "constructor");
    Path study =
        Runs.study(
            Runs.simulate(folder.resolve("one")),
            folder.resolve("own"),
            plugins,
            "study.schemes=all");
    Results.editJson(
        study.resolve("study.json"), json -> json.withObject("/plugins/0").put("kind", MARKUP));
    browser.open(study);
    assertThat(browser.texts("#facts dd"))
        .contains("constructor (" + MARKUP + "), two-by-two (delivery scheme)");
    assertThat(browser.texts("footer td")).contains(MARKUP, "two-by-two");
    assertThat(browser.texts("b:not(.readout b)")).isEmpty();
    assertThat(browser.texts("#savings .value").get(8)).isEqualTo("−100.0");
    assertThat(browser.texts("#egress text")).contains("constructor", "two-by-two");

    Path campaign =
        Runs.campaign(folder.resolve("swept"), plugins, "study.schemes=all", "sweep.players=[3,4]");
    browser.open(campaign);
    assertThat(browser.texts("#distribution tr").get(10)).startsWith("two-by-two−100.00");
    assertThat(
            browser
                .driver
                .findElements(By.cssSelector("#distribution path[stroke-width='1.7']"))
                .stream()
                .map(curve -> curve.getDomAttribute("stroke")))
        .hasSize(10)
        .doesNotHaveDuplicates();
  }
}
