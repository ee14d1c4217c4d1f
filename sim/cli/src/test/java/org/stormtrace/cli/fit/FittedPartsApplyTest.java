package org.stormtrace.cli.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.cli.Cli;
import org.stormtrace.runner.Scenario;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Mode;
import org.stormtrace.world.Track;

/**
 * Matches of a fitted model follow the one match that it was fitted to. In that match a bus flies
 * at 50 m/s over a map of 1,000 m on which all land is alike. The players jump after 6 s, land 40 s
 * later in two towns, and one of them is eliminated every 100 s, until long after the paper's storm
 * has closed.
 */
class FittedPartsApplyTest {
  private static final int PLAYERS = 20;
  private static final int FIRST_FALL_S = 60;
  private static final int FALL_EVERY_S = 100;

  @TempDir static Path folder;
  private static String summary = "";
  private static List<MatchRecord> matches = List.of();

  private static Path pack() {
    return folder.resolve("pack");
  }

  private static Path model() {
    return folder.resolve("model.json");
  }

  @BeforeAll
  static void fitAndSimulate() throws IOException {
    BufferedImage land = new BufferedImage(100, 100, BufferedImage.TYPE_INT_RGB);
    for (int i = 0; i < 96 * 96; i++) {
      land.setRGB(2 + i % 96, 2 + i / 96, 0xffffff);
    }
    Path mask = folder.resolve("mask.png");
    ImageIO.write(land, "png", mask.toFile());
    Cli.run("map", "--mask", mask, "--width-m", 1000, "--out", pack()).succeeds();
    Path table = Files.writeString(folder.resolve("match.csv"), match());
    summary = Cli.run("fit", "movement", table, "--map", pack(), "--out", model()).succeeds().out();
    matches = simulate(model(), pack());
  }

  private static String match() {
    StringBuilder text = new StringBuilder("time_s,player,x_m,y_m,mode\n");
    for (int player = 0; player < PLAYERS; player++) {
      int townM = player % 2 == 0 ? 400 : 600;
      for (int s = 0; s <= FIRST_FALL_S + FALL_EVERY_S * player; s += 2) {
        String place =
            s <= 6
                ? (100 + 50 * s) + ",500,bus"
                : s < 46
                    ? (400 + (townM - 400) * (s - 6) / 40) + ",500,air"
                    : (townM + player % 10) + "," + (500 + s % 4) + ",ground";
        text.append(s + ",p" + player + "," + place + "\n");
      }
    }
    return text.toString();
  }

  private static List<MatchRecord> simulate(Path model, Path pack) {
    Scenario fitted =
        Scenario.defaults()
            .with("model", model.toString())
            .with("map", pack.toString())
            .with("players", Integer.toString(PLAYERS));
    return IntStream.range(0, 10).mapToObj(match -> fitted.simulate(match).record()).toList();
  }

  private static double meanLeft(List<MatchRecord> played, int second) {
    return played.stream()
        .map(MatchRecord::aliveBySecond)
        .mapToInt(alive -> alive[Math.min(second, alive.length - 1)])
        .average()
        .orElseThrow();
  }

  private static double median(ToDoubleFunction<Track> figure) {
    double[] sorted =
        matches.stream().flatMap(m -> m.tracks().stream()).mapToDouble(figure).sorted().toArray();
    return sorted[sorted.length / 2];
  }

  private static int firstS(Track track, Mode mode) {
    return IntStream.rangeClosed(0, track.lastSecond())
        .filter(second -> track.mode(second) == mode)
        .findFirst()
        .orElseThrow();
  }

  @Test
  void theWidthIsThePacksAndTheSummaryNamesTheRule() {
    assertThat(summary)
        .contains("1000 m wide, from the map pack", "eliminations.periods, from 19 eliminations")
        .containsPattern("Rule +fights")
        .containsPattern("Estimated +storm.eyes.0 to");
  }

  @ParameterizedTest
  @ValueSource(ints = {200, 500, 900, 1300, 1700})
  void playersLeftFollowTheMatch(int second) {
    double real = PLAYERS - (second - FIRST_FALL_S) / (double) FALL_EVERY_S;
    assertThat(meanLeft(matches, second)).isCloseTo(real, within(3.0));
  }

  @Test
  void theFlightFollowsTheMatch() {
    assertThat(median(t -> Math.hypot(t.xM(1) - t.xM(0), t.yM(1) - t.yM(0))))
        .isCloseTo(50, within(0.1));
    assertThat(median(t -> firstS(t, Mode.AIR))).isCloseTo(7, within(1.5));
    assertThat(median(t -> firstS(t, Mode.GROUND))).isCloseTo(46, within(3.0));
  }

  @Test
  void playersLandInTheTownsThoughTheMapHasNoHeatThere() {
    assertThat(
            median(
                track -> {
                  int landS = firstS(track, Mode.GROUND);
                  return Math.hypot(Math.abs(track.xM(landS) - 505) - 100, track.yM(landS) - 502);
                }))
        .isLessThan(25);
  }

  @Test
  void onAnotherMapTheSitesAreSaidToHaveNoEffect() {
    Path run = folder.resolve("run");
    Cli simulated =
        Cli.run("simulate", "--model", model(), "--players", 4, "--only", "movement", "--out", run);
    assertThat(simulated.succeeds().err()).contains("landing sites have no effect");
  }
}
