package org.stormtrace.extractor.locate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.bytedeco.opencv.global.opencv_core.CV_8UC3;

import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalDouble;
import org.bytedeco.javacpp.PointerScope;
import org.bytedeco.opencv.opencv_core.Mat;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.extractor.image.Box;
import org.stormtrace.extractor.image.StillFrame;
import org.stormtrace.testkit.Full;
import org.stormtrace.testkit.Outside;

/** Minimaps are found by their match with the map, whatever their marker and place. */
class AnyMarkerTest {
  private static final int YELLOW = 0xffc800;
  private static final int SPAN_PX = 80;
  private static final Box BOX = new Box(20, 20, 120);

  private final PointerScope scope = new PointerScope();
  private final Mat map = Scenes.landscape(640, 640, 1);
  private final Locator locator = new Locator(StillFrame.of(map), OptionalDouble.empty());

  @AfterEach
  void freeMatrices() {
    locator.close();
    scope.close();
  }

  @ParameterizedTest
  @CsvSource({
    "0xffc800, 640, 360, 17, 17, 100",
    "0x20e040, 640, 360, 530, 0, 110",
    "0x2060ff, 854, 480, 15, 330, 135",
    "0xff2020, 800, 600, 620, 420, 161",
    "0x101010, 1280, 720, 560, 12, 160",
    ", 640, 360, 150, 171, 90"
  })
  void findsAnyMarkerAnywhereBesideAWhiteDecoy(
      @Nullable Integer rgb, int width, int height, int x, int y, int size) {
    Box box = new Box(x, y, size);
    assertAt(locate(with(screen(width, height), box, 400, 300, rgb)), box, 400, 300);
  }

  @Test
  void takesNoSquareWithinTheMinimapForIt() {
    // A field in the minimap's corner has a clear outline and a white roof at its centre.
    Mat field = Scenes.part(map, 360, 260, 56, 56);
    field.convertTo(field, -1, 0.5, 110);
    Scenes.part(map, 385, 285, 6, 6).put(Scenes.colour(0xffffff));
    assertAt(locate(with(screen(640, 360), BOX, 400, 300, YELLOW)), BOX, 400, 300);
  }

  @Test
  void findsAMinimapThatOnlyAThinFrameSetsOff() {
    Mat screen = Scenes.landscape(640, 360, 2);
    Scenes.part(screen, 19, 19, 122, 122).put(Scenes.colour(0xffffff));
    assertAt(locate(with(screen, BOX, 400, 300, YELLOW)), BOX, 400, 300);
  }

  @Test
  void givesNoPositionForSquaresThatShowNoMap() {
    Mat other = Scenes.cut(Scenes.landscape(200, 200, 3), 100, 100, SPAN_PX, BOX.size());
    Mat frame = Scenes.pasted(screen(640, 360), Scenes.withMarker(other, YELLOW), 20, 20);
    try (Locator atOneSpan = new Locator(StillFrame.of(map), OptionalDouble.of(SPAN_PX))) {
      assertThat(atOneSpan.locate(StillFrame.of(frame), null)).isEmpty();
    }
  }

  @ParameterizedTest
  @CsvSource({"0xffc800, 0xffc800", "0xffffff, 0x2060ff", ","})
  void tracksThroughAMenuAndAMoveOfTheBox(@Nullable Integer first, @Nullable Integer later) {
    Tracker tracker = new Tracker(locator, null);
    Mat screen = screen(640, 360);
    for (int second = 0; second < 3; second++) {
      assertTracks(tracker, second, screen, BOX, first);
    }
    assertThat(tracker.next(3, StillFrame.of(screen))).isEmpty();
    assertTracks(tracker, 20, screen, BOX, later);
    assertTracks(tracker, 21, screen, new Box(34, 20, 120), later);
    assertTracks(tracker, 22, screen, new Box(500, 220, 120), later);
  }

  @ParameterizedTest
  @ValueSource(ints = {0xffffff, YELLOW})
  void takesNoUnmarkedMapForAMinimapThatHasHadAMarker(int rgb) {
    Tracker tracker = new Tracker(locator, null);
    Mat screen = screen(640, 360);
    assertTracks(tracker, 0, screen, BOX, rgb);
    assertThat(tracker.next(10, StillFrame.of(with(screen, BOX, 450, 500, null)))).isEmpty();
    assertTracks(tracker, 11, screen, BOX, rgb);
  }

  @Test
  void aSurveyFindsTheSpanOfASquareThatStays() {
    Mat minimap = Scenes.withMarker(Scenes.cut(map, 400, 300, 140, BOX.size()), YELLOW);
    StillFrame frame = StillFrame.of(Scenes.pasted(screen(640, 360), minimap, 20, 20));
    MinimapSearch survey = new MinimapSearch(locator, null, 5);
    survey.look(0, frame);
    survey.look(1, frame);
    assertThat(survey.spanPx().orElseThrow()).isBetween(137.0, 143.0);
    assertThat(survey.likeliestBox()).hasValue(BOX);
  }

  @Full
  @ParameterizedTest
  @ValueSource(strings = {"marker-white.png", "marker-yellow.png"})
  void placesTheSharedSamples(String name) {
    Path folder = Outside.shared("data/faults/minimap");
    StillFrame image = StillFrame.of(Scenes.read(folder.resolve("map.png")));
    try (Locator shared = new Locator(image, OptionalDouble.empty())) {
      StillFrame frame = StillFrame.of(Scenes.read(folder.resolve(name)));
      assertAt(shared.locate(frame, null), new Box(34, 34, 160), 500, 300);
    }
  }

  /** A sky with a dark panel in its middle, which has a white icon at its centre. */
  private static Mat screen(int width, int height) {
    Mat sky = new Mat(height, width, CV_8UC3, Scenes.colour(0x96aabe));
    Mat panel = new Mat(height / 4, height / 4, CV_8UC3, Scenes.colour(0x203040));
    return Scenes.pasted(sky, Scenes.withMarker(panel, 0xffffff), width / 2, height / 2);
  }

  private Mat with(Mat screen, Box box, double x, double y, @Nullable Integer rgb) {
    Mat minimap = Scenes.cut(map, x, y, SPAN_PX, box.size());
    return Scenes.pasted(
        screen, rgb == null ? minimap : Scenes.withMarker(minimap, rgb), box.x(), box.y());
  }

  private Optional<PlayerPosition> locate(Mat frame) {
    return locator.locate(StillFrame.of(frame), null);
  }

  private void assertTracks(
      Tracker tracker, int second, Mat screen, Box box, @Nullable Integer rgb) {
    double x = 200 + 5 * second;
    assertAt(tracker.next(second, StillFrame.of(with(screen, box, x, 300, rgb))), box, x, 300);
  }

  private static void assertAt(Optional<PlayerPosition> found, Box box, double x, double y) {
    assertThat(found).as("at %s, %s", x, y).isPresent();
    PlayerPosition position = found.orElseThrow();
    assertThat(Math.hypot(position.xPx() - x, position.yPx() - y))
        .as("%s", position)
        .isLessThan(0.7);
    assertThat(Locator.isSame(position.box(), box)).as("%s in %s", position, box).isTrue();
  }
}
