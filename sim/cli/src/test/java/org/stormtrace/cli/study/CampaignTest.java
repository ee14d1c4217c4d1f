package org.stormtrace.cli.study;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stormtrace.cli.Cli;
import org.stormtrace.cli.Fixtures;
import org.stormtrace.testkit.Full;
import org.stormtrace.testkit.Results;

class CampaignTest {
  private static final int MATCHES = 7;
  @TempDir static Path folder;
  private static Path scenario;

  @BeforeAll
  static void writeScenario() throws IOException {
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

  @Full
  @Test
  void shardsAreNamedMergedAndReplacedOnlyWithForce() {
    Path shards = folder.resolve("shards");
    Path merged = folder.resolve("merged");
    campaign("shards/1", "--shard", "1/2", "--seed", 8).succeeds();
    Cli.run("merge", shards, "--out", merged).isRefused("missing shards: 2/2");
    campaign("shards/1", "--shard", "1/2").isRefused("seed", "--force");
    assertThat(campaign("shards/1", "--shard", "1/2", "--force").succeeds().out())
        .contains("in shard 1/2");
    campaign("shards/2", "--shard", "0/2").succeeds();
    assertThat(Cli.run("merge", shards, "--out", merged).succeeds().out())
        .startsWith("7 matches at each of 4 points\n");
    Cli.run("merge", shards, "--out", merged).isRefused("--force");
  }

  @Full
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
    assertThat(Results.contents(folder.resolve("killed")))
        .isEqualTo(Results.contents(folder.resolve("unkilled")));
  }

  @Test
  void bundlesComeOnRequestAndJsonIsTheFile() {
    String json = campaign("kept", "--matches", 1, "--bundles", "--json").succeeds().out();
    assertThat(folder.resolve("kept/campaign.json")).hasContent(json);
    assertThat(folder.resolve("kept/bundles/point-2/match-000000/manifest.json")).exists();
  }

  @Test
  void aSweepMayLeaveTheBackgroundOut() {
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

  @Test
  void aServerThatSendsNothingHasNoSaving() {
    Cli run =
        Cli.run(
            "campaign",
            "--players",
            2,
            "--matches",
            2,
            "--schemes",
            "unicast",
            "--set",
            "traffic={down_packets_per_s: {mean: 0, sd: 0}, opening_packets_per_s: 0}",
            "--out",
            folder.resolve("silent"));

    assertThat(run.succeeds().out()).containsPattern("unicast +0.0 +- +- ");
  }
}
