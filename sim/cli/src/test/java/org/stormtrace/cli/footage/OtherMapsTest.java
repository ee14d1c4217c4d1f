package org.stormtrace.cli.footage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.cli.Cli;
import org.stormtrace.mapdata.GameMap;
import org.stormtrace.mapdata.HeatGrid;
import org.stormtrace.mapdata.pack.MapPack;
import org.stormtrace.testkit.Outside;

/** Packs of maps that are not the one of 2018. */
class OtherMapsTest {
  @TempDir Path folder;

  private Path pack() {
    return folder.resolve("pack");
  }

  /** One round that goes east on an image of 2048 px, as {@code extract} leaves it. */
  private Path round(int xPx, int yPx, int pxPerS, int seconds) throws IOException {
    Path rounds = Files.createDirectory(folder.resolve("rounds"));
    Files.writeString(
        rounds.resolve("extract.json"),
        "{\"format_version\": 1, \"map_width_px\": 2048, \"map_sha256\": \"ab\"}");
    StringBuilder text = new StringBuilder("x_pos,y_pos,video_time\n");
    for (int s = 0; s < seconds; s++) {
      text.append(
          String.format(Locale.ROOT, "%d,%d,0:%02d:%02d\n", xPx + pxPerS * s, yPx, s / 60, s % 60));
    }
    Files.writeString(rounds.resolve("a.csv"), text);
    return rounds;
  }

  private GameMap simulated() {
    Cli.run(
            "simulate",
            "--map",
            pack(),
            "--players",
            4,
            "--only",
            "movement",
            "--out",
            folder.resolve("run"))
        .succeeds();
    return MapPack.read(pack()).map();
  }

  @Test
  void everyCommandRefusesRoundsOfUnknownWidth() throws IOException {
    Path rounds = round(900, 1000, 2, 200);
    Cli.run("heatmap", rounds, "--out", pack()).isRefused("a.csv", "--width-m");
    assertThat(pack()).doesNotExist();
    Cli.run("fit", "movement", rounds, "--out", folder.resolve("m.json")).isRefused("--width-m");
    Cli.run("heatmap", rounds, "--width-m", 8160, "--out", pack()).succeeds();
    simulated();
    Path run = folder.resolve("run");
    Cli.run("validate", run, "--rounds", rounds).isRefused("--width-m");
    Cli given = Cli.run("validate", run, "--rounds", rounds, "--width-m", 8160).succeeds();
    assertThat(given.err()).isEmpty();
    assertThat(given.out()).contains("8160 m wide, with no margins");
  }

  /** In the middle, along an edge where no storm could start, and too short for an outline. */
  @ParameterizedTest
  @CsvSource({
    "900, 1024, 400, false",
    "900, 1900, 400, true",
    "1020, 1024, 15, true",
    "5, 5, 15, true"
  })
  void oneRoundGivesAPackThatSimulates(int xPx, int yPx, int seconds, boolean hull)
      throws IOException {
    Cli run =
        Cli.run("heatmap", round(xPx, yPx, 1, seconds), "--width-m", 8160, "--out", pack())
            .succeeds();
    assertThat(run.err().contains("--mask")).isEqualTo(hull);
    GameMap map = simulated();
    assertThat(map.widthM()).isEqualTo(8160);
    assertThat(map.heat().at((xPx + 7) * 8160.0 / 2048, yPx * 8160.0 / 2048)).isGreaterThan(0.5);
  }

  @Test
  void aRoundOfFlightIsRefused() throws IOException {
    Cli.run("heatmap", round(100, 100, 35, 5), "--width-m", 2500, "--out", pack())
        .isRefused("none of the 5 rows", "5 show flight");
  }

  /** One player stays for 10 s, and one for 30 s; a stay counts for up to 20 s. */
  @ParameterizedTest
  @CsvSource({"0.5", "1", "2", "10"})
  void aPositionWeighsAsMuchAsTheTimeItStandsFor(double stepS) throws IOException {
    StringBuilder text = new StringBuilder("time_s,player,x_m,y_m\n");
    for (double s = 0; s < 30; s += stepS) {
      text.append(s + ",long,1205,1205\n").append(s < 10 ? s + ",short,1405,1205\n" : "");
    }
    Path table = Files.writeString(folder.resolve("m.csv"), text);
    Cli.run(
            "heatmap",
            table,
            "--width-m",
            2500,
            "--max-stay-s",
            20,
            "--smoothing-m",
            0,
            "--out",
            pack())
        .succeeds();
    HeatGrid heat = MapPack.read(pack()).map().heat();
    assertThat(new double[] {heat.at(1205, 1205), heat.at(1405, 1205)}).containsExactly(1, 0.5);
  }

  @Test
  void realTelemetryGivesAPackOfItsWidth() {
    Path telemetry = Outside.shared("data/pubg/telemetry-opening.json.gz");
    assertThat(Cli.run("heatmap", telemetry, "--out", pack()).succeeds().out())
        .contains("Miramar", "8160 m wide, from the map's name");
    GameMap map = simulated();
    assertThat(map.widthM()).isEqualTo(8160);
    // A town where many land, and one of the lobbies.
    assertThat(map.island().contains(860, 7240)).isTrue();
    assertThat(map.heat().at(860, 7240)).isGreaterThan(0.5);
    assertThat(map.heat().at(7900, 3410)).isZero();
  }
}
