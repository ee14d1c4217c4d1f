package org.stormtrace.experiment.campaign;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.experiment.Runs;
import org.stormtrace.testkit.Results;

/** Rows in which an earlier release fragmented NDN's packets differently never meet today's. */
class FormerFragmentsTest {
  @TempDir Path folder;

  private CampaignPlan plan(String face, int matches) throws IOException {
    return CampaignPlan.load(
        Runs.shortScenario(folder, ""),
        Runs.flags("study.schemes=[ndn]", "study.ndn.face=" + face, "matches=" + matches),
        Plugins.NONE);
  }

  /** Stores a shard as release 0.1.0's, with some more bytes in its last row alone. */
  private Path former(CampaignPlan plan, String shard, int moreBytes) throws IOException {
    Path out = folder.resolve("former");
    Runs.campaign(plan, shard, out);
    Summary made = Summary.read(out);
    List<double[]> rows = made.rows();
    rows.get(rows.size() - 1)[made.definition().columns().indexOf("ndn_server_egress_bytes")] +=
        moreBytes;
    CampaignDefinition definition = made.definition().from(new RowProvenance("0.1.0", List.of()));
    try (CampaignFolder stored = new CampaignFolder(out)) {
      CampaignFile unused = stored.finish(new Summary(definition, made.shard(), rows), List.of());
    }
    Results.editJson(out.resolve("campaign.json"), json -> json.put("product_version", "0.1.0"));
    return out;
  }

  @Test
  void oneRowThatDiffersStopsAnExtension() throws IOException {
    Path former = former(plan("udp", 3), "1/1", 56);
    Map<String, String> before = Results.contents(former);
    Runs.campaign(plan("udp", 3), "1/1", former);
    assertThatThrownBy(() -> Runs.campaign(plan("udp", 4), "1/1", former))
        .hasMessageContainingAll(
            "NDN's packets exceed the MTU", "match 2 has ndn_server_egress_bytes");
    assertThat(Results.contents(former)).isEqualTo(before);
  }

  @Test
  void oneRowThatDiffersStopsAMergeWithTodaysRows() throws IOException {
    Path former = former(plan("udp", 4), "1/2", 56);
    Path todays = folder.resolve("todays");
    Runs.campaign(plan("udp", 4), "2/2", todays);
    assertThatThrownBy(() -> Runs.merge(List.of(former, todays), folder.resolve("whole")))
        .hasMessageContaining("match 3 has ndn_server_egress_bytes");
  }

  @Test
  void rowsThatAgreeAreComparedOnlyOnce() throws IOException {
    Path former = former(plan("udp", 2), "1/1", 0);
    assertThat(Runs.campaign(plan("udp", 3), "1/1", former))
        .anyMatch(note -> note.contains("2 of its rows are made again"));
    assertThat(Runs.campaign(plan("udp", 4), "1/1", former))
        .noneMatch(note -> note.contains("made again"));
  }

  @Test
  void rowsOnEthernetAreKeptAsTheyAre() throws IOException {
    Path former = former(plan("ethernet", 2), "1/1", 0);
    assertThat(Runs.campaign(plan("ethernet", 3), "1/1", former))
        .noneMatch(note -> note.contains("made again"));
  }
}
