package org.stormtrace.cli.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.cli.Cli;
import org.stormtrace.experiment.campaign.CampaignPlan;
import org.stormtrace.testkit.Full;
import org.stormtrace.testkit.Outside;
import org.stormtrace.testkit.Results;
import org.stormtrace.testkit.VersionOne;

class BreakEvenTest {
  /** Splitting a packet costs a second header, so multicast pays only above some shared share. */
  private static final Object[] QUESTION = {
    "--break-even", "study.shared_share=0.01:1", "--figure", "Multicast-egress-saving"
  };

  @TempDir static Path folder;

  private static Path scenario;
  private static String printed;

  @BeforeAll
  static void search() throws IOException {
    scenario =
        Files.writeString(
            folder.resolve("s.yaml"),
            Results.SHORT_SCENARIO + "matches: 4\nstudy: {audience: {viewers: 3}}\n");
    printed = campaign("whole", QUESTION).succeeds().out();
  }

  private static Cli campaign(String out, Object... flags) {
    return Cli.run(
        Stream.concat(
                Stream.of("campaign", "--config", scenario, "--out", folder.resolve(out)),
                Stream.of(flags))
            .toArray());
  }

  private static JsonNode json(String out) throws IOException {
    return VersionOne.json(folder.resolve(out).resolve("campaign.json"));
  }

  private static void assertSameAsWhole(String out) throws IOException {
    assertThat(Results.contents(folder.resolve(out)))
        .isEqualTo(Results.contents(folder.resolve("whole")));
  }

  @Test
  void aSweepAtTheAnswerAndItsIntervalsEndsFindsZeros() throws IOException {
    JsonNode crossing = json("whole").at("/break_even/0/crossing");
    campaign(
            "sweep",
            "--sweep",
            "study.shared_share=%s,%s,%s"
                .formatted(crossing.get("low"), crossing.get("value"), crossing.get("high")))
        .succeeds();
    JsonNode points = json("sweep").get("points");
    String saving = "/figures/multicast_egress_saving/";

    assertThat(points.at("/0" + saving + "high").asDouble()).isCloseTo(0, within(0.001));
    assertThat(points.at("/1" + saving + "mean").asDouble()).isCloseTo(0, within(0.001));
    assertThat(points.at("/2" + saving + "low").asDouble()).isCloseTo(0, within(0.001));
    assertThat(printed)
        .containsPattern(
            "multicast_egress_saving is 0 at study.shared_share = 0\\.\\d+ \\(95% interval .*saves"
                + " above");
  }

  @Test
  void aRangeWithoutACrossingSaysSo() throws IOException {
    Cli run =
        campaign(
                "none",
                "--set",
                "spectators.stay_share=0.5",
                "--break-even",
                "spectators.leave_after_s=1:1m",
                "--figure",
                "area_multicast_ingress_saving")
            .succeeds();

    assertThat(run.out())
        .contains("has no crossing for spectators.leave_after_s from 1 to 60", "no effect on it");
    assertThat(run.err()).doesNotContain("no effect");
    assertThat(json("none").at("/break_even/0/crossing").isNull()).isTrue();
    assertThat(json("none").at("/break_even/0/trials").findValues("value"))
        .hasSize(7)
        .allMatch(JsonNode::isInt);
  }

  @Test
  void theStoredFileAsksAgain() throws IOException {
    Cli.run(
            "campaign",
            "--config",
            folder.resolve("whole/campaign.json"),
            "--threads",
            1,
            "--out",
            folder.resolve("again"))
        .succeeds();
    assertSameAsWhole("again");
  }

  @Test
  void storedQuestionsDoNotMoveToAnotherSweep() throws IOException {
    Cli run =
        Cli.run(
            "campaign",
            "--config",
            folder.resolve("whole/campaign.json"),
            "--sweep",
            "players=3,4",
            "--out",
            folder.resolve("other"));

    assertThat(run.succeeds().err()).contains("break_even has no effect on another sweep");
    assertThat(json("other").has("break_even")).isFalse();
  }

  @Test
  void aSearchGoesOnFromItsStoredTrials() throws IOException {
    campaign("cut", QUESTION).succeeds();
    Results.editJson(
        folder.resolve("cut/campaign.json"),
        json -> {
          json.withObject("/break_even/0").put("finished", false).putNull("crossing");
          ((ArrayNode) json.at("/break_even/0/trials")).remove(2);
          // A trial that was made again would not keep this.
          json.withObject("/break_even/0/trials/0").put("low", -9);
        });
    assertThat(campaign("cut").succeeds().out()).contains("is not finished");
    campaign("cut", QUESTION).succeeds();

    assertThat(json("cut").at("/break_even/0/crossing"))
        .isEqualTo(json("whole").at("/break_even/0/crossing"));
    assertThat(json("cut").at("/break_even/0/trials/0/low").asInt()).isEqualTo(-9);
  }

  @Full
  @Test
  void moreMatchesSearchAnewAndSayWhatTheyDrop() throws IOException {
    campaign(
            "grown",
            "--matches",
            1,
            "--break-even",
            "study.join_delay_s=0:1",
            "--figure",
            "relay_link_saving")
        .succeeds();
    assertThat(
            campaign(
                    "grown",
                    Stream.concat(Stream.of("--matches", 1), Stream.of(QUESTION)).toArray())
                .succeeds()
                .out())
        .contains("relay_link_saving has no crossing", "one match gives no interval");

    assertThat(campaign("grown", QUESTION).succeeds().err())
        .containsOnlyOnce("is dropped")
        .contains("relay_link_saving");
    assertSameAsWhole("grown");
  }

  @Test
  void shardsAreSearchedOnceTheyAreMerged() throws IOException {
    for (int shard = 1; shard <= 2; shard++) {
      assertThat(
              campaign(
                      "shards/" + shard,
                      Stream.concat(Stream.of("--shard", shard + "/2"), Stream.of(QUESTION))
                          .toArray())
                  .succeeds()
                  .err())
          .contains("break_even has no effect in a shard");
    }
    Cli.run("merge", folder.resolve("shards"), "--out", folder.resolve("merged")).succeeds();
    campaign("merged", QUESTION).succeeds();

    assertSameAsWhole("merged");
  }

  @Full
  @Test
  void eachPointOfASweepHasItsOwnAnswer() throws IOException {
    campaign(
            "points",
            Stream.concat(Stream.of("--sweep", "players=3,6"), Stream.of(QUESTION)).toArray())
        .succeeds();

    assertThat(json("points").at("/break_even/1/crossing"))
        .isEqualTo(json("whole").at("/break_even/0/crossing"))
        .isNotEqualTo(json("points").at("/break_even/0/crossing"));
  }

  @ParameterizedTest
  @CsvSource({
    "players, ndn_link_saving, expected KEY=LOW:HIGH",
    "players=9:4, ndn_link_saving, the range must rise",
    "players=1:9, ndn_link_saving, '--break-even: players: must be from 2'",
    "players=2.5:9, ndn_link_saving, not a whole number",
    "players=few:9, ndn_link_saving, is not a number",
    "playrs=2:9, ndn_link_saving, did you mean",
    "study.network.server_bps=2Mbps:1Mbps, ndn_link_saving, goes from 2000000 to 1000000",
    "study.ndn.face=0:1, ndn_link_saving, unknown value",
    "seed=1:9, ndn_link_saving, a seed cannot be searched",
    "players=2:9, ndn_link_byte, '--figure: break_even.figure: unknown figure'",
    "players=2:9, egress_saving, a scheme's column of summary.csv",
    "players=2:9, unicast_link_saving, the value that it should reach with --target",
    "players=2:9, ndn_down_p99_ms, needs study.latency"
  })
  void aBadQuestionIsRefusedBeforeAnyMatch(String range, String figure, String message) {
    campaign("refused", "--break-even", range, "--figure", figure).isRefused(message);
    assertThat(folder.resolve("refused")).doesNotExist();
  }

  @Test
  void theFlagsGoTogetherAndNotWithASweepOfTheirKey() {
    campaign("refused", "--figure", "ndn_link_saving").isRefused("go together");
    campaign(
            "refused",
            "--sweep",
            "players=3,4",
            "--break-even",
            "players=2:9",
            "--figure",
            "ndn_link_saving")
        .isRefused("swept too");
  }

  @Test
  void theVerdictsScenarioLoads() {
    CampaignPlan plan =
        CampaignPlan.load(Outside.root().resolve("examples/verdict.yaml"), List.of(), Plugins.NONE);

    assertThat(new String(plan.pack().get("campaign.json"), StandardCharsets.UTF_8))
        .contains("\"measured\"", "area_pubsub");
  }
}
