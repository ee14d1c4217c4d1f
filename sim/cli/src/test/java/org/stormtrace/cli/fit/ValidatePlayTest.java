package org.stormtrace.cli.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stormtrace.cli.Cli;
import org.stormtrace.testkit.Full;
import org.stormtrace.testkit.Outside;

/** Holds the measures of play to an independent scorer, on a mix of solo and squad matches. */
class ValidatePlayTest {
  @TempDir static Path folder;

  private static Path rounds() {
    return Outside.shared("data/fortnite/rounds");
  }

  private static Path matches(int teamSize) {
    return folder.resolve("teams-of-" + teamSize);
  }

  @BeforeAll
  static void simulate() {
    for (int teamSize : List.of(1, 4)) {
      Cli.run(
              "simulate",
              "--model",
              "measured",
              "--team-size",
              teamSize,
              "--matches",
              4,
              "--only",
              "movement",
              "--format",
              "csv",
              "--out",
              matches(teamSize))
          .succeeds();
    }
  }

  private static Map<String, Double> scorerDistances(Path matches)
      throws IOException, InterruptedException {
    String python = Outside.python("numpy").toString();
    String scorer = Outside.shared("tools/realism").toString();
    return Cli.exec(List.of(python, "-B", scorer, "play", matches.toString()))
        .out()
        .lines()
        .map(line -> line.split(" +", -1))
        .filter(cells -> cells[1].matches("\\d+\\.\\d+"))
        .collect(Collectors.toMap(cells -> cells[0], cells -> Double.valueOf(cells[1])));
  }

  @Full
  @Test
  void eachTeamSizeGetsTheScorersDistances() throws IOException, InterruptedException {
    String json =
        Cli.run("validate", matches(4), matches(1), "--rounds", rounds(), "--json")
            .succeeds()
            .out();
    JsonNode play = new ObjectMapper().readTree(json).get("play");
    assertThat(play).extracting(each -> each.get("team_size").asInt()).containsExactly(1, 4);
    for (JsonNode each : play) {
      Map<String, Double> expected = scorerDistances(matches(each.get("team_size").asInt()));
      assertThat(each.get("scores"))
          .hasSize(expected.size())
          .allSatisfy(
              score ->
                  // The scorer prints three decimals.
                  assertThat(score.get("distance").asDouble())
                      .as(score.get("measure").asText())
                      .isCloseTo(expected.get(score.get("measure").asText()), within(0.0006)));
    }
  }

  @Full
  @Test
  void squadsAreScoredAgainstTheRealSquadsOfTheChosenHalf() {
    assertThat(
            Cli.run("validate", matches(4), "--rounds", rounds(), "--half", "b").succeeds().out())
        .contains("Team size 4: 4 matches against 48 real rounds", "only half b")
        .containsPattern("nearest mate, median m +\\d+ +-")
        .containsPattern("step_1s +0\\.0[0-5]");
  }
}
