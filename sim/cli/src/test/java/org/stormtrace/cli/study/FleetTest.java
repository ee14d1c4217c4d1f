package org.stormtrace.cli.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stormtrace.cli.Cli;
import org.stormtrace.testkit.DuckDb;
import org.stormtrace.testkit.Full;

/** What a fleet finds, against sums that DuckDB takes over its matches. */
class FleetTest {
  @TempDir Path folder;
  private Fleets fleets;

  @BeforeEach
  void start() {
    fleets = new Fleets(folder);
  }

  private void simulatePool(Object... more) throws IOException {
    Cli.run(
            Stream.concat(
                    Stream.of(
                        "simulate",
                        "--config",
                        fleets.scenario(),
                        "--matches",
                        60,
                        "--out",
                        folder.resolve("pool")),
                    Stream.of(more))
                .toArray())
        .succeeds();
  }

  @Full
  @Test
  void aFleetOf20IsTheSumOfItsMatchesPackets() throws Exception {
    fleets.run("fleet", "--concurrent 20 --duration 100 --pool 60 --link 1Gbps").succeeds();
    simulatePool();
    JsonNode results = fleets.results("fleet");
    assertThat(results.at("/pool/distinct").asInt())
        .isGreaterThan(20)
        .isEqualTo(results.at("/pool/starts").asInt());
    assertThat(results.at("/pool/egress_error").asDouble()).isZero();

    String packets =
        """
        (SELECT *, start_s + time_us // 1000000 AS second, 1000000::BIGINT * start_s + phase_us + time_us AS at_us
        FROM read_parquet(%s, filename = 'source') JOIN %s ON match = regexp_extract(source, 'match-(\\d+)', 1)::INT)
        """
            .formatted(fleets.table("pool/*/packets.parquet"), fleets.table("fleet/matches.csv"));
    assertThat(DuckDb.rows("FROM " + fleets.table("fleet/load.csv")))
        .hasSize(100)
        .isEqualTo(
            DuckDb.rows(
                """
                SELECT second, count(DISTINCT match), count(DISTINCT (match, player)),
                  sum(payload_bytes + 42) FILTER (direction = 'down'), sum(payload_bytes + 42) FILTER (direction = 'up')
                FROM %s WHERE second BETWEEN 0 AND 99 GROUP BY 1 ORDER BY 1
                """
                    .formatted(packets)));
    assertThat(DuckDb.rows("FROM " + fleets.table("fleet/link.csv")))
        .isEqualTo(
            DuckDb.rows(
                """
                SELECT second, sum(wire) FILTER (direction = 'down'), sum(wire) FILTER (direction = 'up')
                FROM (SELECT *, greatest(payload_bytes + 42, 60) + 24 AS wire FROM %s)
                WHERE second BETWEEN 0 AND 99 GROUP BY 1 ORDER BY 1
                """
                    .formatted(packets)));
    assertThat(
            List.of(
                results.at("/link/egress/delay/packets").asText(),
                results.at("/link/ingress/delay/packets").asText()))
        .isEqualTo(
            DuckDb.rows(
                "SELECT count(*) FROM "
                    + packets
                    + " WHERE at_us BETWEEN 0 AND 99999999 GROUP BY direction ORDER BY direction"));
    assertThat(results.at("/packets/total").asLong())
        .isEqualTo(
            results.get("link").findValues("packets").stream().mapToLong(JsonNode::asLong).sum());
    JsonNode egress = results.at("/load/egress_bps");
    assertThat(
            Stream.of("p50", "p95", "p99", "peak", "peak_time_s")
                .map(key -> egress.get(key).asText())
                .collect(Collectors.joining(",")))
        .isEqualTo(
            DuckDb.rows(
                    "SELECT quantile_disc(bps, 0.5), quantile_disc(bps, 0.95), quantile_disc(bps,"
                        + " 0.99), max(bps), arg_max(time_s, bps) FROM (SELECT time_s, 8 *"
                        + " egress_bytes AS bps FROM "
                        + fleets.table("fleet/load.csv")
                        + ")")
                .get(0));
  }

  @Full
  @Test
  void withAnySchemeViewersAndBackgroundItIsTheSumOfTheirStudies() throws Exception {
    simulatePool("--background", "quake3:players=2");
    Cli.run(
            "study",
            folder.resolve("pool"),
            "--schemes",
            "area-pubsub,ndn",
            "--viewers",
            3,
            "--out",
            folder.resolve("study"))
        .succeeds();
    for (String scheme : List.of("ndn", "area-pubsub")) {
      fleets
          .run(
              scheme,
              "--concurrent 20 --duration 100 --pool 60 --viewers 3 --background quake3:players=2"
                  + " --scheme "
                  + scheme)
          .succeeds();
      assertThat(
              DuckDb.rows(
                  "SELECT time_s, egress_bytes, ingress_bytes FROM "
                      + fleets.table(scheme + "/load.csv")))
          .isEqualTo(
              DuckDb.rows(
                  """
                  SELECT start_s + time_s AS second, sum(egress_bytes), sum(ingress_bytes) FROM %s JOIN %s USING (match)
                  WHERE scheme = '%s' AND second BETWEEN 0 AND 99 GROUP BY 1 ORDER BY 1
                  """
                      .formatted(
                          fleets.table("study/load.csv"),
                          fleets.table(scheme + "/matches.csv"),
                          scheme)));
    }
  }

  @Test
  void aLargeFleetObeysLittlesLaw() throws IOException {
    fleets.run("fleet", "--concurrent 2000 --duration 1h --pool 10").succeeds();
    JsonNode results = fleets.results("fleet");
    double running = results.at("/load/matches/mean").asDouble();
    assertThat(running).isCloseTo(2000, withinPercentage(1));
    assertThat(running)
        .isCloseTo(
            results.at("/pool/starts_per_min").asDouble()
                / 60
                * results.at("/pool/mean_match_s").asDouble(),
            withinPercentage(1));
  }

  @Full
  @Test
  void aPooledFleetAgreesWithAnExactOneWithinItsError() throws IOException {
    fleets.run("exact", "--concurrent 60 --duration 4m --pool 300").succeeds();
    fleets.run("pooled", "--concurrent 60 --duration 4m --pool 15").succeeds();
    assertThat(fleets.results("exact").at("/pool/egress_error").asDouble()).isZero();
    for (String way : List.of("egress", "ingress")) {
      double error = fleets.results("pooled").at("/pool/" + way + "_error").asDouble();
      String mean = "/load/" + way + "_bps/mean";
      assertThat(error).isBetween(0.001, 0.2);
      assertThat(fleets.results("exact").at(mean).asDouble())
          .isCloseTo(fleets.results("pooled").at(mean).asDouble(), withinPercentage(100 * error));
    }
  }

  @Full
  @Test
  void anOverloadedLinkIsAResultAndTheNeededRateMendsIt() throws IOException {
    String fleet = "--concurrent 20 --duration 30 --pool 5 --p99-bound 2ms --link ";
    Cli overloaded = fleets.run("slow", fleet + "500kbps").succeeds();
    assertThat(overloaded.out())
        .contains("The link is overloaded", "for 99% of the packets within 2 ms");
    JsonNode egress = fleets.results("slow").at("/link/egress");
    assertThat(egress.get("overloaded_s").asInt()).isEqualTo(30);
    assertThat(egress.at("/delay/lost").asDouble() / egress.at("/delay/packets").asDouble())
        .isCloseTo(1 - 1 / egress.get("utilisation").asDouble(), within(0.05));

    double neededBps = fleets.results("slow").at("/needed/egress_bps").asDouble();
    fleets.run("enough", fleet + neededBps).succeeds();
    fleets.run("short", fleet + 0.99 * neededBps).succeeds();
    assertThat(fleets.results("enough").at("/link/egress/delay/p99_ms").asDouble())
        .isLessThanOrEqualTo(2);
    assertThat(fleets.results("short").at("/link/egress/delay/p99_ms").asDouble()).isGreaterThan(2);
  }

  @Test
  void aLinkThatCarriesACapturesBytesMayNotCarryTheirFraming() throws Exception {
    String fleet = "--concurrent 40 --duration 30 --pool 3 --p99-bound 20ms";
    fleets.run("first", fleet + " --set study.network.framing=none").succeeds();
    JsonNode load = fleets.results("first").get("load");
    double rateBps =
        1.01
            * Math.max(
                load.at("/egress_bps/peak").asDouble(), load.at("/ingress_bps/peak").asDouble());
    fleet += " --link " + rateBps;
    assertThat(fleets.run("none", fleet + " --set study.network.framing=none").succeeds().out())
        .contains(
            "The load of every second fits",
            "but with another seed it may not",
            "Without Ethernet");
    assertThat(fleets.run("framed", fleet).succeeds().out())
        .contains("the fleet does not fit", "With Ethernet framing", "Another seed gives");

    assertThat(folder.resolve("none/link.csv")).doesNotExist();
    assertThat(folder.resolve("framed/load.csv"))
        .hasSameBinaryContentAs(folder.resolve("none/load.csv"));
    JsonNode none = fleets.results("none");
    JsonNode framed = fleets.results("framed");
    for (String way : List.of("egress", "ingress")) {
      double wireBps =
          DuckDb.number(
              "SELECT 8 * avg(" + way + "_wire_bytes) FROM " + fleets.table("framed/link.csv"));
      double growth = wireBps / load.at("/" + way + "_bps/mean").asDouble();
      String used = "/link/" + way + "/utilisation";
      assertThat(framed.at(used).asDouble()).isCloseTo(wireBps / rateBps, within(1e-6));
      assertThat(none.at(used).asDouble()).isCloseTo(wireBps / growth / rateBps, within(1e-6));
      String needed = "/needed/" + way + "_bps";
      assertThat(framed.at(needed).asDouble() / none.at(needed).asDouble())
          .isCloseTo(growth, withinPercentage(5));
    }
  }

  @Test
  void aCurveOfNoMatchesGivesNoLoad() throws IOException {
    Path curve =
        Files.writeString(folder.resolve("night.csv"), "time,matches_per_min\n0,0\n60,0\n");
    fleets.run("fleet", "--pool 2 --link 1Gbps --p99-bound 1ms --arrivals", curve).succeeds();
    assertThat(fleets.results("fleet").at("/load/egress_bps/peak").asText()).isEqualTo("0");
    assertThat(fleets.results("fleet").at("/link/egress/delay/p99_ms").isNull()).isTrue();
  }
}
