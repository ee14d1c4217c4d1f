package org.stormtrace.extractor.locate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.extractor.locate.CoarseMap.Peak;

/** The tiled transform of the whole map, against OpenCV's correlation of a window. */
class CoarseMapTest {
  @ParameterizedTest
  @CsvSource({"44, 0, 0", "23, 160, 170", "32, 298, 258"})
  void bothSearchesRankThePlacesAlike(int size, int left, int top) {
    GreyImage plane = new GreyImage(330, 290);
    Random random = new Random(1);
    for (int i = 0; i < plane.values.length; i++) {
      plane.values[i] = random.nextInt(256);
    }
    GreyImage template = plane.detail(CoarseMap.SIGMA_PX).part(left, top, size, size);
    try (CoarseMap map = new CoarseMap(plane, 44)) {
      CoarseMap.Peaks whole = map.search(template);
      assertThat(whole.best().x()).isEqualTo(left + size / 2.0);
      assertThat(whole.best().y()).isEqualTo(top + size / 2.0);
      assertThat(whole.best().score()).isCloseTo(1, within(1e-4));
      assertThat(whole.ranked())
          .zipSatisfy(
              map.search(template, 0, 0, 330).ranked(),
              (Peak a, Peak b) -> {
                assertThat(Math.hypot(a.x() - b.x(), a.y() - b.y())).isZero();
                assertThat(a.score()).isCloseTo(b.score(), within(1e-4));
              });
    }
  }
}
