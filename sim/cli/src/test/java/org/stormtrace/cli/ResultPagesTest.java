package org.stormtrace.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.stormtrace.testkit.DuckDb;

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
    Cli.run("simulate", "--config", Fixtures.shortScenario(folder), "--matches", 3, "--out", runs)
        .succeeds();
    Cli.run("study", runs, "--topology", topology, "--server", MARKUP, "--out", study).succeeds();
    browser.open(study);
    assertThat(browser.texts("#network text")).contains(MARKUP);
    assertThat(browser.texts("b:not(.readout b)")).isEmpty();
    assertThat(browser.find("#commands").getText()).contains(MARKUP);
    assertThat(browser.texts("#savings .value").get(2))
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
  void aCampaignShowsItsSummary() throws Exception {
    Path campaign = folder.resolve("campaign");
    Cli.run(
            "campaign",
            "--config",
            Fixtures.shortScenario(folder),
            "--matches",
            5,
            "--sweep",
            "players=4,6",
            "--out",
            campaign)
        .succeeds();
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
    Path again = folder.resolve("campaign-again");
    runFirstCommand(again);
    assertThat(again.resolve("campaign.json"))
        .hasSameBinaryContentAs(campaign.resolve("campaign.json"));
  }
}
