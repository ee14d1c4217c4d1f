package org.stormtrace.base.random;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.inference.ChiSquareTest;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;

class SeedsTest {
  @Test
  void noTwoBranchesStartAlike() {
    List<Long> starts = new ArrayList<>();
    for (int seed = -20; seed < 20; seed++) {
      for (int match = 0; match < 100; match++) {
        Seeds seeds = new Seeds(seed).child(match);
        Stream.of(seeds, seeds.child(0), seeds.child(""), seeds.child("ab"), seeds.child("ba"))
            .forEach(branch -> starts.add(branch.random().nextLong()));
      }
    }
    assertThat(new HashSet<>(starts)).hasSize(20_000);
  }

  @Test
  void neighbouringStreamsAreIndependent() {
    long[] firstDraws = new long[64];
    long[] laterDraws = new long[64];
    UniformRandomProvider one = new Seeds(1).child(0).random();
    UniformRandomProvider other = new Seeds(2).child(0).random();
    for (int i = 0; i < 64_000; i += 2) {
      firstDraws[8 * firstDraw(i) + firstDraw(i + 1)]++;
      laterDraws[8 * one.nextInt(8) + other.nextInt(8)]++;
    }
    double[] even = DoubleStream.generate(() -> 500).limit(64).toArray();
    assertThat(new ChiSquareTest().chiSquareTest(even, firstDraws)).isGreaterThan(0.001);
    assertThat(new ChiSquareTest().chiSquareTest(even, laterDraws)).isGreaterThan(0.001);
  }

  private static int firstDraw(int branch) {
    return new Seeds(1).child(branch).random().nextInt(8);
  }
}
