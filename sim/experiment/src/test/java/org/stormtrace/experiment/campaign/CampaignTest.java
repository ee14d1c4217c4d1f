package org.stormtrace.experiment.campaign;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.experiment.Runs;
import org.stormtrace.experiment.engine.Engine;
import org.stormtrace.experiment.study.StudyPlan;
import org.stormtrace.testkit.DuckDb;
import org.stormtrace.testkit.Full;
import org.stormtrace.testkit.Results;
import org.stormtrace.testkit.VersionOne;

class CampaignTest {
  private static final int MATCHES = 7;
  @TempDir static Path folder;
  private static Path scenario;
  private static Path whole;

  @BeforeAll
  static void runOnOneThread() throws IOException {
    VersionOne.copy("map", folder);
    Files.writeString(
        folder.resolve("my net.gml"),
        "graph [ node [ id 0 label \"a\" ] node [ id 1 label \"b\" ] edge [ source 0 target 1 ] ]");
    scenario =
        Runs.shortScenario(
            folder,
            """
            matches: 7
            map: map
            background: ["quake3:players=2"]
            study: {network: {topology: my net.gml}}
            sweep:
              Players: [4, 6]
              study: {shared_share: [1, 0.5]}
            """);
    whole = folder.resolve("whole");
    campaign("whole", "1/1");
  }

  private static CampaignPlan plan(Path file, String... settings) {
    return CampaignPlan.load(file, Runs.flags(settings), Plugins.NONE);
  }

  private static void campaign(String out, String shard, String... settings) {
    Runs.campaign(plan(scenario, settings), shard, folder.resolve(out));
  }

  private static void assertRefused(ThrowingCallable run, String... parts) {
    assertThatThrownBy(run).isInstanceOf(BadInputException.class).hasMessageContainingAll(parts);
  }

  private static void assertSameAsWhole(String out) throws IOException {
    assertThat(Results.contents(folder.resolve(out)))
        .containsKey("summary.csv")
        .isEqualTo(Results.contents(whole));
  }

  @ParameterizedTest
  @CsvSource({
    "'unicast, multicast', 1, study.schemes.1, relay",
    "multicast, 0, study.schemes, unicast relay"
  })
  void aSweptSchemeLabelsItsPoint(
      String list, int item, String column, String label, @TempDir Path own) throws Exception {
    String yaml =
        "study: {schemes: [%s]}\nsweep: {study.schemes.%d: [ndn, relay]}".formatted(list, item);
    Runs.campaign(plan(Runs.shortScenario(own, yaml)), "1/1", own.resolve("out"));

    assertThat(
            VersionOne.select(
                "\"" + column + "\", relay_egress_saving IS NULL", own.resolve("out/summary.csv")))
        .containsExactly(label.replace("relay", "ndn") + ",true", label + ",false");
    assertThat(Summary.read(own.resolve("out")).rows()).hasSize(2);
  }

  @Test
  void aRowIsWhatStudyFindsInThatMatchsBundle() throws SQLException {
    Path runs = Runs.simulate(scenario, folder.resolve("runs"), "players=4");
    StudyPlan study = StudyPlan.load(scenario, Runs.flags("study.shared_share=0.5"), Plugins.NONE);
    Runs.study(study, runs, runs.resolve("study"), 1);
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
    new Campaign(plan(scenario), Shard.WHOLE, folder.resolve("two"))
        .run(Engine.local(2), false, note -> {}, () -> {}, share -> {});
    assertSameAsWhole("two");
  }

  @Test
  void threeMergedShardsGiveTheSameBytes() throws IOException {
    List<Path> shards = List.of(folder.resolve("shards"));
    Path merged = folder.resolve("merged");
    campaign("shards/1", "1/3");
    assertRefused(() -> Runs.merge(shards, merged), "missing shards: 2/3, 3/3");
    assertRefused(() -> campaign("shards/1", "2/3"), "holds shard 1/3");
    campaign("shards/2", "2/3", "seed=8");
    campaign("shards/0", "0/3");
    assertRefused(() -> Runs.merge(shards, merged), "another campaign", "seed");
    new Campaign(plan(scenario), Shard.parse("2/3"), folder.resolve("shards/2"))
        .run(Engine.local(1), true, note -> {}, () -> {}, share -> {});
    Runs.merge(shards, merged);
    assertSameAsWhole("merged");
  }

  @Full
  @Test
  void growsButRefusesAnotherScenario() throws IOException {
    campaign("grown", "1/1", "matches=3");
    Map<String, String> before = Results.contents(folder.resolve("grown"));
    assertRefused(
        () -> campaign("grown", "1/1", "study.join_delay_s=2"),
        "study.join_delay_s ('0.1' there, '2' here)");
    assertRefused(() -> campaign("grown", "1/1", "matches=2"), "may only grow");
    assertThat(Results.contents(folder.resolve("grown"))).isEqualTo(before);
    Path summary = folder.resolve("grown/summary.csv");
    Files.writeString(
        summary, "\uFEFF" + Files.readString(summary).replace(',', ';').replace("\n", "\r\n"));
    campaign("grown", "1/1", "matches=3");
    assertThat(summary).content().contains(";");
    Path copy = folder.resolve("grown/inputs/isle/heat.csv");
    Files.writeString(copy, Files.readString(copy).replace("\n", "\r\n"));
    campaign("grown", "1/1");
    assertSameAsWhole("grown");
    Files.writeString(summary, Files.readString(summary).replaceFirst("\\d\n$", "99\n"));
    assertRefused(() -> Summary.readWhole(folder.resolve("grown")), "summary.csv", "checksum");
  }

  @Full
  @Test
  void itsFileMakesItAgainAndBundlesComeOnRequest() throws IOException {
    Runs.campaign(plan(whole.resolve("campaign.json")), "1/1", folder.resolve("again"));
    assertSameAsWhole("again");
    campaign("kept", "1/1", "matches=1");
    new Campaign(plan(scenario, "matches=1"), Shard.WHOLE, folder.resolve("kept"))
        .writeBundles(1, share -> {});
    Runs.simulate(scenario, folder.resolve("one"), "matches=1");
    assertThat(Results.contents(folder.resolve("kept/bundles/point-2")))
        .isEqualTo(Results.contents(folder.resolve("one")));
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
    Runs.campaign(
        plan(listed, "study.network.topology=star", "sweep.background.0.players=[2,4]"),
        "1/1",
        out);
    assertThat(
            DuckDb.rows(
                "SELECT \"study.join_delay_s\", \"study.shared_share\", background FROM "
                    + DuckDb.quote(out.resolve("summary.csv"))))
        .containsExactly(
            "1.0,1.0,quake3:players=2",
            "1.0,1.0,quake3:players=4",
            "0.1,0.5,quake3:players=2",
            "0.1,0.5,quake3:players=4");
    Runs.campaign(
        plan(out.resolve("campaign.json"), "sweep.seed=[1,2]"), "1/1", folder.resolve("wider"));
    assertThat(Files.readAllLines(folder.resolve("wider/summary.csv"))).hasSize(1 + 8);
  }
}
