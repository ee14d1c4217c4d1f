package org.stormtrace.extractor.locate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.OptionalDouble;
import java.util.Random;
import org.bytedeco.javacpp.PointerScope;
import org.bytedeco.opencv.opencv_core.Mat;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.extractor.image.Box;
import org.stormtrace.extractor.image.ScreenImage;
import org.stormtrace.extractor.image.StillFrame;
import org.stormtrace.extractor.locate.Failure.Cause;
import org.stormtrace.testkit.Full;
import org.stormtrace.testkit.Outside;

/** Minimaps of any span, and what a survey makes of those that cannot be placed. */
class SpanTest {
  private static final Box BOX = new Box(1053, 25, 190);
  private static final int LEAST_STORMY_SPAN_PX = 70;

  private final PointerScope scope = new PointerScope();
  private final Mat scenery = Scenes.landscape(1280, 720, 2);

  @AfterEach
  void freeMatrices() {
    scope.close();
  }

  private ScreenImage frame(Mat map, double x, double y, int spanPx) {
    // Under a storm's edge and its lines, a smaller part of the map is often too little to place.
    Mat minimap =
        spanPx < LEAST_STORMY_SPAN_PX
            ? Scenes.calmMinimap(map, x, y, spanPx, BOX.size())
            : Scenes.minimap(map, x, y, spanPx, BOX.size());
    return StillFrame.of(Scenes.compressed(Scenes.pasted(scenery, minimap, BOX.x(), BOX.y())));
  }

  /** The spans fall on the ends of the range, and between the scales that are prepared. */
  @Full
  @ParameterizedTest
  @ValueSource(strings = {"pubg/erangel.jpg", "fortnite/map/map.png"})
  void findsEverySpanFrom2To25PercentOfARealMap(String image) {
    Mat map = Scenes.read(Outside.shared("data/" + image));
    Random random = new Random(1);
    try (Locator locator = new Locator(StillFrame.of(map), OptionalDouble.empty())) {
      for (double share :
          new double[] {0.02, 0.026, 0.034, 0.044, 0.056, 0.094, 0.157, 0.2, 0.25}) {
        int spanPx = (int) Math.ceil(share * map.cols());
        double x = map.cols() * random.nextDouble(0.3, 0.7);
        double y = map.cols() * random.nextDouble(0.3, 0.6);
        assertThat(locator.locate(frame(map, x, y, spanPx), null))
            .as("a span of %d px at %.0f, %.0f", spanPx, x, y)
            .hasValueSatisfying(
                found -> {
                  assertThat(Math.hypot(found.xPx() - x, found.yPx() - y)).isLessThan(3);
                  assertThat(found.spanPx()).isCloseTo(spanPx, withinPercentage(5));
                });
      }
    }
  }

  @Test
  void aSurveyFindsASmallSpanThatTheTrackerThenFollows() {
    Mat map = Scenes.landscape(1500, 1500, 1);
    try (Locator locator = new Locator(StillFrame.of(map), OptionalDouble.empty())) {
      MinimapSearch survey = new MinimapSearch(locator, null, 60);
      survey.look(0, frame(map, 400, 500, 80));
      Tracker tracker = new Tracker(locator, null, survey.spanPx().orElseThrow());
      for (int second = 0; second < 6; second++) {
        double x = 400 + 40 * second;
        assertThat(tracker.next(second, frame(map, x, 500, 80)).orElseThrow().xPx())
            .isBetween(x - 1.5, x + 1.5);
      }
    }
  }

  @Full
  @Test
  void aSurveyNamesTheCause() {
    Mat map = Scenes.landscape(1000, 1000, 1);
    ScreenImage shown = frame(map, 400, 500, 125);
    ScreenImage black = StillFrame.of(Scenes.resized(Scenes.part(map, 0, 0, 1, 1), 1280, 720));
    OptionalDouble unknown = OptionalDouble.empty();

    assertThat(failure(map, unknown, null, black).cause()).isEqualTo(Cause.NO_MINIMAP);
    assertThat(failure(map, unknown, BOX, black).cause()).isEqualTo(Cause.BLANK_MINIMAP);
    assertThat(failure(Scenes.landscape(1000, 1000, 3), unknown, null, shown).cause())
        .isEqualTo(Cause.OTHER_MAP);
    Failure span = failure(map, OptionalDouble.of(300), null, shown);
    assertThat(span.cause()).isEqualTo(Cause.OTHER_SPAN);
    assertThat(span.evidence()).containsPattern("about 12[4-6] px");
    Failure box = failure(map, unknown, new Box(20, 20, 190), shown);
    assertThat(box.cause()).isEqualTo(Cause.OTHER_BOX);
    assertThat(box.evidence()).endsWith(BOX.text());
  }

  private static Failure failure(
      Mat map, OptionalDouble spanPx, @Nullable Box box, ScreenImage frame) {
    try (Locator locator = new Locator(StillFrame.of(map), spanPx)) {
      assertThat(locator.locate(frame, box)).isEmpty();
      MinimapSearch survey = new MinimapSearch(locator, box, 0);
      survey.look(0, frame);
      assertThat(survey.spanPx()).isEmpty();
      return survey.failure();
    }
  }
}
