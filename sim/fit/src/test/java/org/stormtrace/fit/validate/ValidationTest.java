package org.stormtrace.fit.validate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.base.BadInputException;
import org.stormtrace.fit.play.Half;
import org.stormtrace.mapdata.positions.EventTables;
import org.stormtrace.mapdata.rounds.Rounds;
import org.stormtrace.mapdata.settings.HeatmapSettings;
import org.stormtrace.testkit.VersionOne;

class ValidationTest {
  @TempDir Path folder;

  /** One player stands, and the other stands in every second second: their steps are half alike. */
  private Path twoVideos() throws IOException {
    Path real = Files.createDirectories(folder.resolve("real/movement_traces")).getParent();
    StringBuilder overview = new StringBuilder("video,roundId,won,groupsize,tracename\n");
    for (int video = 0; video < 2; video++) {
      StringBuilder trace = new StringBuilder("video_time,x_pos,y_pos\n");
      for (int second = 0; second <= 280; second++) {
        trace.append(
            String.format(
                Locale.ROOT,
                "0:%02d:%02d,%d,700\n",
                second / 60,
                second % 60,
                500 + video * (second / 2)));
      }
      Files.writeString(real.resolve("movement_traces/" + video + ".csv"), trace);
      overview.append(video + ".mp4,0,0,1," + video + ".csv\n");
    }
    Files.writeString(real.resolve("game_overview.csv"), overview);
    return real;
  }

  private static RealAndSimulated.Score score(List<RealAndSimulated.Score> scores, String measure) {
    return scores.stream()
        .filter(score -> score.measure().equals(measure))
        .findFirst()
        .orElseThrow();
  }

  @Test
  void theNoiseFloorIsTheDistanceBetweenTwoVideos() throws IOException {
    List<RealAndSimulated.Score> scores = RealAndSimulated.ofRounds(List.of(twoVideos())).scores();
    assertThat(score(scores, "step_1s").noiseFloor()).isCloseTo(0.5, within(0.0005));
    assertThat(score(scores, "players_alive").noiseFloor()).isNaN();
  }

  @Test
  void everyMatchIsCountedAndProgressIsTold() throws IOException {
    Validation validation =
        new Validation(
            List.of(
                VersionOne.copy("bundle", folder.resolve("a")),
                VersionOne.copy("bundle", folder.resolve("b"))));
    addRounds(validation, twoVideos(), Optional.empty());
    List<Double> progress = new ArrayList<>();
    Validation.Result result = validation.run(progress::add);
    assertThat(progress).containsExactly(0.5, 1.0);
    assertThat(result.matches()).isEqualTo(2);
    assertThat(score(result.scores(), "flight").distance()).isPositive();
    // The real rounds do not show the players left.
    assertThat(score(result.scores(), "players_alive").distance()).isNaN();
  }

  private static void addRounds(Validation validation, Path rounds, Optional<Half> half) {
    HeatmapSettings image = HeatmapSettings.DEFAULTS;
    validation.addRounds(
        rounds, Rounds.find(List.of(rounds)).list(image, EventTables.none()), image, half);
  }

  private Validation.Result against(Path rounds, Optional<Half> half) throws IOException {
    Validation validation =
        new Validation(List.of(VersionOne.copy("bundle", folder.resolve("bundle-" + half))));
    addRounds(validation, rounds, half);
    return validation.run(share -> {});
  }

  @Test
  void aHalfIsScoredAloneAndKeepsTheNoiseFloorOfBoth() throws IOException {
    Path rounds = twoVideos();
    RealAndSimulated.Score stands = score(against(rounds, Optional.of(Half.A)).scores(), "step_1s");
    RealAndSimulated.Score walks = score(against(rounds, Optional.of(Half.B)).scores(), "step_1s");
    assertThat(stands.real().get(0)).startsWith(1.0, 0.0);
    assertThat(walks.real().get(0)).startsWith(0.5, 0.5);
    assertThat(stands.noiseFloor()).isEqualTo(walks.noiseFloor()).isCloseTo(0.5, within(0.0005));
  }

  @Test
  void soloMatchesNeedSoloRounds() throws IOException {
    Path rounds = twoVideos();
    Path overview = rounds.resolve("game_overview.csv");
    Files.writeString(overview, Files.readString(overview).replace(",1,1.csv", ",4,1.csv"));
    assertThatThrownBy(() -> against(rounds, Optional.of(Half.B)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(rounds + ": half b holds no solo rounds");
    Files.writeString(overview, Files.readString(overview).replace(",1,0.csv", ",4,0.csv"));
    assertThatThrownBy(() -> against(rounds, Optional.empty()))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(rounds + ": holds only teams' rounds");
  }

  /** The cumulative shares are 0.5, 0.75, 1 and 0.125, 0.25, 1. */
  @ParameterizedTest
  @CsvSource({
    "KOLMOGOROV_SMIRNOV, 0.5",
    "EARTH_MOVER, 0.875",
    "TOTAL_VARIATION, 0.5",
    "MEAN_DIFFERENCE, 0.333333",
    // (ln 4 + ln 2 + ln 3) / 3
    "MEAN_LOG_RATIO, 1.059351"
  })
  void distancesHaveTheirClosedForms(Distance distance, double expected) {
    assertThat(distance.between(new double[] {0.5, 0.25, 0.25}, new double[] {0.125, 0.125, 0.75}))
        .isCloseTo(expected, within(1e-6));
  }
}
