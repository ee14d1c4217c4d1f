package org.stormtrace.mapdata.heat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.locationtech.jts.geom.Envelope;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.mapdata.Area;
import org.stormtrace.mapdata.GameMap;
import org.stormtrace.mapdata.HeatGrid;
import org.stormtrace.mapdata.PointOfInterest;
import org.stormtrace.mapdata.pack.MapPack;
import org.stormtrace.mapdata.picture.HeatPicture;
import org.stormtrace.mapdata.settings.HeatmapSettings;

/** Made-up rounds on a 1000 m map of 10 m cells, where a pixel is a metre. */
class HeatmapTest {
  @TempDir Path folder;
  private Path rounds;
  private Path mask;
  private Path out;

  @BeforeEach
  void makeFolders() throws IOException {
    rounds = Files.createDirectory(folder.resolve("rounds"));
    out = folder.resolve("pack");
    mask = mask(100, BufferedImage.TYPE_INT_ARGB, 0xFFFFFFFF, 0x00FFFFFF);
  }

  /** The island runs from 100 to 900 m each way. */
  private Path mask(int side, int type, int land, int sea) throws IOException {
    BufferedImage image = new BufferedImage(side, side, type);
    for (int y = 0; y < side; y++) {
      for (int x = 0; x < side; x++) {
        image.setRGB(
            x, y, Math.min(x, y) >= side / 10 && Math.max(x, y) < side * 9 / 10 ? land : sea);
      }
    }
    Path file = folder.resolve("mask.png");
    ImageIO.write(image, "png", file.toFile());
    return file;
  }

  private static String row(int second, int x, int y) {
    return x
        + ","
        + y
        + ",0,"
        + LocalTime.ofSecondOfDay(second).format(DateTimeFormatter.ISO_LOCAL_TIME)
        + "\n";
  }

  private void round(String name, String rows) throws IOException {
    Files.writeString(rounds.resolve(name + ".csv"), "x_pos,y_pos,distance,video_time\n" + rows);
  }

  private void stand(int x, int y, int seconds) throws IOException {
    round(
        x + "-" + y,
        IntStream.range(0, seconds)
            .mapToObj(second -> row(second, x, y))
            .collect(Collectors.joining()));
  }

  /** A round that spends two seconds in every cell of a box. */
  private void comb(int left, int top, int wide, int high) throws IOException {
    StringBuilder rows = new StringBuilder();
    int second = 0;
    for (int line = 0; line < high / 10; line++) {
      for (int step = 0; step < wide / 5; step++) {
        rows.append(
            row(
                second++,
                left + (line % 2 == 0 ? 2 + 5 * step : wide - 3 - 5 * step),
                top + 5 + 10 * line));
      }
      second++;
    }
    round("comb-" + left + "-" + top + "-" + wide, rows.toString());
  }

  private Heatmap job(Path maskFile, String changes) {
    HeatmapSettings settings =
        Binder.overlay(
            Documents.parse(
                "test.yaml",
                "{image_px: 1000, grid_origin_px: 0, square_px: 100, width_m: 1000, cells_per_side:"
                    + " 100, "
                    + changes
                    + "}"),
            HeatmapSettings.DEFAULTS);
    return new Heatmap(List.of(rounds), maskFile, null, "test", "", settings);
  }

  private GameMap build(Path maskFile, String changes) {
    HeatmapSummary summary = job(maskFile, changes).write(out, true, Masks.PNG);
    MapPack pack = MapPack.read(out);
    assertThat(summary.sha256()).isEqualTo(pack.sha256());
    return pack.map();
  }

  @Test
  void heatIsTimeSpentAndACamperCountsForLittle() throws IOException {
    stand(205, 305, 5000);
    stand(505, 305, 5);
    HeatGrid heat = build(mask, "smoothing_m: 0").heat();
    assertThat(List.of(heat.at(205, 305), heat.at(505, 305), heat.at(305, 205)))
        .containsExactly(1.0, 0.5, 0.0);
  }

  @Test
  void blurIsGaussian() throws IOException {
    stand(505, 505, 5);
    HeatGrid heat = build(mask, "smoothing_m: 20, full_heat_share: 0").heat();
    assertThat(heat.at(525, 505)).isCloseTo(Math.exp(-0.5), within(0.0005));
    assertThat(heat.at(485, 465)).isCloseTo(Math.exp(-2.5), within(0.0005));
  }

  @Test
  void countsEveryRowOnce() throws IOException {
    round(
        "a",
        row(0, 200, 200)
            + row(1, 260, 200)
            + row(2, 320, 200)
            + row(3, 380, 200)
            + row(4, 381, 200)
            + row(4, 381, 200)
            + "700,700,-1,00:00:05\n"
            + row(6, 382, 200)
            + row(7, 800, 800)
            + row(8, 383, 200)
            + row(9, 384, 200));
    stand(50, 50, 2);
    assertThat(job(mask, "smoothing_m: 0").write(out, false, Masks.PNG).counts())
        .isEqualTo(new Heatmap.Counts(2, 13, 1, 1, 4, 2, 2, 3));
    HeatGrid heat = MapPack.read(out).map().heat();
    assertThat(
            List.of(
                heat.at(385, 205),
                heat.at(260, 200),
                heat.at(700, 700),
                heat.at(800, 800),
                heat.at(50, 50)))
        .containsExactly(1.0, 0.0, 0.0, 0.0, 0.0);
  }

  @Test
  void erosionKeepsTheTownAndDropsTheRoad() throws IOException {
    comb(200, 600, 100, 100);
    comb(200, 200, 500, 10);
    List<PointOfInterest> places = build(mask, "smoothing_m: 0").pointsOfInterest();
    assertThat(places).hasSize(1);
    assertThat(places.get(0).xM()).isCloseTo(250, within(1.0));
    assertThat(places.get(0).yM()).isCloseTo(650, within(1.0));
    // Interpolation makes the square 110 m; eroded by 20 it is 70, then dilated by 25.
    assertThat(places.get(0).area().areaM2())
        .isCloseTo(70 * 70 + 4 * 70 * 25 + Math.PI * 25 * 25, withinPercentage(4));
  }

  @ParameterizedTest
  @CsvSource({
    "50," + BufferedImage.TYPE_BYTE_GRAY,
    "200," + BufferedImage.TYPE_BYTE_BINARY,
    "100," + BufferedImage.TYPE_USHORT_GRAY,
    "100," + BufferedImage.TYPE_INT_RGB
  })
  void masksOfAnySizeAndKindGiveTheSameIsland(int side, int type) throws IOException {
    stand(505, 505, 5);
    Area island = build(mask(side, type, 0xFFFFFFFF, 0xFF000000), "").island();
    assertThat((Object) island.bounds()).isEqualTo(new Envelope(100, 900, 100, 900));
    assertThat(island.areaM2()).isEqualTo(800 * 800);
  }

  @Test
  void withoutAMaskTheIslandIsWhatTheTracksEnclose() throws IOException {
    comb(200, 200, 400, 10);
    comb(200, 590, 400, 10);
    comb(200, 200, 10, 390);
    comb(590, 200, 10, 390);
    stand(955, 955, 1);
    Area island = build(null, "").island();
    assertThat(island.areaM2())
        .as("400 m and a shore of 5 m")
        .isCloseTo(410 * 410, withinPercentage(3));
    assertThat(island.contains(400, 400)).isTrue();
    assertThat(island.contains(955, 955)).isFalse();
  }

  @Test
  void thePictureShowsHeatAndTheMapImageChangesNothingElse() throws IOException {
    stand(255, 655, 10);
    Heatmap plain = job(mask, "smoothing_m: 0");
    String identity = plain.write(out, false, Masks.PNG).sha256();
    BufferedImage picture = ImageIO.read(out.resolve("heatmap.png").toFile());
    assertThat(picture.getRGB(HeatPicture.LEFT + 255, HeatPicture.TOP + 655) & 0xFFFFFF)
        .isEqualTo(HeatPicture.colour(1));
    assertThat(picture.getRGB(HeatPicture.LEFT + 655, HeatPicture.TOP + 255) & 0xFFFFFF)
        .isEqualTo(HeatPicture.colour(0));

    assertThat(
            new Heatmap(plain.rounds(), mask, mask, "test", "", plain.settings())
                .write(out, true, Masks.PNG)
                .sha256())
        .isEqualTo(identity);
    BufferedImage shaded = ImageIO.read(out.resolve("heatmap.png").toFile());
    assertThat(shaded.getRGB(HeatPicture.LEFT + 50, HeatPicture.TOP + 50))
        .isNotEqualTo(picture.getRGB(HeatPicture.LEFT + 50, HeatPicture.TOP + 50));
  }

  private void assertRefused(Path maskFile, String changes, String cause) {
    assertThatThrownBy(() -> build(maskFile, changes))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(cause);
    assertThat(out).doesNotExist();
  }

  @Test
  void badInputLeavesNothing() throws IOException {
    round("empty", "");
    assertRefused(mask, "", "none of the 0 rows");
    stand(505, 505, 5);
    assertRefused(null, "", "too little ground");
    assertRefused(mask, "erode_m: -1", "erode_m: must be from 0");
    assertRefused(rounds.resolve("empty.csv"), "", "not a PNG");
    assertRefused(
        Files.write(folder.resolve("cut.png"), Arrays.copyOf(Files.readAllBytes(mask), 60)),
        "",
        "damaged");
    assertRefused(mask(100, BufferedImage.TYPE_INT_RGB, 0, 0), "", "shows no island");
    assertRefused(mask(100, BufferedImage.TYPE_INT_RGB, 0, 0xFFFFFF), "", "land must be white");
    ImageIO.write(new BufferedImage(3, 2, BufferedImage.TYPE_INT_RGB), "png", mask.toFile());
    assertRefused(mask, "", "must be square");
  }

  @Test
  void keepsAnEarlierPackWithoutForce() throws IOException {
    stand(505, 505, 5);
    String identity = job(mask, "").write(out, false, Masks.PNG).sha256();
    assertThatThrownBy(() -> job(mask, "smoothing_m: 0").write(out, false, Masks.PNG))
        .hasMessageContaining("the option to overwrite");
    assertThat(MapPack.read(out).sha256()).isEqualTo(identity);
  }
}
