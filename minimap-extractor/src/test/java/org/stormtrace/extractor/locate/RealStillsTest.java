package org.stormtrace.extractor.locate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.bytedeco.opencv.global.opencv_core.flip;
import static org.bytedeco.opencv.global.opencv_imgproc.COLOR_BGR2GRAY;
import static org.bytedeco.opencv.global.opencv_imgproc.COLOR_GRAY2BGR;
import static org.bytedeco.opencv.global.opencv_imgproc.cvtColor;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.bytedeco.javacpp.PointerScope;
import org.bytedeco.opencv.opencv_core.Mat;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.extractor.image.Box;
import org.stormtrace.extractor.image.StillFrame;
import org.stormtrace.testkit.Full;
import org.stormtrace.testkit.Outside;

/** Real screenshots, against model-labelled positions that are good to about 3 px. */
@Full
class RealStillsTest {
  private final Path data = Outside.shared("data/fortnite");
  private final PointerScope scope = new PointerScope();
  private final Mat map = Scenes.read(data.resolve("map/map.png"));

  private record Still(String name, Mat picture, Box box, double x, double y) {
    boolean isBare() {
      return picture.cols() == box.size();
    }
  }

  @AfterEach
  void freeMatrices() {
    scope.close();
  }

  @Test
  void findsBoxAndPositionUnaided() throws IOException {
    Locator locator = locator(map);
    for (Still still : stills()) {
      check(still, locator.locate(StillFrame.of(still.picture()), null), still.box(), 1, 0);
      check(still, locator.locate(StillFrame.of(still.picture()), still.box()), still.box(), 1, 0);
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {4 / 9.0, 2 / 3.0, 4 / 3.0})
  void findsThemAtOtherFrameSizes(double scale) throws IOException {
    Locator locator = locator(map);
    for (Still still : stills()) {
      Mat picture = still.picture();
      Mat scaled =
          Scenes.resized(picture, times(picture.cols(), scale), times(picture.rows(), scale));
      Box box = still.box();
      Box expected =
          new Box(times(box.x(), scale), times(box.y(), scale), times(box.size(), scale));
      check(still, locator.locate(StillFrame.of(Scenes.compressed(scaled)), null), expected, 1, 0);
    }
  }

  @ParameterizedTest
  @CsvSource({"0, 0", "41, 633", "802, 377"})
  void findsAMovedMinimap(int x, int y) throws IOException {
    Locator locator = locator(map);
    for (Still still : stills()) {
      if (!still.isBare()) {
        Box box = still.box();
        Mat minimap = Scenes.part(still.picture(), box.x(), box.y(), box.size(), box.size());
        Mat cover = Scenes.part(still.picture(), 900, 400, box.size(), box.size());
        Mat moved =
            Scenes.pasted(Scenes.pasted(still.picture(), cover, box.x(), box.y()), minimap, x, y);
        check(still, locator.locate(StillFrame.of(moved), null), new Box(x, y, box.size()), 1, 0);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"0, 800", "130, 2048", "-170, 1000"})
  void takesMapImagesOfOtherSizesAndMargins(int cutPx, int sidePx) throws IOException {
    int kept = 1500 - 2 * cutPx;
    Mat cut =
        cutPx >= 0
            ? Scenes.part(map, cutPx, cutPx, kept, kept)
            : Scenes.pasted(
                Scenes.resized(Scenes.part(map, 60, 60, 1, 1), kept, kept), map, -cutPx, -cutPx);
    Locator locator = locator(Scenes.resized(cut, sidePx, sidePx));
    for (Still still : stills()) {
      Optional<PlayerPosition> fix = locator.locate(StillFrame.of(still.picture()), null);
      check(still, fix, still.box(), (double) kept / sidePx, cutPx);
    }
  }

  @Test
  void findsNothingOnAMirroredMap() throws IOException {
    flip(map, map, 1);
    Locator locator = locator(map);
    for (Still still : stills()) {
      assertThat(locator.locate(StillFrame.of(still.picture()), null)).as(still.name()).isEmpty();
    }
  }

  @Test
  void takesAGreyScreenshot() throws IOException {
    Still still = stills().get(0);
    cvtColor(still.picture(), still.picture(), COLOR_BGR2GRAY);
    cvtColor(still.picture(), still.picture(), COLOR_GRAY2BGR);
    check(still, locator(map).locate(StillFrame.of(still.picture()), null), still.box(), 1, 0);
  }

  @Test
  void takesNoGridSquareOfTheFullScreenMapForAMinimap() {
    Mat frame =
        Scenes.pasted(Scenes.landscape(1920, 1080, 1), Scenes.resized(map, 1080, 1080), 420, 0);
    assertThat(locator(map).locate(StillFrame.of(frame), null)).isEmpty();
  }

  private static void check(
      Still still, Optional<PlayerPosition> found, Box box, double scale, int offsetPx) {
    if (Double.isNaN(still.x())) {
      assertThat(found).as(still.name()).isEmpty();
      return;
    }
    assertThat(found).as(still.name()).isPresent();
    PlayerPosition fix = found.orElseThrow();
    String what = still.name() + ": " + fix + " in " + box;
    double x = fix.xPx() * scale + offsetPx;
    double y = fix.yPx() * scale + offsetPx;
    assertThat(Math.hypot(x - still.x(), y - still.y())).as(what).isLessThan(5);
    assertThat(
            List.of(
                fix.box().x() - box.x(), fix.box().y() - box.y(), fix.box().size() - box.size()))
        .as(what)
        .allMatch(offPx -> Math.abs(offPx) <= 2);
  }

  private static int times(int px, double scale) {
    return (int) Math.round(px * scale);
  }

  private static Locator locator(Mat map) {
    return new Locator(StillFrame.of(map), OptionalDouble.empty());
  }

  private List<Still> stills() throws IOException {
    List<Still> stills =
        Files.readAllLines(data.resolve("stills/positions.csv")).stream()
            .skip(1)
            .map(line -> line.split(",", -1))
            .map(
                cells ->
                    new Still(
                        cells[0],
                        Scenes.read(data.resolve("stills").resolve(cells[0])),
                        new Box(
                            Integer.parseInt(cells[1]),
                            Integer.parseInt(cells[2]),
                            Integer.parseInt(cells[3])),
                        cells[4].isEmpty() ? Double.NaN : Double.parseDouble(cells[4]),
                        cells[5].isEmpty() ? Double.NaN : Double.parseDouble(cells[5])))
            .toList();
    assertThat(stills).hasSize(7);
    return stills;
  }
}
