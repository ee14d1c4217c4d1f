package org.stormtrace.extractor.locate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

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
import org.stormtrace.base.BadInputException;
import org.stormtrace.extractor.image.Box;
import org.stormtrace.extractor.image.StillFrame;
import org.stormtrace.testkit.Full;
import org.stormtrace.testkit.Outside;

/** Frames composed over a generated map, so the true positions are known exactly. */
@Full
class TrackerTest {
  private static final Box BOX = new Box(1053, 25, 190);

  private final PointerScope scope = new PointerScope();
  private Mat map = Scenes.landscape(1500, 1500, 1);
  private Mat scenery = Scenes.landscape(1280, 720, 2);
  private int spanPx = 188;
  private Tracker tracker = tracker(OptionalDouble.empty(), null);

  @AfterEach
  void freeMatrices() {
    scope.close();
  }

  @ParameterizedTest
  @ValueSource(ints = {145, 188, 232})
  void followsTheBusFromTheFirstSecondAtAnUnknownScale(int span) {
    spanPx = span;
    for (int second = 0; second < 10; second++) {
      assertFound(second, BOX, 300.3 + 27.2 * second, 400.6 + 20.4 * second);
    }
  }

  @Test
  void crossesTheRealMapFromCoastToCoast() {
    map = Scenes.read(Outside.shared("data/fortnite/map/map.png"));
    tracker = tracker(OptionalDouble.empty(), null);
    for (int second = 0; second < 45; second++) {
      assertFound(second, BOX, 260.3 + 23.9 * second, 250.6 + 24.1 * second);
    }
  }

  @Test
  void rejectsAJumpButTakesAFarPositionAfterAGap() {
    assertFound(0, BOX, 300, 400);
    assertThat(see(1, BOX, 1100, 900)).isEmpty();
    assertFound(2, BOX, 305, 400);
    assertThat(see(3, BOX, 380, 400)).isEmpty();
    assertFound(4, BOX, 310, 400);
    assertFound(30, BOX, 1100, 900);
  }

  /** The second position is doubted, as nothing yet tells it from a false match. */
  @Test
  void followsASteadyFlightAtAnySpeed() {
    assertFound(0, BOX, 200, 300);
    assertThat(see(1, BOX, 320, 350)).isEmpty();
    for (int second = 2; second < 9; second++) {
      assertFound(second, BOX, 200 + 120 * second, 300 + 50 * second);
    }
  }

  @Test
  void givesNothingForMenusOrAnotherMap() {
    Mat other = Scenes.landscape(1500, 1500, 3);
    for (int second = 0; second < 24; second++) {
      if (second % 4 == 3) {
        assertFound(second, BOX, 700, 700);
      } else {
        Mat wrong = Scenes.minimap(other, 200 + 45 * second, 700, spanPx, BOX.size());
        Mat frame = second % 4 == 1 ? scenery : Scenes.pasted(scenery, wrong, BOX.x(), BOX.y());
        assertThat(tracker.next(second, StillFrame.of(frame))).isEmpty();
      }
    }
  }

  @Test
  void findsTheBoxAnewWhenItMovesOrTheFrameChangesSize() {
    assertFound(0, BOX, 700, 700);
    assertFound(1, new Box(1049, 28, 190), 703, 700);
    assertFound(2, new Box(1018, 40, 185), 706, 700);
    assertFound(3, new Box(30, 500, 150), 709, 700);
    scenery = Scenes.landscape(1920, 1080, 4);
    assertFound(4, new Box(1615, 25, 280), 712, 700);
  }

  @Test
  void readsOnlyAGivenBoxAtAGivenSpan() {
    spanPx = 400;
    tracker = tracker(OptionalDouble.of(400), BOX);
    assertThat(see(0, BOX, 700, 600).orElseThrow().xPx()).isCloseTo(700, within(1.5));
    assertThat(see(1, new Box(30, 500, 190), 700, 600)).isEmpty();
    assertThat(tracker.next(2, StillFrame.of(Scenes.resized(scenery, 640, 360)))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"1, 1", "31, 31", "48, 48", "50, 4000", "4000, 50"})
  void findsNothingInFramesOfOddShapes(int width, int height) {
    assertThat(tracker.next(0, StillFrame.of(Scenes.resized(scenery, width, height)))).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 20, 1501, Double.NaN})
  void refusesAnImpossibleSpan(double span) {
    assertThatThrownBy(() -> tracker(OptionalDouble.of(span), null))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("1500 x 1500");
  }

  private Tracker tracker(OptionalDouble span, @Nullable Box box) {
    return new Tracker(new Locator(StillFrame.of(map), span), box);
  }

  private Optional<PlayerPosition> see(int second, Box box, double x, double y) {
    try (PointerScope unused = new PointerScope()) {
      Mat minimap = Scenes.minimap(map, x, y, spanPx, box.size());
      Mat frame = Scenes.compressed(Scenes.pasted(scenery, minimap, box.x(), box.y()));
      return tracker.next(second, StillFrame.of(frame));
    }
  }

  private void assertFound(int second, Box box, double x, double y) {
    Optional<PlayerPosition> found = see(second, box, x, y);
    assertThat(found).as("second %d", second).isPresent();
    PlayerPosition fix = found.orElseThrow();
    assertThat(Math.hypot(fix.xPx() - x, fix.yPx() - y)).as("%d: %s", second, fix).isLessThan(1.5);
    assertThat(fix.box().size()).isCloseTo(box.size(), within(2));
  }
}
