package org.stormtrace.traffic.background.random;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import org.apache.commons.math3.distribution.ExponentialDistribution;
import org.apache.commons.math3.distribution.GumbelDistribution;
import org.apache.commons.math3.distribution.LogNormalDistribution;
import org.apache.commons.math3.distribution.NormalDistribution;
import org.apache.commons.math3.distribution.RealDistribution;
import org.apache.commons.math3.distribution.WeibullDistribution;
import org.apache.commons.math3.stat.inference.KolmogorovSmirnovTest;
import org.junit.jupiter.api.Test;
import org.stormtrace.base.random.Seeds;

class DrawsTest {
  private static void assertFits(RealDistribution expected, ToDoubleFunction<Draws> draw) {
    Draws draws = new Draws(new Seeds(1));
    double[] sample =
        DoubleStream.generate(() -> draw.applyAsDouble(draws)).limit(20_000).toArray();
    assertThat(new KolmogorovSmirnovTest().kolmogorovSmirnovTest(expected, sample))
        .isGreaterThan(0.001);
  }

  @Test
  void eachDistributionFitsItsCdf() {
    assertFits(new ExponentialDistribution(13), draws -> draws.exponential(13));
    assertFits(new NormalDistribution(64.15, 3.2), draws -> draws.normal(64.15, 3.2));
    assertFits(new LogNormalDistribution(5.512, 2.434), draws -> draws.lognormal(5.512, 2.434));
    assertFits(new GumbelDistribution(45, 5.7), draws -> draws.extreme(45, 5.7));
    assertFits(new WeibullDistribution(0.8196, 426), draws -> draws.weibull(426, 0.8196));
  }
}
