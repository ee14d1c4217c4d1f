package org.stormtrace.cli.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.cli.Cli;
import org.stormtrace.cli.SilentScheme;
import org.stormtrace.testkit.Results;

/** The command {@code fleet}: its files, warnings and refusals. */
class FleetCommandTest {
  private static final String SMALL = "--concurrent 5 --duration 20 --pool 2";

  @TempDir Path folder;
  private Fleets fleets;

  @BeforeEach
  void start() {
    fleets = new Fleets(folder);
  }

  @Test
  void isTheSameBytesFromAnyThreadsASpreadsheetsCurveAndItsOwnFile() throws IOException {
    Path clean =
        Files.writeString(
            folder.resolve("clean.csv"), "time,matches_per_min\n20:00,4\n20:01,12.5\n");
    Path saved =
        Files.writeString(
            folder.resolve("Mappe 1.csv"),
            "\uFEFFPeak;\r\nTime;Matches per min\r\n20:00;4\r\n20:01;12,5\r\n;\r\n");
    Path network =
        Files.writeString(
            folder.resolve("net.conf"), "[nodes]\na: _\nb: _\n[links]\na:b delay=3ms\n");
    String flags =
        "--pool 4 --scheme relay --link 2Mbps --p99-bound 5ms --topology "
            + network
            + " --threads ";
    assertThat(fleets.run("one", flags + "1 --arrivals", clean).succeeds().err()).isEmpty();
    fleets.run("two", flags + "2 --arrivals", saved).succeeds();
    for (Path input : List.of(clean, saved, network)) {
      Files.delete(input);
    }
    Cli again =
        Cli.run(
                "fleet",
                "--config",
                folder.resolve("one/fleet.json"),
                "--json",
                "--out",
                folder.resolve("again"))
            .succeeds();

    assertThat(again.afterWarning("the storm is out of step").err()).isEmpty();
    assertThat(folder.resolve("one/fleet.json")).hasContent(again.out());
    assertThat(Results.contents(folder.resolve("one")))
        .containsOnlyKeys(
            "fleet.json",
            "load.csv",
            "link.csv",
            "matches.csv",
            "inputs/arrivals.csv",
            "inputs/net.conf")
        .isEqualTo(Results.contents(folder.resolve("two")))
        .isEqualTo(Results.contents(folder.resolve("again")));
    // A flag takes the place of the file's way to start matches.
    Cli.run(
            "fleet",
            "--config",
            folder.resolve("one/fleet.json"),
            "--concurrent",
            3,
            "--duration",
            5,
            "--out",
            folder.resolve("steady"))
        .succeeds();
  }

  @Test
  void isVerifiedAndReplacedOnlyByForce() throws IOException {
    fleets.run("fleet", SMALL).succeeds();
    Cli.run("verify", folder.resolve("fleet")).succeeds();
    fleets.run("fleet", SMALL).isRefused("already holds results", "--force");
    Files.writeString(folder.resolve("fleet/load.csv"), "20,1,1,1,1\n", StandardOpenOption.APPEND);
    Cli damaged = Cli.run("verify", folder.resolve("fleet"));
    assertThat(damaged.status()).isEqualTo(2);
    assertThat(damaged.out() + damaged.err()).contains("load.csv");
    fleets.run("fleet", SMALL + " --force").succeeds();
    Cli.run("verify", folder.resolve("fleet")).succeeds();
  }

  @Test
  void aPlugInGivesALoadButNoDelay() throws IOException {
    Cli run =
        fleets
            .run(
                "fleet",
                SMALL + " --link 1Mbps --scheme dead-silent --plugin",
                SilentScheme.jar(folder))
            .succeeds();
    assertThat(run.err()).contains("'dead-silent' gives only bytes");
    assertThat(run.out()).contains("bytes only", "at least ", "does not fit 1 Mbit/s");
    JsonNode results = fleets.results("fleet");
    assertThat(results.at("/load/egress_bps/peak").asText()).isEqualTo("0");
    assertThat(results.at("/link/ingress/utilisation").asDouble()).isPositive();
    assertThat(results.at("/link/lacks_framing").asBoolean()).isTrue();
    assertThat(results.at("/link/ingress/delay").isNull()).isTrue();
  }

  @Test
  void spectatorsWhomTheSchemeSendsAwayAreNoClients() throws IOException {
    fleets.run("stay", SMALL).succeeds();
    fleets.run("leave", SMALL + " --scheme unicast-leave").succeeds();
    double matches = fleets.results("stay").at("/load/matches/mean").asDouble();
    assertThat(fleets.results("stay").at("/load/clients/mean").asDouble())
        .isCloseTo(6 * matches, within(0.01));
    assertThat(fleets.results("leave").at("/load/clients/mean").asDouble())
        .isBetween(2 * matches, 5.9 * matches);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--matches 20|--matches: matches has no effect in a fleet",
        "--from 18:00|fleet.from has no effect while",
        "--format csv|format csv has no effect",
        "--set study.network.server_bps=1e9|server_bps has no effect in a fleet, whose one link has"
            + " fleet.link_bps",
        "--set study.schemes=ndn|study.schemes has no effect in a fleet",
        "--set fleet.queue_ms=5|fleet.queue_ms has no effect while",
        "--set study.network.framing=none|study.network.framing has no effect while",
        "--signature rsa|study.ndn.signature has no effect without the scheme"
      })
  void warnsOfWhatItDoesNotRead(String flags, String warning) throws IOException {
    assertThat(fleets.run("fleet", SMALL + " " + flags).succeeds().err())
        .contains(warning)
        .hasLineCount(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "--duration 1h|give --concurrent or --arrivals",
        "--concurrent 5|give --duration",
        "--concurrent 5 --arrivals day.csv|cannot be given with --concurrent",
        "--concurrent 100001 --duration 1h|must be from 1 to 100000",
        "--concurrent 5 --duration 31d|--duration",
        "--concurrent 100000 --duration 30d|beyond the limit of 5000000",
        "--arrivals absent.csv|absent.csv",
        SMALL + " --link fast|'fast' is not a rate",
        SMALL + " --link 10|must be from 10 kbit/s",
        SMALL + " --p99-bound 5|--p99-bound: '5' needs the unit ms or s",
        SMALL + " --scheme multicats|multicast",
        SMALL + " --schemes unicast,ndn|a fleet has one scheme",
        SMALL + " --pool 1|must be from 2 to 5000",
        SMALL + " --only movement|a fleet studies packets",
        SMALL + " --viewers 10001 --link 1Gbps|may be at most 10000"
      })
  void refusesAndWritesNothing(String flags, String cause) throws IOException {
    fleets.run("fleet", flags).isRefused(cause);
    assertThat(folder.resolve("fleet")).doesNotExist();
  }

  @Test
  void followsACurveOfPlayersByItsClockHoweverLongTheyStay() throws IOException {
    Path curve =
        Files.writeString(
            folder.resolve("players.csv"),
            "DateTime,Players\n2025-05-01 23:50,3000\n2025-05-02 00:10,1000\n");
    String flags = "--pool 2 --from 23:59 --duration 2m ";
    assertThat(fleets.run("stay", flags + "--arrivals", curve).succeeds().out())
        .contains("from 2025-05-01 23:59:00 to 2025-05-02 00:01:00")
        .containsPattern("clients .* 2025-05-01 23:59:\\d\\d\n");
    fleets.run("leave", flags + "--leave-after 0 --arrivals", curve).succeeds();
    for (String fleet : List.of("stay", "leave")) {
      JsonNode clients = fleets.results(fleet).at("/load/clients");
      assertThat(clients.get("mean").asDouble()).isCloseTo(2000, within(40.0));
      assertThat(clients.get("peak").asDouble()).isCloseTo(2100, within(80.0));
    }
    assertThat(fleets.results("leave").at("/pool/starts").asInt())
        .isGreaterThan(fleets.results("stay").at("/pool/starts").asInt());

    fleets.run("scheme", flags + "--scheme unicast-leave --viewers 3 --arrivals", curve).succeeds();
    assertThat(folder.resolve("scheme/matches.csv"))
        .hasSameBinaryContentAs(folder.resolve("stay/matches.csv"));
    Cli.run(
            "fleet",
            "--config",
            folder.resolve("stay/fleet.json"),
            "--out",
            folder.resolve("again"))
        .succeeds();
    assertThat(Results.contents(folder.resolve("again")))
        .isEqualTo(Results.contents(folder.resolve("stay")));
    fleets.run("late", "--from 2025-06-01 --arrivals", curve).isRefused("--from and --duration");
  }

  @Test
  void refusesACurveThatEndsTooSoon() throws IOException {
    Path hours = Files.writeString(folder.resolve("hours.csv"), "time,matches_per_min\n0,1\n5,2\n");
    fleets
        .run("fleet", "--duration 5h --arrivals", hours)
        .isRefused("hours.csv", "leaves a gap", "without a unit is in seconds");
  }
}
