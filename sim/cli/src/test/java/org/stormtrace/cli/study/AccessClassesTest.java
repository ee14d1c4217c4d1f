package org.stormtrace.cli.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.base.io.TableReader;
import org.stormtrace.cli.Cli;
import org.stormtrace.testkit.Results;

/** Access classes as users meet them. The routes of {@code isp} take 12 ms before the last mile. */
class AccessClassesTest {
  private static final String CLASSES =
      """
      study:
        latency: true
        schemes: [multicast]
        access:
          - {name: fibre, share: 0.5, delay_ms: 4}
          - {name: "=Wi-Fi, busy", down_trace: traces/bursts, delay_ms: 20, trace_offset_s: 0}
      """;

  @TempDir static Path folder;
  private static Path config;
  private static Path match;

  /** The trace delivers nothing for the first 400 ms of every second. */
  @BeforeAll
  static void simulate() throws IOException {
    Path traces = Files.createDirectories(folder.resolve("mine/traces"));
    Files.write(
        traces.resolve("bursts"),
        IntStream.rangeClosed(400, 1000).mapToObj(Integer::toString).toList());
    config = Files.writeString(folder.resolve("mine/s.yaml"), Results.SHORT_SCENARIO + CLASSES);
    match = folder.resolve("match");
    Cli.run("simulate", "--config", config, "--format", "parquet", "--out", match).succeeds();
  }

  private static Cli study(String out, Object... flags) {
    return Cli.run(
        Stream.concat(
                Stream.of("study", match, "--config", config, "--out", folder.resolve(out)),
                Stream.of(flags))
            .toArray());
  }

  private static Cli campaign(String out, Object... flags) {
    return Cli.run(
        Stream.concat(
                Stream.of("campaign", "--config", config, "--out", folder.resolve(out)),
                Stream.of(flags))
            .toArray());
  }

  private static List<Map<String, String>> rows(String table) {
    List<Map<String, String>> rows = new ArrayList<>();
    try (TableReader reader = TableReader.open(folder.resolve(table), "match")) {
      while (reader.next()) {
        rows.add(
            reader.columns().stream()
                .collect(Collectors.toMap(name -> name, name -> reader.text(reader.column(name)))));
      }
    }
    return rows;
  }

  private static double number(Map<String, String> row, String column) {
    return Double.parseDouble(row.get(column));
  }

  @Test
  void aStudyGivesEachPlayersFiguresAndIsRepeatedFromItsOwnFolder() throws IOException {
    Cli run = study("study", "--threads", 2).succeeds();

    assertThat(run.err()).isEmpty();
    assertThat(run.out())
        .contains(
            "50% fibre (4 ms), 50% =Wi-Fi, busy (down bursts, 20 ms, from 0 s)",
            "Delay does not change who wins")
        .containsPattern("multicast, fibre +3 +16.0 +16.0 +0.0 +0 +0.00 +0 ");
    assertThat(folder.resolve("study/experience.csv"))
        .content()
        .startsWith(
            "match,scheme,player,access,packets,lost,p50_ms,p95_ms,p99_ms,jitter_ms,stalls,stalled_s,fight_p99_ms,up_packets,up_lost,up_p50_ms,up_p99_ms,seed");
    assertThat(folder.resolve("study/duels.csv"))
        .content()
        .startsWith("match,scheme,from_s,to_s,player,opponent,player_rtt_ms,opponent_rtt_ms,seed");
    List<Map<String, String>> players = rows("study/experience.csv");
    assertThat(players)
        .hasSize(2 * 6)
        .map(row -> row.get("access"))
        .containsOnly("fibre", "'=Wi-Fi, busy");
    for (Map<String, String> row : players) {
      boolean isFibre = row.get("access").equals("fibre");
      assertThat(number(row, "stalls"))
          .isCloseTo(isFibre ? 0 : number(row, "connected_s"), within(isFibre ? 0 : 1.5));
      assertThat(number(row, "up_p99_ms")).isEqualTo(isFibre ? 16 : 32);
    }
    // The paper's model has no fights, so a duel is the 5 s before each of the five kills.
    assertThat(rows("study/duels.csv"))
        .hasSize(2 * 5)
        .allSatisfy(
            duel -> {
              assertThat(number(duel, "to_s") - number(duel, "from_s")).isEqualTo(5);
              assertThat(number(duel, "player_rtt_ms") == 32)
                  .isEqualTo(duel.get("player_access").equals("fibre"));
            });
    assertThat(rows("study/timeline.csv").stream().map(row -> row.get("player")).distinct())
        .hasSize(2);

    Path moved = Results.copy(folder.resolve("study"), folder.resolve("elsewhere/study"));
    Cli.run(
            "study",
            match,
            "--config",
            moved.resolve("study.json"),
            "--threads",
            1,
            "--out",
            folder.resolve("again"))
        .succeeds();
    assertThat(Results.contents(folder.resolve("again"))).isEqualTo(Results.contents(moved));
    Files.writeString(moved.resolve("topology/bursts"), "5\n");
    Cli.run(
            "study",
            match,
            "--config",
            moved.resolve("study.json"),
            "--out",
            folder.resolve("edited"))
        .isRefused("bursts", "damaged");
  }

  @Test
  void aSweepOfAClassesKeyShowsInItsColumnsAndResumesFromItsCopies() {
    Cli run = campaign("swept", "--sweep", "study.access.0.delay_ms=4,30").succeeds();
    Cli.run(
            "campaign",
            "--config",
            folder.resolve("swept/campaign.json"),
            "--matches",
            2,
            "--out",
            folder.resolve("swept"))
        .succeeds();

    assertThat(run.out()).containsPattern("unicast, fibre +3 +42.0 ");
    List<Map<String, String>> rows = rows("swept/summary.csv");
    assertThat(rows)
        .map(row -> number(row, "multicast_fibre_p99_ms"))
        .containsExactly(16.0, 42.0, 16.0, 42.0);
    assertThat(rows)
        .allSatisfy(
            row ->
                assertThat(number(row, "unicast_wi_fi_busy_stalls_per_min"))
                    .isCloseTo(60, within(1.0)));
  }

  @Test
  void pointsMayHaveOtherClassesOrNone() {
    campaign("lists", "--sweep", "study.access=[[], [{name: far, delay_ms: 50}]]").succeeds();

    assertThat(rows("lists/summary.csv"))
        .map(
            row ->
                List.of(
                    row.get("study.access"),
                    row.get("unicast_default_p50_ms"),
                    row.get("unicast_far_p50_ms")))
        .containsExactly(List.of("none", "17", ""), List.of("far(delay_ms=50)", "", "62"));
  }

  /** A round trip of 100 ms leaves 50 - 12 for the last mile. */
  @Test
  void aBreakEvenFindsWhereAClassesFigureReachesATarget() {
    Cli run =
        campaign(
                "sought",
                "--set",
                "players=4",
                "--break-even",
                "study.access.0.delay_ms=0:60",
                "--figure",
                "unicast_fibre_duel_rtt_ms",
                "--target",
                100)
            .succeeds();

    assertThat(run.out())
        .contains(
            "unicast_fibre_duel_rtt_ms is 100 at study.access.0.delay_ms = 38.0",
            "It is higher above that.");
  }

  @Test
  void whatHasNoEffectIsNamed() {
    assertThat(
            study("idle", "--set", "access.0.loss_burst=3", "--set", "network.access_delay_ms=9")
                .succeeds()
                .err())
        .contains(
            "study.access.0.loss_burst has no effect without a loss",
            "study.network.access_delay_ms has no effect");
    assertThat(study("bytes", "--set", "latency=false").succeeds().err())
        .contains("study.access has no effect");
    assertThat(folder.resolve("bytes/experience.csv")).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "access.1.share=0.7 | the shares add up to 1.2",
        "access.1.down_trace=absent.down | absent.down",
        "access.0.name=up | would give a second figure up_p50_ms",
        "access.1.queue_packets=0 | access.1.queue_packets: must be at least 1",
        "timeline_players=6 | numbered from 0 to 5"
      })
  void aBadSettingIsRefusedAndNothingIsWritten(String setting, String message) {
    study("refused", "--set", setting).isRefused(message);

    assertThat(folder.resolve("refused")).doesNotExist();
  }
}
