package org.stormtrace.cli;

import static org.assertj.core.api.Assertions.assertThat;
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
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Node;
import org.stormtrace.bundle.Bundle;
import org.stormtrace.testkit.DuckDb;
import org.stormtrace.testkit.Outside;

class StudyTest {
  private static final String WIRE = "sum(payload_bytes + 42)";

  @TempDir static Path runs;
  @TempDir Path folder;

  private static Path match;

  @BeforeAll
  static void simulate() throws IOException {
    Cli.run(
            "simulate",
            "--config",
            Fixtures.shortScenario(runs),
            "--players",
            12,
            "--matches",
            3,
            "--format",
            "parquet",
            "--out",
            runs)
        .succeeds();
    match = runs.resolve("match-000000");
  }

  private Path study(String name, Object... args) {
    Path out = folder.resolve(name);
    Cli.run(Stream.concat(Stream.of("study", "--out", out), Stream.of(args)).toArray()).succeeds();
    return out;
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
    Path out = study("star", match, "--topology", "star", "--join-delay", 0);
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
    Path leaving = folder.resolve("leaving");
    Cli.run(
            "simulate",
            "--config",
            match.resolve("manifest.json"),
            "--leave-after",
            5,
            "--out",
            leaving)
        .succeeds();
    assertThat(
            figure(
                study("study", match),
                "unicast-leave",
                "server_egress_bytes + server_ingress_bytes"))
        .isEqualTo(DuckDb.number("SELECT " + WIRE + packets(leaving.resolve("match-000000"))));
    assertThat(Cli.run("study", leaving, "--out", folder.resolve("warned")).succeeds().err())
        .contains("spectators leave early");
  }

  @Test
  void backgroundAddsToTheServersLinkAlone() throws SQLException {
    Path busy = folder.resolve("busy");
    Cli.run(
            "simulate",
            "--config",
            match.resolve("manifest.json"),
            "--background",
            "wow:players=5",
            "--out",
            busy)
        .succeeds();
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
            "--threads",
            1,
            "--topology",
            network,
            "--server",
            "a,b",
            "--set",
            "ndn.signature=rsa");
    Files.delete(network);
    assertThat(
            Cli.contents(
                study("again", runs, "--threads", 3, "--config", first.resolve("study.json"))))
        .isEqualTo(Cli.contents(first));
    assertThat(
            DuckDb.rows(
                "SELECT DISTINCT \"to\" FROM "
                    + DuckDb.quote(first.resolve("links.csv"))
                    + " WHERE kind <> 'client'"))
        .containsExactlyInAnyOrder("'=1+1", "a,b");
  }

  @Test
  void thePrintedScenarioGivesTheDefaults() throws IOException {
    Path printed = Files.writeString(folder.resolve("all.yaml"), Cli.run("config").out());
    assertThat(printed).content().contains("join_delay_s");
    assertThat(Cli.contents(study("file", match, "--config", printed)))
        .isEqualTo(Cli.contents(study("plain", match)));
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
    Path out = study("real", match, "--topology", Outside.shared("data/topologies/" + name));
    assertThat(figure(out, "unicast", "server_egress_bytes"))
        .isEqualTo(DuckDb.number("SELECT " + WIRE + packets(match) + " WHERE direction = 'down'"));
    assertThat(figure(out, "multicast", "link_saving")).isPositive();
  }

  @Test
  void badInputIsRefusedAndNothingIsWritten() throws IOException {
    Path out = folder.resolve("out");
    Cli.run(
            "simulate",
            "--config",
            match.resolve("manifest.json"),
            "--only",
            "movement",
            "--out",
            folder.resolve("bare"))
        .succeeds();
    Cli.run("study", folder.resolve("bare"), "--out", out)
        .isRefused("no packet table", "--only all");
    Cli.run("study", match, "--server", "core1", "--out", out).isRefused("core-1");
    Cli.run("study", match, "--join-delay", "-1", "--out", out).isRefused("--join-delay", "from 0");
    Cli.run("study", match, "--schemes", "multicst", "--out", out).isRefused("multicast");
    Cli.run("study", match, "--set", "ndn.cach_s=0", "--out", out).isRefused("cache_s");
    Cli.run(
            "study",
            match,
            "--config",
            Files.writeString(folder.resolve("s.yaml"), "join_delay_s: 0\n"),
            "--out",
            out)
        .isRefused("s.yaml", "line 1", "under 'study'");
    Cli.run("study", match, "--out", match).isRefused("is a bundle");
    assertThat(out).doesNotExist();
  }
}
