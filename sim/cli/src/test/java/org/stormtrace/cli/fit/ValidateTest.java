package org.stormtrace.cli.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stormtrace.bundle.Trace;
import org.stormtrace.capture.files.Captures;
import org.stormtrace.cli.Cli;
import org.stormtrace.fit.times.MatchTimes;
import org.stormtrace.fit.validate.RealAndSimulated;
import org.stormtrace.runner.Scenario;
import org.stormtrace.testkit.Full;
import org.stormtrace.testkit.Outside;

/**
 * Holds {@code validate} to an independent scorer, and the measured model to that scorer's limits.
 */
class ValidateTest {
  private static final List<String> NOT_THE_SCORERS =
      List.of("flight_from_jump", "down_size_next", "down_gap_next");

  /** The capture's correlations from second 240 of its match on, by NumPy's corrcoef. */
  private static final Map<String, Double> SUCCESSIVE =
      Map.of("down_size_next", 0.3325, "down_gap_next", -0.3443);

  @TempDir static Path folder;
  private static final Map<String, Double> scorerDistances = new TreeMap<>();
  private static final Map<String, Double> limits = new TreeMap<>();

  private static Path rounds() {
    return Outside.shared("data/fortnite/rounds");
  }

  private static Path capture() {
    return Outside.shared("data/fortnite/capture/2018-02-08_FNBR_g4.csv");
  }

  private static Path scoredMatch() throws IOException, InterruptedException {
    Path match = folder.resolve("match-000000");
    if (limits.isEmpty()) {
      String python = Outside.python("numpy").toString();
      String scorer = Outside.shared("tools/realism").toString();
      Cli.run("simulate", "--format", "parquet,fortnitetraces", "--force", "--out", folder)
          .succeeds();
      for (String kind : List.of("movement", "traffic")) {
        Cli.exec(List.of(python, "-B", scorer, kind, match.toString()))
            .out()
            .lines()
            .map(line -> line.split(" +", -1))
            .filter(cells -> cells[1].matches("\\d+\\.\\d+"))
            .forEach(
                cells -> {
                  scorerDistances.put(cells[0], Double.valueOf(cells[1]));
                  limits.put(cells[0], Double.valueOf(cells[2]));
                });
      }
    }
    assertThat(limits).hasSize(18);
    return match;
  }

  @Full
  @Test
  void distancesAreTheScorers() throws IOException, InterruptedException {
    String json =
        Cli.run(
                "validate",
                scoredMatch(),
                "--rounds",
                rounds(),
                "--capture",
                capture(),
                "--start",
                39,
                "--death",
                357,
                "--end",
                1342,
                "--json")
            .succeeds()
            .out();
    JsonNode scores = new ObjectMapper().readTree(json).get("scores");
    assertThat(scores)
        .filteredOn(score -> !NOT_THE_SCORERS.contains(score.get("measure").asText()))
        .hasSize(18)
        .allSatisfy(
            score ->
                // The scorer starts a client's clock at its first packet, and bins gaps in floating
                // point.
                assertThat(score.get("distance").asDouble())
                    .as(score.get("measure").asText())
                    .isCloseTo(scorerDistances.get(score.get("measure").asText()), within(0.01)));
  }

  @Full
  @Test
  void theMeasuredModelMeetsEveryLimit() throws IOException, InterruptedException {
    scoredMatch();
    RealAndSimulated movement = RealAndSimulated.ofRounds(List.of(rounds()));
    RealAndSimulated traffic =
        RealAndSimulated.ofCapture(
            Captures.conversation(capture(), null, null),
            new MatchTimes(39, OptionalDouble.of(357), 1342));
    Scenario measured = Scenario.defaults().with("model", "measured");
    for (int index = 0; index < 100; index++) {
      Trace match = measured.simulate(index);
      movement.add(match);
      if (index < 4) {
        traffic.add(match);
      }
    }
    assertThat(traffic.scores())
        .filteredOn(score -> SUCCESSIVE.containsKey(score.measure()))
        .hasSize(2)
        .allSatisfy(
            score -> {
              assertThat(score.real().get(0).get(0))
                  .isCloseTo(SUCCESSIVE.get(score.measure()), within(0.001));
              assertThat(score.distance()).as(score.measure()).isLessThanOrEqualTo(0.06);
            });
    assertThat(
            Stream.of(movement, traffic)
                .flatMap(comparison -> comparison.scores().stream())
                .filter(score -> !NOT_THE_SCORERS.contains(score.measure()))
                .collect(
                    Collectors.toMap(
                        RealAndSimulated.Score::measure, RealAndSimulated.Score::distance)))
        .hasSize(18)
        .allSatisfy(
            (measure, distance) ->
                assertThat(distance).as(measure).isLessThanOrEqualTo(limits.get(measure)));
  }

  @Test
  void aMeasureWithoutDataIsADashAndMissingInputIsRefused() throws IOException {
    // One round of a player who stands. It has no count of players, and cannot be halved.
    StringBuilder trace = new StringBuilder("video_time,x_pos,y_pos\n");
    for (int second = 0; second <= 280; second++) {
      trace.append(String.format(Locale.ROOT, "0:%02d:%02d,500,700\n", second / 60, second % 60));
    }
    Path real = Files.writeString(folder.resolve("stands.csv"), trace);
    Path walked = folder.resolve("walked");
    Cli.run("simulate", "--only", "movement", "--out", walked).succeeds();
    assertThat(Cli.run("validate", walked, "--rounds", real, "--width-m", 2500).succeeds().out())
        .containsPattern("step_1s +\\d\\.\\d+ +-")
        .containsPattern("players_alive +- +-")
        .contains("A dash is a measure");
    Cli.run("validate", walked).isRefused("--rounds", "--capture");
    Cli.run("validate", walked, "--capture", real).isRefused("no packet table");
    Cli.run("validate", walked, "--rounds", real, "--width-m", 2500, "--half", "c")
        .isRefused("--half", "'c'");
    Cli.run("validate", walked, "--rounds", real, "--width-m", 2500, "--half", "a")
        .isRefused("stands.csv", "video");
  }
}
