package org.stormtrace.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.stormtrace.testkit.VersionOne.json;
import static org.stormtrace.testkit.VersionOne.rows;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.stormtrace.testkit.Full;
import org.stormtrace.testkit.Results;
import org.stormtrace.testkit.SecondRelease;

/** The second release's campaigns go on, and their rows never stand beside rows that differ. */
class SecondReleaseCampaignsTest {
  private static final List<String> FORMER =
      List.of(
          "network.framing=none",
          "network.routing=delay",
          "interest.tick_hz=20",
          "multicast.leave_delay_s=0",
          "multicast.robustness=1",
          "multicast.query_bytes=0");

  @TempDir Path folder;
  private Path inputs;

  @BeforeEach
  void copyInputs() throws IOException {
    inputs = copy("inputs");
  }

  private Path copy(String name) throws IOException {
    return SecondRelease.copy(name, folder);
  }

  private static Cli campaign(Stream<Object> flags, Object... more) {
    return Cli.run(
        Stream.of(Stream.of("campaign"), flags, Stream.of(more)).flatMap(words -> words).toArray());
  }

  /** The command line that made {@code campaign}, {@code unfinished} and {@code shard}. */
  private Cli plain(Object... more) {
    return campaign(
        Stream.of("--config", inputs.resolve("short.yaml"), "--schemes", "multicast"), more);
  }

  /** The same with that release's settings of multicast, so that no default changes a row. */
  private Cli withFormerLeaves(Object... more) {
    Stream<Object> former =
        FORMER.stream()
            .filter(setting -> setting.startsWith("multicast."))
            .flatMap(setting -> Stream.of("--set", "study." + setting));
    return plain(Stream.concat(former, Stream.of(more)).toArray());
  }

  /** The one that made {@code latency-campaign} and {@code latency-shard}. */
  private Cli withLatency(Object... more) {
    return campaign(
        Stream.of(
            "--config",
            inputs.resolve("short.yaml"),
            "--topology",
            inputs.resolve("ring.gml"),
            "--server",
            "hub",
            "--latency",
            "--schemes",
            "area-multicast",
            "--set",
            "study.network.server_bps=1Mbps",
            "--sweep",
            "traffic.tick_hz=null,30"),
        more);
  }

  private static Cli fromIndex(Path stored, Object... more) {
    return campaign(Stream.of("--config", stored.resolve("campaign.json")), more);
  }

  private void assertIsTheStored(String name, Path made) throws IOException {
    Path stored = SecondRelease.copy(name, folder.resolve("expected"));
    JsonNode index = json(made.resolve("campaign.json"));
    // Only a campaign with latency gains columns: those of its one access class, at the end.
    List<String> added = new ArrayList<>();
    index.at("/points/0/figures").fieldNames().forEachRemaining(added::add);
    added.removeIf(column -> !column.contains("_default_"));
    assertThat(added.isEmpty()).isNotEqualTo(name.startsWith("latency"));
    index.get("points").forEach(point -> ((ObjectNode) point.get("figures")).remove(added));
    assertThat(
            Files.readString(made.resolve("summary.csv"))
                .replaceAll("(?m)(,[^,\n]*){" + added.size() + "}$", ""))
        .isEqualTo(Files.readString(stored.resolve("summary.csv")));
    assertThat(index.get("points")).isEqualTo(json(stored.resolve("campaign.json")).get("points"));
    assertThat(index.at("/scenario/study/network/framing").asText()).isEqualTo("none");
    assertThat(index.at("/scenario/study/network/routing").asText()).isEqualTo("delay");
    assertThat(json(made.resolve("campaign.json")).path("warnings"))
        .map(JsonNode::asText)
        .contains("some rows were made by release '0.1.0'");
  }

  @Test
  void theSameCommandResumesAndExtendsWhereTheDefaultsMakeNoDifference() throws IOException {
    Path campaign = copy("unfinished");
    assertThat(withFormerLeaves("--matches", 4, "--out", campaign).succeeds().err())
        .contains("2 of 4 rows");
    assertIsTheStored("campaign", campaign);

    withFormerLeaves("--matches", 5, "--out", campaign).succeeds();
    withFormerLeaves("--matches", 5, "--out", folder.resolve("new")).succeeds();
    assertThat(rows(campaign.resolve("summary.csv")))
        .isEqualTo(rows(folder.resolve("new/summary.csv")));
  }

  @Test
  void aShardMergesWithOneOfTheSameCommandToday() throws IOException {
    Path even = folder.resolve("even");
    withFormerLeaves("--matches", 4, "--shard", "2/2", "--out", even).succeeds();
    Cli.run("merge", even, copy("shard"), "--out", folder.resolve("whole")).succeeds();
    assertIsTheStored("campaign", folder.resolve("whole"));
  }

  @Test
  void rowsWithTodaysLeavesNeverJoinItsRows() throws IOException {
    Path campaign = copy("unfinished");
    plain("--matches", 4, "--out", campaign)
        .isRefused(
            "study.multicast.leave_delay_s", "--config " + campaign.resolve("campaign.json"));
    fromIndex(campaign, "--out", campaign).succeeds();
    assertIsTheStored("campaign", campaign);

    Path even = folder.resolve("even");
    plain("--matches", 4, "--shard", "2/2", "--out", even).succeeds();
    Cli.run("merge", even, copy("shard"), "--out", folder.resolve("whole"))
        .isRefused("has other rows than the former defaults", "study.multicast.robustness");
  }

  @Test
  void anotherValueOfACorrectedSettingIsAnotherScenario() throws IOException {
    plain("--matches", 4, "--set", "study.network.routing=hops", "--out", copy("unfinished"))
        .isRefused("another scenario", "study.network.routing");
  }

  /** Each case leaves just one of the corrected defaults as it is today. */
  @Full
  @ParameterizedTest
  @FieldSource("FORMER")
  void aDefaultThatChangesTheRowsIsRefusedAndTheIndexIsNamed(String left) throws IOException {
    Path campaign = copy("latency-campaign");
    Map<String, String> before = Results.contents(campaign);
    Stream<Object> former =
        FORMER.stream()
            .filter(setting -> !setting.equals(left))
            .flatMap(setting -> Stream.of("--set", "study." + setting));
    withLatency(Stream.concat(former, Stream.of("--matches", 3, "--out", campaign)).toArray())
        .isRefused(left.split("=", -1)[0], "--config " + campaign.resolve("campaign.json"));
    assertThat(Results.contents(campaign)).containsAllEntriesOf(before);
  }

  @Full
  @Test
  void itsIndexExtendsACampaignUnderTheFormerDefaults() throws IOException {
    Path campaign = copy("latency-campaign");
    Path whole = folder.resolve("whole");
    fromIndex(campaign, "--matches", 3, "--out", whole).succeeds();
    fromIndex(campaign, "--matches", 3, "--out", campaign).succeeds();
    assertThat(rows(campaign.resolve("summary.csv")))
        .hasSize(6)
        .isEqualTo(rows(whole.resolve("summary.csv")));
    withLatency("--matches", 4, "--out", campaign).isRefused("former defaults");
  }

  @Full
  @Test
  void aShardWithLatencyMergesOnlyWithOneUnderItsDefaults() throws IOException {
    Path odd = copy("latency-shard");
    Path even = folder.resolve("even");
    Path whole = folder.resolve("whole");
    withLatency("--matches", 2, "--shard", "2/2", "--out", even).succeeds();
    Cli.run("merge", odd, even, "--out", whole)
        .isRefused("study.network.framing", "--config " + odd.resolve("campaign.json"));

    fromIndex(odd, "--shard", "2/2", "--force", "--out", even).succeeds();
    Cli.run("merge", odd, even, "--out", whole).succeeds();
    assertIsTheStored("latency-campaign", whole);
  }

  @Test
  void rowsThatTodaysReadingDoesNotGiveAreNotExtended() throws IOException {
    Path campaign = copy("misread-shard");
    fromIndex(campaign, "--matches", 4, "--shard", "1/2", "--out", campaign)
        .isRefused("holds rows of release '0.1.0'", "makes other rows", "--force");
    assertThat(rows(campaign.resolve("summary.csv"))).hasSize(1);
  }

  @Test
  void rowsThatTodaysReadingDoesNotGiveAreNotMerged() throws IOException {
    Path odd = copy("misread-shard");
    Path even = folder.resolve("even");
    fromIndex(odd, "--shard", "2/2", "--out", even).succeeds();
    Cli.run("merge", even, odd, "--out", folder.resolve("whole"))
        .afterNote(odd + " has format version 3")
        .isRefused(odd + ": holds rows of release '0.1.0'", "makes other rows");
  }
}
