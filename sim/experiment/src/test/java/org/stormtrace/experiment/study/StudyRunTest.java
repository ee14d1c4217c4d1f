package org.stormtrace.experiment.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Node;
import org.stormtrace.bundle.Bundle;
import org.stormtrace.experiment.Runs;
import org.stormtrace.runner.Scenario;
import org.stormtrace.study.Study;
import org.stormtrace.study.StudyResult;
import org.stormtrace.study.result.StudyFormat;
import org.stormtrace.testkit.DuckDb;
import org.stormtrace.testkit.Outside;
import org.stormtrace.testkit.Results;
import org.stormtrace.testkit.VersionOne;

class StudyRunTest {
  private static final String WIRE = "sum(payload_bytes + 42)";

  @TempDir static Path runs;
  @TempDir Path folder;

  private static Path match;

  @BeforeAll
  static void simulate() throws IOException {
    Runs.simulate(Runs.shortScenario(runs, ""), runs, "players=12", "matches=3", "format=parquet");
    match = runs.resolve("match-000000");
  }

  private static StudyPlan plan(Plugins plugins, String... settings) {
    String[] inSection = Stream.of(settings).map("study."::concat).toArray(String[]::new);
    return StudyPlan.load(null, Runs.flags(inSection), plugins);
  }

  private Path study(String name, Path bundles, String... settings) {
    Runs.study(plan(Plugins.NONE, settings), bundles, folder.resolve(name), 1);
    return folder.resolve(name);
  }

  private static double figure(Path study, String scheme, String column) throws SQLException {
    return DuckDb.number(
        "SELECT "
            + column
            + " FROM "
            + DuckDb.quote(study.resolve("study.csv"))
            + " WHERE scheme = '"
            + scheme
            + "'");
  }

  private static String packets(Path bundle) {
    return " FROM " + DuckDb.quote(bundle.resolve("packets.parquet"));
  }

  @Test
  void onAStarEgressEqualsSumsOverThePacketTable() throws SQLException {
    Path out = study("star", match, "network.topology=star", "join_delay_s=0");
    String down = packets(match) + " WHERE direction = 'down'";
    double unicast = DuckDb.number("SELECT " + WIRE + down);
    double once =
        DuckDb.number(
            "SELECT " + WIRE + " FROM (SELECT DISTINCT view, view_seq, payload_bytes" + down + ")");
    assertThat(figure(out, "unicast", "server_egress_bytes"))
        .isEqualTo(unicast)
        .isGreaterThan(once);
    assertThat(figure(out, "multicast", "server_egress_bytes")).isEqualTo(once);
    assertThat(figure(out, "multicast", "egress_saving"))
        .isCloseTo(1 - once / unicast, within(1e-6));
    assertThat(figure(out, "multicast", "spectator_load_removed")).isEqualTo(1);
    assertThat(figure(out, "unicast", "link_bytes"))
        .isEqualTo(2 * DuckDb.number("SELECT " + WIRE + packets(match)));
    assertThat(figure(out, "ndn", "ingress_saving")).isNegative();
    String seconds =
        " FROM (SELECT 8 * " + WIRE + " AS bits" + down + " GROUP BY time_us // 1000000)";
    assertThat(figure(out, "unicast", "peak_egress_bps"))
        .isEqualTo(DuckDb.number("SELECT max(bits)" + seconds));
    assertThat(figure(out, "unicast", "p95_egress_bps"))
        .isEqualTo(DuckDb.number("SELECT quantile_disc(bits, 0.95)" + seconds));
  }

  @Test
  void unicastLeaveEqualsAMatchWhoseSpectatorsLeave() throws SQLException {
    Path leaving =
        Runs.simulate(
            match.resolve("manifest.json"),
            folder.resolve("leaving"),
            "spectators.leave_after_s=5");
    assertThat(
            figure(
                study("study", match),
                "unicast-leave",
                "server_egress_bytes + server_ingress_bytes"))
        .isEqualTo(DuckDb.number("SELECT " + WIRE + packets(leaving.resolve("match-000000"))));
    assertThat(Runs.study(plan(Plugins.NONE), leaving, folder.resolve("warned"), 1))
        .anyMatch(warning -> warning.contains("spectators leave early"));
  }

  @Test
  void backgroundAddsToTheServersLinkAlone() throws SQLException {
    Path busy =
        Runs.simulate(
            match.resolve("manifest.json"), folder.resolve("busy"), "background=wow:players=5");
    double added =
        DuckDb.number(
            "SELECT sum(ip_bytes + 14) FROM "
                + DuckDb.quote(busy.resolve("match-000000/background.parquet")));
    Path with = study("with", busy);
    Path without = study("without", match);
    for (String column : List.of("link_bytes", "server_egress_bytes + server_ingress_bytes")) {
      assertThat(figure(with, "ndn", column) - figure(without, "ndn", column)).isEqualTo(added);
    }
  }

  @Test
  void tablesAgreeAndIntervalsAreStudents() throws SQLException {
    Path out = study("three", runs);
    String figures = DuckDb.quote(out.resolve("study.csv"));
    assertThat(
            DuckDb.rows(
                "SELECT match, scheme, sum(down_bytes + up_bytes) FROM "
                    + DuckDb.quote(out.resolve("links.csv"))
                    + " GROUP BY ALL"))
        .hasSize(18)
        .containsExactlyInAnyOrderElementsOf(
            DuckDb.rows("SELECT match, scheme, link_bytes FROM " + figures));
    assertThat(
            DuckDb.rows(
                "SELECT match, scheme, sum(egress_bytes) FROM "
                    + DuckDb.quote(out.resolve("load.csv"))
                    + " GROUP BY ALL"))
        .containsExactlyInAnyOrderElementsOf(
            DuckDb.rows("SELECT match, scheme, server_egress_bytes FROM " + figures));
    assertThat(
            DuckDb.number(
                "SELECT sum(receivers * view_seconds) FROM "
                    + DuckDb.quote(out.resolve("groups.csv"))
                    + " WHERE match = 0"))
        .isEqualTo(12.0 * Bundle.open(match).record().durationS());
    Node relay =
        Documents.read(out.resolve("study.json"))
            .get("results")
            .get("schemes")
            .get("relay")
            .get("figures")
            .get("link_bytes");
    // 4.302653 is the tabulated t for 2 degrees of freedom.
    assertThat(Double.parseDouble(relay.get("high").text()))
        .isCloseTo(
            figure(out, "relay", "avg(link_bytes) + 4.302653 * stddev(link_bytes) / sqrt(3)"),
            withinPercentage(1e-4));
  }

  @Test
  void aStudyIsTheSameOnAnyThreadsAndFromItsOwnFile() throws IOException, SQLException {
    Path network =
        Files.writeString(
            folder.resolve("pair.gml"),
            "graph [ node [ id 0 label \"=1+1\" ] node [ id 1 label \"a,b\" ] edge [ source 0"
                + " target 1 ] ]");
    Path first =
        study(
            "first",
            runs,
            "network.topology=" + network,
            "network.server=a,b",
            "ndn.signature=rsa");
    Files.delete(network);
    Path again = folder.resolve("again");
    Runs.study(
        StudyPlan.load(first.resolve("study.json"), List.of(), Plugins.NONE), runs, again, 3);
    assertThat(Results.contents(again)).isEqualTo(Results.contents(first));
    assertThat(
            DuckDb.rows(
                "SELECT DISTINCT \"to\" FROM "
                    + DuckDb.quote(first.resolve("links.csv"))
                    + " WHERE kind <> 'client'"))
        .containsExactlyInAnyOrder("'=1+1", "a,b");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Abilene.graphml",
        "Geant2012.graphml",
        "Eunetworks.gml",
        "PIPS-topology.txt",
        "minindn-testbed.conf"
      })
  void everySharedTopologyRuns(String name) throws SQLException {
    Path out =
        study("real", match, "network.topology=" + Outside.shared("data/topologies/" + name));
    assertThat(figure(out, "unicast", "server_egress_bytes"))
        .isEqualTo(DuckDb.number("SELECT " + WIRE + packets(match) + " WHERE direction = 'down'"));
    assertThat(figure(out, "multicast", "link_saving")).isPositive();
  }

  @Test
  void javaGivesTheTablesFiguresForAMatchAndItsBundle() throws SQLException {
    Path out = study("table", match);
    StudyResult stored = Study.defaults().run(Bundle.open(match));
    Scenario scenario = Scenario.read(match.resolve("manifest.json"));
    assertThat(Study.defaults().run(scenario.simulate(0))).isEqualTo(stored);
    for (String column : StudyFormat.NEWEST.figures()) {
      assertThat(stored.figure("ndn-push", column)).isEqualTo(figure(out, "ndn-push", column));
    }
    assertThatThrownBy(() -> Study.defaults().run(scenario.with("only", "movement").simulate(0)))
        .hasMessageContaining("movement only");
  }

  @Test
  void aPlugInsSchemeIsInTheTablesAndOnRecord() throws IOException, SQLException {
    Path out = folder.resolve("own");
    Runs.study(plan(Runs.with(new Runs.Twice("two-fold")), "schemes=all"), match, out, 1);
    assertThat(figure(out, "two-fold", "server_egress_bytes"))
        .isEqualTo(
            2 * DuckDb.number("SELECT " + WIRE + packets(match) + " WHERE direction = 'down'"));
    Path file = out.resolve("study.json");
    assertThat(VersionOne.json(file).get("plugins").findValuesAsText("name"))
        .containsExactly("two-fold");
    Plugins other = Runs.with(new Runs.Failing("two-fold", 99));
    StudyPlan rebuilt = StudyPlan.load(file, List.of(), other);
    assertThat(rebuilt.input().warnings(rebuilt.study().stamps()))
        .singleElement()
        .asString()
        .contains("study.json", "checksum of the delivery scheme 'two-fold'");
    assertThatThrownBy(() -> StudyPlan.load(file, List.of(), Plugins.NONE))
        .hasMessageContainingAll("study.json: line", "unknown scheme 'two-fold'", "jar");
  }

  @Test
  void aSchemeThatFailsInTheLastMatchLeavesNothing() {
    StudyPlan plan = plan(Runs.with(new Runs.Failing("odd", 2)), "schemes=odd");
    assertThatThrownBy(() -> Runs.study(plan, runs, folder.resolve("out"), 1))
        .hasMessageContainingAll("the delivery scheme 'odd' failed", "match 2 of seed 7");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void bundlesFromTwoBuildsOfAPluginGetAWarning() throws IOException {
    Path mixed =
        Runs.simulate(Runs.shortScenario(folder, ""), folder.resolve("mixed"), "matches=2");
    for (String index : List.of("0", "1")) {
      Results.editJson(
          mixed.resolve("match-00000" + index + "/manifest.json"),
          json ->
              json.withArray("/plugins")
                  .addObject()
                  .put("kind", "behaviour")
                  .put("name", "camper")
                  .put("sha256", index.repeat(64)));
    }

    assertThat(Runs.study(plan(Plugins.NONE), mixed, folder.resolve("study"), 1))
        .singleElement()
        .asString()
        .contains("different builds of the behaviour 'camper'");
  }
}
