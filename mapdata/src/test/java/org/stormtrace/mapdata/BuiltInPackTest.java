package org.stormtrace.mapdata;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.mapdata.heat.Heatmap;
import org.stormtrace.mapdata.heat.Masks;
import org.stormtrace.mapdata.pack.MapPack;
import org.stormtrace.mapdata.picture.HeatPicture;
import org.stormtrace.mapdata.settings.HeatmapSettings;
import org.stormtrace.testkit.Full;
import org.stormtrace.testkit.Outside;

@Isolated("changes the default locale")
class BuiltInPackTest {
  private static final GameMap MAP = MapPack.builtIn().map();

  @TempDir Path folder;

  private static double metres(int px) {
    return (px - 37) * 250 / 142.7;
  }

  private static double[] islandHeatSorted() {
    return IntStream.range(0, 250 * 250)
        .filter(cell -> MAP.island().contains(cell % 250 * 10 + 5, cell / 250 * 10 + 5))
        .mapToDouble(cell -> MAP.heat().cell(cell % 250, cell / 250))
        .sorted()
        .toArray();
  }

  @ParameterizedTest
  @CsvSource({"Tilted Towers,560,740", "Retail Row,1085,790", "Greasy Grove,340,930"})
  void townsAreInTheTopTwentiethAndArePointsOfInterest(String town, int xPx, int yPx) {
    double[] heat = islandHeatSorted();
    assertThat(MAP.heat().at(metres(xPx), metres(yPx)))
        .as(town)
        .isGreaterThan(heat[heat.length * 95 / 100]);
    assertThat(MAP.pointsOfInterest())
        .as(town)
        .anyMatch(place -> place.area().contains(metres(xPx), metres(yPx)));
  }

  // The towns' middles in the game's map image, model-labelled. A middle may be a street or a
  // green.
  @ParameterizedTest
  @CsvSource({
    "Dusty Depot,874,675",
    "Tomato Town,990,473",
    "Anarchy Acres,780,345",
    "Wailing Woods,1232,441",
    "Lucky Landing,848,1358",
    "Salty Springs,850,912",
    "Fatal Fields,895,1130",
    "Pleasant Park,425,435"
  })
  void smallerTownsHaveAHotSpotWithin75Metres(String town, int xPx, int yPx) {
    double[] heat = islandHeatSorted();
    IntStream near =
        IntStream.range(0, 250 * 250)
            .filter(
                cell ->
                    Math.hypot(cell % 250 * 10 + 5 - metres(xPx), cell / 250 * 10 + 5 - metres(yPx))
                        <= 75);
    assertThat(
            near.mapToDouble(cell -> MAP.heat().cell(cell % 250, cell / 250)).max().orElseThrow())
        .as(town)
        .isGreaterThan(heat[heat.length * 95 / 100]);
  }

  @Test
  void heatKeepsItsRangeAndPlacesAreFew() {
    double[] heat = islandHeatSorted();
    assertThat(heat[heat.length * 95 / 100]).isBetween(0.2, 0.8);
    assertThat(Arrays.stream(heat).filter(value -> value == 1).count() / (double) heat.length)
        .isCloseTo(0.01, within(0.001));
    assertThat(MAP.pointsOfInterest()).hasSizeBetween(15, 40);
  }

  @Test
  void aCopyPassesEveryCheckAndHasTheSameIdentity() throws IOException {
    for (Map.Entry<String, byte[]> file : MapPack.builtIn().files().entrySet()) {
      Files.write(folder.resolve(file.getKey()), file.getValue());
    }
    assertThat(MapPack.read(folder).sha256()).isEqualTo(MapPack.builtIn().sha256());
  }

  @Full
  @Test
  void isWhatTheRealRoundsGiveInAnyLocale() throws IOException {
    SortedMap<String, byte[]> builtIn = MapPack.builtIn().files();
    String credit =
        Documents.parse("map.json", new String(builtIn.get("map.json"), UTF_8))
            .get("credit")
            .text();
    Heatmap job =
        new Heatmap(
            List.of(Outside.shared("data/fortnite/rounds")),
            Outside.shared("data/fortnite/map/map_mask.png"),
            null,
            "fortnite-2018-03",
            credit,
            HeatmapSettings.DEFAULTS);
    Locale before = Locale.getDefault();
    try {
      Locale.setDefault(Locale.GERMANY);
      assertThat(job.write(folder, false, Masks.PNG).counts().rounds()).isEqualTo(594);
    } finally {
      Locale.setDefault(before);
    }
    assertThat(builtIn).hasSize(5);
    for (Map.Entry<String, byte[]> file : builtIn.entrySet()) {
      byte[] made = Files.readAllBytes(folder.resolve(file.getKey()));
      if (file.getKey().equals(MapPack.PICTURE)) {
        assertSamePixels(made, file.getValue());
      } else {
        assertThat(withoutPictureChecksum(made))
            .as(file.getKey())
            .isEqualTo(withoutPictureChecksum(file.getValue()));
      }
    }
  }

  @Test
  void itsPictureIsDrawnAgainPixelForPixel() throws IOException {
    assertSamePixels(
        HeatPicture.png(
            MAP, "TIME ON THE GROUND IN 594 ROUNDS (79.8 HOURS)", HeatPicture.Shade.NONE),
        MapPack.builtIn().files().get(MapPack.PICTURE));
  }

  /** A PNG's bytes depend on the machine's zlib. The index's own checksum covers the picture's. */
  private static String withoutPictureChecksum(byte[] text) {
    return new String(text, UTF_8).replaceAll("\"(heatmap.png|index_sha256)\": \"\\w+\"", "");
  }

  private static void assertSamePixels(byte[] actual, byte[] expected) throws IOException {
    assertThat(Arrays.mismatch(pixels(actual), pixels(expected)))
        .as("the first pixel that differs")
        .isEqualTo(-1);
  }

  private static int[] pixels(byte[] png) throws IOException {
    BufferedImage image = ImageIO.read(new ByteArrayInputStream(png));
    return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
  }
}
