package org.stormtrace.experiment.campaign;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.base.text.Names;
import org.stormtrace.experiment.Runs;
import org.stormtrace.experiment.verify.Verification;
import org.stormtrace.study.result.Metric;
import org.stormtrace.testkit.Results;
import org.stormtrace.testkit.VersionOne;

/** A stored campaign must outlive the metrics, schemes and settings of the release that made it. */
class StoredCampaignTest {
  @TempDir Path folder;

  private static CampaignPlan planOf(Path campaign) {
    return CampaignPlan.load(campaign.resolve("campaign.json"), List.of(), Plugins.NONE);
  }

  /** Makes it look as if the setting had been added since the campaign was stored. */
  private static void dropRelaySettings(Path campaign) throws IOException {
    Results.editJson(
        campaign.resolve("campaign.json"),
        json -> json.withObject("/scenario/study").remove("relay"));
  }

  @Test
  void theNewestVersionHasEveryMetric() throws IOException {
    assertThat(planOf(VersionOne.copy("campaign", folder)).definition().columns())
        .as("a new metric needs a new format version")
        .containsAll(
            Stream.of(Metric.values()).map(metric -> "unicast_" + Names.of(metric)).toList());
  }

  @Test
  void readingResolvesNoSetting() throws IOException {
    for (String name : List.of("campaign", "unfinished")) {
      Path campaign = VersionOne.copy(name, folder);
      List<double[]> rows = Summary.read(campaign).rows();
      Results.editJson(
          campaign.resolve("campaign.json"),
          json -> {
            json.withObject("/scenario").put("model", "gone.json").put("weather", "rain");
            json.withObject("/scenario/study").put("join_delay_s", "soon").remove("network");
          });
      assertThat(Summary.read(campaign).rows()).isNotEmpty().containsExactlyElementsOf(rows);
    }
  }

  @Test
  void aRestyledTableIsHeldToVersionOne() throws IOException {
    Path campaign = VersionOne.copy("campaign", folder);
    Path table = campaign.resolve("summary.csv");
    VersionOne.edit(table, text -> "\uFEFF" + text.replace(',', ';').replace("\n", "\r\n"));
    assertThat(Summary.readWhole(campaign).rows()).hasSize(6);
    assertThat(Verification.run(List.of(campaign), unused -> {}, share -> {}).restyled())
        .hasSize(1);
    VersionOne.edit(table, text -> text.replace("0.099428", "0.099429"));
    assertThatThrownBy(() -> Summary.read(campaign)).hasMessageContaining("damaged or edited");
  }

  @Test
  void versionOneKeepsItsRulesForCells() throws IOException {
    Path campaign = VersionOne.copy("unfinished", folder);
    Results.editJson(
        campaign.resolve("campaign.json"),
        json ->
            Stream.of("-1.5", "=a;\"b\"", "inputs/x.gml")
                .forEach(text -> json.withArray("/scenario/sweep").addObject().put("key", text)));
    double[] row = {1e10, 0.000001, Double.NaN, -0.0};
    CampaignDefinition definition = Summary.read(campaign).definition();
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    new Summary(definition, Shard.WHOLE, List.of(row, row, row)).write(text);
    assertThat(text.toString(UTF_8).lines().skip(1))
        .containsExactly(
            "0,0,9,-1.5,10000000000,0.000001,,0",
            "0,1,9,\"'=a;\"\"b\"\"\",10000000000,0.000001,,0",
            "0,2,9,x.gml,10000000000,0.000001,,0");
  }

  @Test
  void aLoggedRowOfOtherColumnsIsNotTaken() throws IOException {
    Path campaign = VersionOne.copy("unfinished", folder);
    Results.editJson(
        campaign.resolve("campaign.json"),
        json -> json.withArray("/scenario/study/schemes").add("relay"));
    assertThat(Summary.read(campaign).rows()).isEmpty();
  }

  @Test
  void aCampaignResumesWithoutTheSettingsAddedSince() throws IOException {
    Path campaign = VersionOne.copy("unfinished", folder);
    CampaignPlan plan = planOf(campaign);
    dropRelaySettings(campaign);
    assertThat(Runs.campaign(plan, "1/1", campaign)).contains("2 of 6 rows were already made.");
    JsonNode file = VersionOne.json(campaign.resolve("campaign.json"));
    assertThat(file.get("format_version").asInt()).isEqualTo(4);
    assertThat(file.at("/scenario/study").has("relay")).isTrue();
    assertThat(Files.readAllLines(campaign.resolve("summary.csv")))
        .hasSize(1 + 6)
        .allMatch(line -> line.split(",", -1).length == 3 + 3 + 2 * 14);
  }

  @Test
  void aShardThatLacksASettingMergesOnlyWithItsDefault() throws IOException {
    Path stored = VersionOne.copy("unfinished", folder).resolve("campaign.json");
    Path old = folder.resolve("old");
    Runs.campaign(CampaignPlan.load(stored, List.of(), Plugins.NONE), "1/2", old);
    dropRelaySettings(old);
    for (int bytes : new int[] {50, 51}) {
      Runs.campaign(
          CampaignPlan.load(
              stored, Runs.flags("study.relay.subscribe_bytes=" + bytes), Plugins.NONE),
          "2/2",
          folder.resolve("new" + bytes));
    }
    assertThatThrownBy(
            () -> Runs.merge(List.of(folder.resolve("new51"), old), folder.resolve("all")))
        .hasMessageContaining("study.relay.subscribe_bytes ('51' there, '50' here)");
    assertThat(Runs.merge(List.of(old, folder.resolve("new50")), folder.resolve("all")).matches())
        .isEqualTo(6);
  }
}
