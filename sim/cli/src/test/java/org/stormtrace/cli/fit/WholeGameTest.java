package org.stormtrace.cli.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stormtrace.cli.Cli;
import org.stormtrace.mapdata.pack.MapPack;
import org.stormtrace.runner.Scenario;
import org.stormtrace.testkit.Full;
import org.stormtrace.testkit.Outside;
import org.stormtrace.world.Eye;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Track;

/**
 * Models that are fitted to one real match play like it. The real figures are Python's, from the
 * players whose rows go on.
 */
class WholeGameTest {
  private static final Path EXAMPLE = Outside.root().resolve("examples/tournament");

  /** Each minute of the table's clock from the second on, while five players are left. */
  private static final double[] PUBG_LEFT = {
    99, 87, 79, 68, 65, 65, 62, 58, 56, 52, 48, 47, 45, 43, 40, 39, 32, 28, 19, 19, 19, 19, 15, 11,
    11, 10, 8, 6
  };

  private static final double[] PUBG_NEIGHBOURS = {
    3.8, 2.9, 2.7, 2.0, 2.0, 2.2, 2.5, 2.1, 1.8, 1.9, 2.0, 2.0, 2.7, 2.7, 2.4, 3.3, 2.9, 2.5, 2.1,
    2.1, 2.3, 4.3, 5.1, 2.4, 2.5, 3.8, 4.0, 5.0
  };

  @TempDir Path folder;

  private static List<MatchRecord> play(Scenario scenario) {
    return IntStream.range(0, 12)
        .parallel()
        .mapToObj(match -> scenario.simulate(match).record())
        .toList();
  }

  private static List<Track> living(MatchRecord match, int second) {
    return match.tracks().stream().filter(track -> track.lastSecond() >= second).toList();
  }

  private static double neighbours(MatchRecord match, int s) {
    List<Track> living = living(match, s);
    return living.stream()
        .mapToLong(
            one ->
                living.stream()
                        .filter(
                            other ->
                                Math.hypot(one.xM(s) - other.xM(s), one.yM(s) - other.yM(s)) < 250)
                        .count()
                    - 1)
        .average()
        .orElse(0);
  }

  private static void assertPlaysLike(
      List<MatchRecord> played, int second, double left, double neighbours) {
    assertThat(
            played.stream().mapToInt(match -> living(match, second).size()).average().orElseThrow())
        .as("left at %s s", second)
        .isCloseTo(left, within(5.0));
    assertThat(
            Math.log1p(
                played.stream()
                    .mapToDouble(match -> neighbours(match, second))
                    .average()
                    .orElseThrow()))
        .as("log of 1 + neighbours at %s s", second)
        .isCloseTo(Math.log1p(neighbours), within(0.3));
  }

  /**
   * The mean over the minutes of how far the matches' mean is from the real figure, on some scale.
   */
  private static double meanError(
      List<MatchRecord> played,
      double[] real,
      ToDoubleBiFunction<MatchRecord, Integer> figure,
      DoubleUnaryOperator scale) {
    return IntStream.range(0, real.length)
        .mapToDouble(
            minute -> {
              double mean =
                  played.stream()
                      .mapToDouble(match -> figure.applyAsDouble(match, 120 + 60 * minute))
                      .average()
                      .orElseThrow();
              return Math.abs(scale.applyAsDouble(mean) - scale.applyAsDouble(real[minute]));
            })
        .average()
        .orElseThrow();
  }

  @Test
  void theExampleHasTheCrowdedEndgameOfItsMatch() {
    List<MatchRecord> played = play(Scenario.read(EXAMPLE.resolve("scenario.yaml")));
    assertPlaysLike(played, 300, 70, 2.8);
    assertPlaysLike(played, 600, 51, 8.5);
    assertPlaysLike(played, 900, 35, 30);
    assertPlaysLike(played, 1200, 20, 19);
  }

  @Full
  @Test
  void theExampleIsWhatItsMatchGives() {
    Path table = Outside.shared("data/whole/fortnite-2022-positions.csv");
    Path pack = folder.resolve("map");
    Path model = folder.resolve("model.json");
    Cli.run("heatmap", table, "--width-m", 2662, "--out", pack).succeeds();
    Cli.run(
            "fit",
            "movement",
            table,
            "--eliminations",
            table.resolveSibling("fortnite-2022-eliminations.csv"),
            "--map",
            pack,
            "--base",
            "measured",
            "--out",
            model)
        .succeeds();
    assertThat(MapPack.read(pack).sha256())
        .isEqualTo(MapPack.read(EXAMPLE.resolve("map")).sha256());
    assertThat(model).hasSameBinaryContentAs(EXAMPLE.resolve("model.json"));
  }

  @Full
  @Test
  void squadsOnALargeMapGetTheStormOfTheirCircles() {
    Path table = Outside.shared("data/whole/pubg-squads-positions.csv");
    Path pack = folder.resolve("map");
    Path model = folder.resolve("model.json");
    Cli.run("heatmap", table, "--width-m", 8160, "--out", pack).succeeds();
    assertThat(
            Cli.run(
                    "fit",
                    "movement",
                    table,
                    "--circles",
                    table.resolveSibling("pubg-squads-circles.csv"),
                    "--width-m",
                    8160,
                    "--out",
                    model)
                .succeeds()
                .out())
        .containsPattern("Teams +of 4, estimated");

    Scenario scenario =
        Scenario.defaults().with("model", model.toString()).with("map", pack.toString());
    for (String teamSize : List.of("4", "1")) {
      List<MatchRecord> played = play(scenario.with("team_size", teamSize));
      assertThat(
              meanError(
                  played, PUBG_LEFT, (match, second) -> living(match, second).size(), left -> left))
          .isLessThan(4);
      assertThat(meanError(played, PUBG_NEIGHBOURS, WholeGameTest::neighbours, Math::log1p))
          .isLessThan(0.3);
      assertThat(played.get(0).eyes().subList(0, 3))
          .extracting(Eye::shrinkStartS, Eye::shrinkEndS, eye -> Math.round(eye.radiusM()))
          .containsExactly(
              tuple(390, 690, 2319L), tuple(890, 1030, 1507L), tuple(1180, 1270, 754L));
    }
  }
}
