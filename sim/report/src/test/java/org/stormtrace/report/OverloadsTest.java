package org.stormtrace.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import org.junit.jupiter.api.Test;
import org.stormtrace.report.Overloads.Stretch;

class OverloadsTest {
  /** Of 200 seconds at the link's rate of 100 bit/s, but for these at 150 bit/s. */
  private static Overloads.OneWay found(Integer... overloaded) {
    Overloads.Finder finder = new Overloads.Finder(100, 200);
    for (int second = 0; second < 200; second++) {
      finder.add(Set.of(overloaded).contains(second) ? 150 : 100);
    }
    return finder.found();
  }

  @Test
  void aLoadAtTheRateIsNoOverload() {
    assertThat(found().longest()).isEmpty();
    assertThat(found().excessShare()).isZero();
  }

  @Test
  void aStretchGoesOnOverAPauseOfTenSecondsButNotOfEleven() {
    Overloads.OneWay found = found(0, 11, 23, 199);
    assertThat(found.longest())
        .containsExactly(
            new Stretch(0, 12, 2, 150), new Stretch(23, 24, 1, 150), new Stretch(199, 200, 1, 150));
    assertThat(found.excessShare()).isEqualTo(200.0 / 20_200);
  }

  @Test
  void theLongestStretchesAreListedInTheOrderOfTime() {
    Overloads.OneWay found = found(0, 30, 31, 60, 61, 90, 120, 121, 150, 151, 152);
    assertThat(found.stretches()).isEqualTo(6);
    assertThat(found.longest()).map(Stretch::fromS).containsExactly(30, 60, 120, 150);
  }
}
