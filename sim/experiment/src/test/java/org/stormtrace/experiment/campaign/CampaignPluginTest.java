package org.stormtrace.experiment.campaign;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.experiment.Runs;
import org.stormtrace.study.DeliveryScheme;
import org.stormtrace.testkit.DuckDb;
import org.stormtrace.testkit.Full;
import org.stormtrace.testkit.Results;
import org.stormtrace.testkit.VersionOne;
import org.stormtrace.world.Behaviour;
import org.stormtrace.world.Surroundings;

class CampaignPluginTest {
  private static final Plugins TWICE = Runs.with(new Runs.Twice("two-by-two"));

  @TempDir Path folder;

  private CampaignPlan plan(Plugins plugins, String... settings) throws IOException {
    return CampaignPlan.load(
        Runs.shortScenario(folder, "matches: 3\nstudy: {schemes: [all]}\n"),
        Runs.flags(settings),
        plugins);
  }

  @Test
  void aSweptSchemeHasColumnsAndAStampAndIsReadWithoutItsCode() throws IOException, SQLException {
    Path out = folder.resolve("out");
    Runs.campaign(plan(TWICE, "sweep.study.schemes=[[relay], [two-by-two]]"), "1/1", out);
    assertThat(
            DuckDb.rows(
                "SELECT DISTINCT point, two_by_two_server_egress_bytes /"
                    + " unicast_server_egress_bytes FROM "
                    + DuckDb.quote(out.resolve("summary.csv"))))
        .containsExactlyInAnyOrder("0,null", "1,2.0");
    JsonNode stamps = VersionOne.json(out.resolve("campaign.json")).get("plugins");
    assertThat(stamps.findValuesAsText("name")).containsExactly("two-by-two");
    assertThat(stamps.findValuesAsText("kind")).containsExactly("delivery scheme");
    assertThat(Summary.readWhole(out).definition().schemes())
        .containsExactly("unicast", "relay", "two-by-two");
  }

  /** Stays where it landed. */
  private record Still() implements Behaviour {
    @Override
    public String name() {
      return "still";
    }

    @Override
    public Run start(Surroundings landed, long seed) {
      return Surroundings::here;
    }
  }

  @Full
  @ParameterizedTest
  @CsvSource({
    "behaviour, null, still",
    "behaviour, still, null",
    "eliminations.rule, closest-pair, null",
    "spectators.policy, null, follow-killer",
    "traffic.model, measured, null"
  })
  void aStrategyIsSweptWithNullAmongItsValues(String key, String first, String second)
      throws IOException {
    Plugins plugins = Plugins.of(List.of(new Still()));
    Path out = folder.resolve("out");
    Runs.campaign(plan(plugins, "sweep." + key + "=[" + first + ", " + second + "]"), "1/1", out);
    assertThat(
            VersionOne.rows(out.resolve("summary.csv")).stream().map(row -> row.split(",", -1)[3]))
        .startsWith(first, second);
    Summary swept = Summary.readWhole(out);
    assertThat(swept.definition().plugins()).hasSize(key.equals("behaviour") ? 1 : 0);
    assertThat(swept.rows().get(first.equals("null") ? 0 : 1))
        .isEqualTo(plan(Plugins.NONE).run(new CampaignPlan.Job(0, 0), share -> {}));
    CampaignPlan stored = CampaignPlan.load(out.resolve("campaign.json"), List.of(), plugins);
    Runs.campaign(stored, "1/1", folder.resolve("again"));
    assertThat(Results.contents(folder.resolve("again"))).isEqualTo(Results.contents(out));
  }

  @Test
  void aPlugInThatNoSettingNamesChangesNoByte() throws IOException {
    Runs.campaign(plan(TWICE, "study.schemes=relay"), "1/1", folder.resolve("with"));
    Runs.campaign(plan(Plugins.NONE, "study.schemes=relay"), "1/1", folder.resolve("without"));
    assertThat(Results.contents(folder.resolve("with")))
        .isEqualTo(Results.contents(folder.resolve("without")));
    assertThat(folder.resolve("with/campaign.json")).content().doesNotContain("plugins");
  }

  @Test
  void aPackedPlanMakesTheSameRowsFromTheSamePlugIns() throws IOException {
    CampaignPlan plan = plan(TWICE);
    CampaignPlan shipped =
        plan.unpacker().unpack(plan.pack(), Files.createDirectory(folder.resolve("far")), TWICE);
    CampaignPlan.Job job = new CampaignPlan.Job(1, 0);
    assertThat(shipped.run(job, share -> {})).isEqualTo(plan.run(job, share -> {}));
    assertThat(shipped.stamps()).hasSize(1).isEqualTo(plan.stamps());
  }

  @Test
  void otherCodeUnderTheSameNameIsNeitherResumedNorMerged() throws IOException {
    Plugins other = Runs.with(new Runs.Failing("two-by-two", 99));
    Path first = folder.resolve("shards/1");
    Runs.campaign(plan(TWICE), "1/2", first);
    Map<String, String> before = Results.contents(first);
    String refusal = "differs in the checksum of the delivery scheme 'two-by-two'";
    assertThatThrownBy(() -> Runs.campaign(plan(other, "matches=5"), "1/2", first))
        .hasMessageContaining(refusal);
    assertThatThrownBy(() -> Runs.campaign(plan(Plugins.NONE), "1/2", first))
        .hasMessageContaining("its plug-ins (delivery scheme 'two-by-two' there, none here)");
    assertThat(Results.contents(first)).isEqualTo(before);
    CampaignPlan again = CampaignPlan.load(first.resolve("campaign.json"), List.of(), other);
    assertThat(Runs.campaign(again, "2/2", folder.resolve("shards/2")))
        .anyMatch(note -> note.contains("checksum") && note.contains("results may differ"));
    assertThatThrownBy(
            () -> Runs.merge(List.of(folder.resolve("shards")), folder.resolve("merged")))
        .hasMessageContaining(refusal);
    assertThat(folder.resolve("merged")).doesNotExist();
  }

  /** Charges a number of bytes that is no setting, and so is not recorded. */
  private record Secretive(long bytes) implements DeliveryScheme {
    @Override
    public String name() {
      return "secretive";
    }

    @Override
    public Delivery start(Context match) {
      return (second, links) -> links.toClient(0, bytes);
    }
  }

  @Test
  void aPluginThatBehavesDifferentlyUnderTheSameSettingsDoesNotResume() throws IOException {
    Path out = folder.resolve("out");
    Runs.campaign(plan(Runs.with(new Secretive(1)), "matches=1"), "1/1", out);
    Map<String, String> before = Results.contents(out);
    assertThatThrownBy(() -> Runs.campaign(plan(Runs.with(new Secretive(2))), "1/1", out))
        .hasMessageContainingAll("something besides its settings", "secretive_server_egress_bytes");
    assertThat(Results.contents(out)).isEqualTo(before);
    Runs.campaign(plan(Runs.with(new Secretive(1))), "1/1", out);
    assertThat(Summary.readWhole(out).rows()).hasSize(3);
  }

  @Test
  void shardsMergeWithoutTheCode() throws IOException {
    Runs.campaign(plan(TWICE), "1/2", folder.resolve("shards/1"));
    Runs.campaign(plan(TWICE), "2/2", folder.resolve("shards/2"));
    Runs.campaign(plan(TWICE), "1/1", folder.resolve("whole"));
    Runs.merge(List.of(folder.resolve("shards")), folder.resolve("merged"));
    assertThat(Results.contents(folder.resolve("merged")))
        .isEqualTo(Results.contents(folder.resolve("whole")));
  }

  @Test
  void aSchemeThatFailsLeavesTheCampaignUnfinished() throws IOException {
    Path out = folder.resolve("out");
    Plugins failing = Runs.with(new Runs.Failing("odd", 2));
    assertThatThrownBy(() -> Runs.campaign(plan(failing), "1/1", out))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("the delivery scheme 'odd' failed");
    assertThat(VersionOne.json(out.resolve("campaign.json")).get("finished").asBoolean()).isFalse();
    assertThat(out.resolve("summary.csv")).doesNotExist();
    assertThat(Runs.campaign(plan(failing), "1/1", out)).contains("2 of 3 rows were already made.");
  }

  @Test
  void twoSchemesMayNotShareAColumn() {
    assertThatThrownBy(() -> plan(Runs.with(new Runs.Twice("ndn-peak"))))
        .hasMessageContaining("both have the column ndn_peak_egress_saving");
  }
}
