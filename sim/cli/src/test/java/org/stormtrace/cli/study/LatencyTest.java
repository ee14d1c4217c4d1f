package org.stormtrace.cli.study;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stormtrace.bundle.Bundle;
import org.stormtrace.cli.Cli;
import org.stormtrace.cli.SilentScheme;
import org.stormtrace.study.Study;
import org.stormtrace.study.StudyResult;
import org.stormtrace.testkit.DuckDb;
import org.stormtrace.testkit.Full;
import org.stormtrace.testkit.Results;

/** {@code --latency} in studies and campaigns. */
class LatencyTest {
  private static final String SLOW = "network.server_bps=300kbps";

  @TempDir static Path folder;
  private static Path scenario;
  private static Path bundles;

  @BeforeAll
  static void simulate() throws IOException {
    scenario =
        Files.writeString(
            folder.resolve("short.yaml"),
            Results.SHORT_SCENARIO.replaceFirst("format: .*\n", "traffic: {fanout_gap_us: 700}\n"));
    bundles = folder.resolve("bundles");
    Cli.run("simulate", "--config", scenario, "--matches", 2, "--out", bundles).succeeds();
  }

  private static Cli study(String out, Object... flags) {
    return Cli.run(
        Stream.concat(Stream.of("study", bundles, "--out", folder.resolve(out)), Stream.of(flags))
            .toArray());
  }

  private static String table(String path) {
    return DuckDb.quote(folder.resolve(path));
  }

  private static JsonNode json(String path) throws IOException {
    return new ObjectMapper().readTree(folder.resolve(path).toFile());
  }

  @Test
  void withoutRatesEveryPacketTakesItsRoutesDelayAndTheBytesAreTheStudys() throws Exception {
    Cli run = study("free", "--latency", "--schemes", "all").succeeds();
    study("bytes", "--schemes", "all").succeeds();
    assertThat(run.out()).contains("server unlimited", "17.00");
    assertThat(Files.readAllLines(folder.resolve("free/latency.csv")))
        .hasSize(1 + 2 * 8 * 4)
        .startsWith("match,scheme,measure,packets,lost,mean_ms,p50_ms,p95_ms,p99_ms,max_ms,seed");
    // On isp a route is 8 + 3 + 1 + 5 ms.
    assertThat(
            DuckDb.rows(
                "SELECT DISTINCT lost, mean_ms, p50_ms, max_ms FROM "
                    + table("free/latency.csv")
                    + " WHERE measure IN ('down', 'up')"))
        .containsExactly("0,17.0,17.0,17.0");
    assertThat(
            DuckDb.rows(
                "SELECT measure, sum(packets) FROM "
                    + table("free/latency.csv")
                    + " WHERE scheme = 'multicast' AND measure IN ('down', 'up') GROUP BY 1 ORDER"
                    + " BY 1"))
        .isEqualTo(
            DuckDb.rows(
                "SELECT direction, count(*) FROM "
                    + table("bundles/*/packets.parquet")
                    + " GROUP BY 1 ORDER BY 1"));
    JsonNode schemes = json("free/study.json").at("/latency/schemes");
    assertThat(
            schemes.properties().stream()
                .map(scheme -> scheme.getKey() + "," + scheme.getValue().get("link_bytes")))
        .containsExactlyInAnyOrderElementsOf(
            DuckDb.rows(
                "SELECT scheme, sum(link_bytes) FROM " + table("bytes/study.csv") + " GROUP BY 1"));
    assertThat(folder.resolve("free/study.csv"))
        .hasSameBinaryContentAs(folder.resolve("bytes/study.csv"));
    assertThat(folder.resolve("bytes/latency.csv")).doesNotExist();
  }

  @Full
  @Test
  void isTheSameBytesFromAnyThreadsAndFromItsOwnFile() throws IOException {
    Path network =
        Files.writeString(
            folder.resolve("net.conf"),
            "[nodes]\na: _\nb: _\n[links]\na:b delay=3ms bw=0.1 max_queue_size=3\n");
    study("one", "--latency", "--topology", network, "--threads", 1).succeeds();
    study("four", "--latency", "--topology", network, "--threads", 4).succeeds();
    study("again", "--config", folder.resolve("one/study.json")).succeeds();
    assertThat(json("one/study.json").at("/latency/schemes/unicast/measures/down/lost").asLong())
        .isPositive();
    assertThat(Results.contents(folder.resolve("one")))
        .isEqualTo(Results.contents(folder.resolve("four")))
        .isEqualTo(Results.contents(folder.resolve("again")));
    Cli.run("verify", folder.resolve("one")).succeeds();
  }

  @Full
  @Test
  void statesThatHostsHaveTheRatesOfTheirFile() throws IOException {
    Path network =
        Files.writeString(
            folder.resolve("hosts.gml"), "graph [ node [ id 0 host_bandwidth_up \"9 Mbit\" ] ]");
    Cli run = study("hosts", "--latency", "--topology", network, "--set", SLOW).succeeds();
    String links = "server 300 kbit/s, clients as in the file or else unlimited";
    assertThat(run.out()).contains(links);
    Cli campaign =
        Cli.run(
            "campaign",
            "--config",
            scenario,
            "--matches",
            1,
            "--latency",
            "--topology",
            network,
            "--set",
            "study." + SLOW,
            "--out",
            folder.resolve("hosts-campaign"));
    assertThat(campaign.succeeds().out()).contains(links);
  }

  @Full
  @Test
  void aCampaignHasTheFiguresOfTheStudyAtThePointsThatAskForThem() throws Exception {
    study("slow", "--latency", "--set", SLOW).succeeds();
    Cli run =
        Cli.run(
                "campaign",
                "--config",
                scenario,
                "--matches",
                2,
                "--set",
                "study." + SLOW,
                "--sweep",
                "study.latency=false,true",
                "--out",
                folder.resolve("campaign"))
            .succeeds();
    assertThat(run.out().lines().filter(line -> line.contains("mean ms"))).hasSize(1);
    assertThat(run.out()).contains("server 300 kbit/s");
    String summary = table("campaign/summary.csv");
    assertThat(
            DuckDb.rows(
                "SELECT count(relay_down_mean_ms) FROM "
                    + summary
                    + " GROUP BY point ORDER BY point"))
        .containsExactly("0", "2");
    for (String measure : List.of("down", "up", "update", "switch")) {
      assertThat(
              DuckDb.rows(
                  "SELECT relay_#_mean_ms, relay_#_p99_ms, relay_#_added_ms::DOUBLE FROM "
                          .replace("#", measure)
                      + summary
                      + " WHERE point = 1"))
          .isEqualTo(
              DuckDb.rows(
                  ("SELECT r.mean_ms, r.p99_ms, round(r.mean_ms - u.mean_ms, 6) + 0 FROM %1$s r"
                       + " JOIN %1$s u USING (match, measure) WHERE r.scheme = 'relay' AND u.scheme"
                       + " = 'unicast' AND measure = '%2$s' ORDER BY match")
                      .formatted(table("slow/latency.csv"), measure)));
    }
    Cli.run("verify", folder.resolve("campaign")).succeeds();
  }

  @Test
  void aPlugInIsSaidToGiveOnlyBytes() throws Exception {
    Object[] flags = {
      "--latency", "--schemes", "dead-silent", "--plugin", SilentScheme.jar(folder)
    };
    Cli study = study("plugin", flags).succeeds();
    Cli campaign =
        Cli.run(
                Stream.concat(
                        Stream.of(
                            "campaign", "--config", scenario, "--out", folder.resolve("plugins")),
                        Stream.of(flags))
                    .toArray())
            .succeeds();
    for (Cli run : List.of(study, campaign)) {
      assertThat(run.err()).contains("'dead-silent' gives only bytes");
      assertThat(run.out()).containsPattern("dead-silent +bytes only");
    }
    assertThat(json("plugin/study.json").at("/latency/bytes_only/0").asText())
        .isEqualTo("dead-silent");
    assertThat(DuckDb.rows("SELECT DISTINCT scheme FROM " + table("plugin/latency.csv")))
        .containsExactly("unicast");
  }

  @Test
  void javaProgramsGetTheSameFigures() {
    StudyResult result =
        Study.defaults()
            .with("network.topology", "star")
            .with("latency", "true")
            .run(Bundle.open(bundles.resolve("match-000000")));
    assertThat(result.figure("ndn", "down_p99_ms")).isEqualTo(5);
  }

  @Test
  void warnsOfRatesAndQueuesThatNothingReads() {
    assertThat(study("idle", "--set", SLOW).succeeds().err())
        .contains("server_bps has no effect while study.latency is false");
    assertThat(
            study(
                    "no-rate",
                    "--latency",
                    "--topology",
                    "star",
                    "--set",
                    "network.queue_packets=5",
                    "--set",
                    "network.default_bps=1G",
                    "--set",
                    "interest.radius_m=50")
                .succeeds()
                .err())
        .contains(
            "queue_packets has no effect while no link has a rate",
            "default_bps has no effect on this network")
        .hasLineCount(2);
  }

  @Test
  void refusesWhatIsBeyondItsLimits() {
    study("no", "--latency", "--viewers", 10_001)
        .isRefused("--viewers", "at most 10000 with latency");
    study("no", "--latency", "--set", "network.access_bps=10")
        .isRefused("access_bps", "from 10 kbit/s");
    study("no", "--latency", "--set", "network.queue_packets=-1")
        .isRefused("queue_packets", "from 0 to 100000");
    Cli.run("campaign", "--latency", "--players", 1001, "--out", folder.resolve("no"))
        .isRefused("players", "at most 1000 with latency");
    assertThat(folder.resolve("no")).doesNotExist();
  }
}
