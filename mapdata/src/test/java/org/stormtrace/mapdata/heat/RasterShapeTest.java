package org.stormtrace.mapdata.heat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import org.junit.jupiter.api.Test;

class RasterShapeTest {
  private static RasterShape ring(double inner, double outer) {
    return RasterShape.of(
        300,
        (x, y) -> Math.hypot(x - 150, y - 150) >= inner && Math.hypot(x - 150, y - 150) <= outer);
  }

  private static void assertArea(RasterShape cells, double inner, double outer) {
    double[] area = {0};
    cells.forEachRun((row, from, to) -> area[0] += to - from);
    assertThat(area[0]).isCloseTo(Math.PI * (outer * outer - inner * inner), withinPercentage(3));
  }

  @Test
  void aRingKeepsTheAreaThatGeometryGivesIt() {
    RasterShape ring = ring(60, 120);
    assertArea(ring.grown(20), 40, 140);
    assertArea(ring.grown(-10), 70, 110);
    assertArea(ring.filled(), 0, 120);
    assertArea(ring.padded(7).halved(), 30, 60);
    assertThat(ring.grown(-31).runs()).isZero();
  }

  @Test
  void aRunEndsWithItsRow() {
    assertThat(RasterShape.of(5, (x, y) -> true).runs()).isEqualTo(5);
  }

  @Test
  void aSpeckledRasterIsOutlinedAtACoarserScale() {
    // A square of 800 cells with a pinhole in every 16 has 40,000 holes.
    RasterShape speckled =
        RasterShape.of(1000, (x, y) -> x < 800 && y < 800 && (x % 4 != 1 || y % 4 != 1));
    assertThat(Outlines.trace("mask", speckled, 0, 2).getArea()).isEqualTo(1600.0 * 1600);
  }
}
