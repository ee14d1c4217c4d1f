package org.stormtrace.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stormtrace.testkit.DuckDb;

class CampaignTest {
  private static final int MATCHES = 7;
  @TempDir static Path folder;
  private static Path scenario;
  private static Path whole;

  @BeforeAll
  static void runOnOneThread() throws IOException {
    Fixtures.mapPack(folder);
    Files.writeString(
        folder.resolve("my net.gml"),
        "graph [ node [ id 0 label \"a\" ] node [ id 1 label \"b\" ] edge [ source 0 target 1 ] ]");
    scenario =
        Files.writeString(
            Fixtures.shortScenario(folder),
            """
            map: pack
            background: ["quake3:players=2"]
            study: {network: {topology: my net.gml}}
            sweep:
              Players: [4, 6]
              study: {shared_share: [1, 0.5]}
            """,
            StandardOpenOption.APPEND);
    whole = folder.resolve("whole");
    campaign("whole", "--threads", 1).succeeds();
  }

  private static Object[] words(String out, Object... flags) {
    return Stream.concat(
            Stream.of(
                "campaign",
                "--config",
                scenario,
                "--matches",
                MATCHES,
                "--out",
                folder.resolve(out)),
            Stream.of(flags))
        .toArray();
  }

  private static Cli campaign(String out, Object... flags) {
    return Cli.run(words(out, flags));
  }

  private static void assertSameAsWhole(String out) throws IOException {
    assertThat(Cli.contents(folder.resolve(out)))
        .containsKey("summary.csv")
        .isEqualTo(Cli.contents(whole));
  }

  @Test
  void aRowIsWhatStudyFindsInThatMatchsBundle() throws SQLException {
    Path runs = folder.resolve("runs");
    Cli.run("simulate", "--config", scenario, "--players", 4, "--matches", MATCHES, "--out", runs)
        .succeeds();
    Cli.run(
            "study",
            runs,
            "--config",
            scenario,
            "--shared-share",
            0.5,
            "--out",
            runs.resolve("study"))
        .succeeds();
    assertThat(
            DuckDb.rows(
                "SELECT match, ndn_server_egress_bytes, ndn_link_saving FROM "
                    + DuckDb.quote(whole.resolve("summary.csv"))
                    + " WHERE players = 4 AND \"study.shared_share\" = 0.5"))
        .hasSize(MATCHES)
        .isEqualTo(
            DuckDb.rows(
                "SELECT match, server_egress_bytes, link_saving FROM "
                    + DuckDb.quote(runs.resolve("study/study.csv"))
                    + " WHERE scheme = 'ndn'"));
  }

  @Test
  void meansQuantilesAndPairedIntervalsAreDuckDbs() throws IOException, SQLException {
    JsonNode spread =
        new ObjectMapper()
            .readTree(whole.resolve("campaign.json").toFile())
            .at("/points/1/figures/multicast_link_bytes");
    String table = DuckDb.quote(whole.resolve("summary.csv"));
    String pairs =
        " FROM (SELECT a.multicast_link_bytes::DOUBLE x, x - b.multicast_link_bytes d FROM "
            + table
            + " a JOIN "
            + table
            + " b USING (match) WHERE a.point = 1 AND b.point = 0)";
    // Student's t for 6 degrees of freedom, from tables.
    Map<String, String> expected =
        Map.of(
            "/mean",
            "avg(x)",
            "/min",
            "min(x)",
            "/p05",
            "quantile_cont(x, 0.05)",
            "/p99",
            "quantile_cont(x, 0.99)",
            "/low",
            "avg(x) - 2.446912 * stddev(x) / sqrt(7)",
            "/change/high",
            "avg(d) + 2.446912 * stddev(d) / sqrt(7)");
    for (Map.Entry<String, String> entry : expected.entrySet()) {
      assertThat(spread.at(entry.getKey()).asDouble())
          .as(entry.getKey())
          .isCloseTo(DuckDb.number("SELECT " + entry.getValue() + pairs), withinPercentage(0.0001));
    }
  }

  @Test
  void twoThreadsGiveTheSameBytes() throws IOException {
    campaign("two", "--threads", 2).succeeds();
    assertSameAsWhole("two");
  }

  @Test
  void threeMergedShardsGiveTheSameBytes() throws IOException {
    Path shards = folder.resolve("shards");
    campaign("shards/1", "--shard", "1/3").succeeds();
    Cli.run("merge", shards, "--out", folder.resolve("merged"))
        .isRefused("missing shards: 2/3, 3/3");
    campaign("shards/1", "--shard", "2/3").isRefused("holds shard 1/3");
    campaign("shards/2", "--shard", "2/3", "--seed", 8).succeeds();
    campaign("shards/0", "--shard", "0/3").succeeds();
    Cli.run("merge", shards, "--out", folder.resolve("merged"))
        .isRefused("another campaign", "seed");
    campaign("shards/2", "--shard", "2/3", "--force").succeeds();
    Cli.run("merge", shards, "--out", folder.resolve("merged")).succeeds();
    assertSameAsWhole("merged");
    Cli.run("merge", shards, "--out", folder.resolve("merged")).isRefused("--force");
  }

  @Test
  void aRunKilledThreeTimesGivesTheSameBytes() throws IOException, InterruptedException {

    Path journal = folder.resolve("killed/progress.log");
    for (int kill = 0; kill < 3; kill++) {
      long before = journal.toFile().length();
      Process process = Cli.start(Cli.java(List.of(), words("killed", "--matches", 150)));
      try {
        Cli.await(() -> journal.toFile().length() > before);
        if (kill == 0) {
          campaign("killed").isRefused("another process");
        }
      } finally {
        assertThat(process.destroyForcibly().waitFor())
            .as("the status after SIGKILL")
            .isEqualTo(137);
      }
      Files.writeString(journal, "a torn line", StandardOpenOption.APPEND);
    }
    Cli.run("report", folder.resolve("killed")).isRefused("not finished");
    assertThat(Cli.run("verify", folder.resolve("killed")).out())
        .contains("summary.csv (the campaign is not finished)");
    assertThat(campaign("killed", "--matches", 150).succeeds().err())
        .containsPattern("[1-9]\\d* of 600 rows");
    campaign("unkilled", "--matches", 150).succeeds();
    assertThat(Cli.contents(folder.resolve("killed")))
        .isEqualTo(Cli.contents(folder.resolve("unkilled")));
  }

  @Test
  void growsButRefusesAnotherScenario() throws IOException {
    campaign("grown", "--matches", 3).succeeds();
    Map<String, String> before = Cli.contents(folder.resolve("grown"));
    campaign("grown", "--join-delay", 2).isRefused("study.join_delay_s ('0.1' there, '2' here)");
    campaign("grown", "--matches", 2).isRefused("may only grow");
    assertThat(Cli.contents(folder.resolve("grown"))).isEqualTo(before);
    Path summary = folder.resolve("grown/summary.csv");
    Files.writeString(
        summary, "\uFEFF" + Files.readString(summary).replace(',', ';').replace("\n", "\r\n"));
    campaign("grown", "--matches", 3).succeeds();
    assertThat(summary).content().contains(";");
    Path copy = folder.resolve("grown/inputs/yard/heat.csv");
    Files.writeString(copy, Files.readString(copy).replace("\n", "\r\n"));
    campaign("grown").succeeds();
    assertSameAsWhole("grown");
    Files.writeString(summary, Files.readString(summary).replaceFirst("\\d\n$", "99\n"));
    Cli.run("report", folder.resolve("grown")).isRefused("summary.csv", "checksum");
  }

  @Test
  void itsFileMakesItAgainAndBundlesComeOnRequest() throws IOException {
    Cli.run(
            "campaign",
            "--config",
            whole.resolve("campaign.json"),
            "--out",
            folder.resolve("again"))
        .succeeds();
    assertSameAsWhole("again");
    campaign("kept", "--matches", 1, "--bundles").succeeds();
    Cli.run("simulate", "--config", scenario, "--out", folder.resolve("one")).succeeds();
    assertThat(Cli.contents(folder.resolve("kept/bundles/point-2")))
        .isEqualTo(Cli.contents(folder.resolve("one")));
  }

  @Test
  void sweepsListedPointsAndASourcesSettingTogether() throws IOException, SQLException {
    Path listed =
        Files.writeString(
            folder.resolve("listed.yaml"),
            """
            players: 2
            background: [quake3]
            sweep: [{study: {join_delay_s: 1}}, {study: {shared_share: 0.5}}]
            """);
    Path out = folder.resolve("listed");
    Cli.run(
            "campaign",
            "--config",
            listed,
            "--topology",
            "star",
            "--sweep",
            "background.0.players=2,4",
            "--out",
            out)
        .succeeds();
    assertThat(
            DuckDb.rows(
                "SELECT \"study.join_delay_s\", \"study.shared_share\", background FROM "
                    + DuckDb.quote(out.resolve("summary.csv"))))
        .containsExactly(
            "1.0,1.0,quake3:players=2",
            "1.0,1.0,quake3:players=4",
            "0.1,0.5,quake3:players=2",
            "0.1,0.5,quake3:players=4");
    Cli.run(
            "campaign",
            "--config",
            out.resolve("campaign.json"),
            "--sweep",
            "seed=1,2",
            "--out",
            folder.resolve("wider"))
        .succeeds();
    assertThat(Files.readAllLines(folder.resolve("wider/summary.csv"))).hasSize(1 + 8);
    assertThat(
            Cli.run(
                    "campaign",
                    "--players",
                    2,
                    "--sweep",
                    "background=none,halo2",
                    "--out",
                    folder.resolve("none"))
                .succeeds()
                .out())
        .contains("Point 0: background=none");
  }

  @Test
  void refusesBadSweepsAndShardsBeforeWritingAnything() throws IOException {
    campaign("bad", "--sweep", "playrs=2,3").isRefused("--sweep", "players");
    campaign("bad", "--sweep", "players=2,1").isRefused("--sweep", "from 2");
    campaign("bad", "--sweep", "matches=2,3").isRefused("cannot be swept");
    campaign("bad", "--players", 5).isRefused("short.yaml: line", "--players sets it too");
    campaign("bad", "--sweep", "seed=" + "1,".repeat(99) + "1").isRefused("400 points", "256");
    campaign("bad", "--shard", "4/3").isRefused("--shard");
    campaign("bad", "--only", "movement").isRefused("packets");
    assertThat(folder.resolve("bad")).doesNotExist();
    Path mine =
        Files.writeString(
            Files.createDirectory(folder.resolve("taken")).resolve("summary.csv"), "mine");
    campaign("taken", "--force").isRefused("will not be replaced");
    assertThat(mine).hasContent("mine");
  }
}
