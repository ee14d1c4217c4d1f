package org.stormtrace.fit.hmm;

import java.util.stream.LongStream;
import org.apache.commons.math3.stat.inference.KolmogorovSmirnovTest;

/**
 * How one measure of the packets that were held out differs from those trained on, whatever the
 * model. A model is the same at all times, so it cannot be expected to score better there than its
 * own training data does.
 *
 * @param rSquared of the training packets' own histogram, on the unseen packets
 * @param changed whether the two are spread differently, beyond chance and by enough to lower a
 *     score
 */
public record Drift(double trainedMean, double unseenMean, double rSquared, boolean changed) {
  // Both are for the Kolmogorov-Smirnov distance; the second is its bound at a chance of 0.001.
  private static final double MUCH = 0.1;
  private static final double BEYOND_CHANCE = 1.95;
  private static final double HARMLESS_R_SQUARED = 0.95;

  static Drift of(long[] trained, long[] unseen, double rSquared) {
    double distance =
        new KolmogorovSmirnovTest()
            .kolmogorovSmirnovStatistic(
                MixtureScores.doubles(trained), MixtureScores.doubles(unseen));
    double byChance = BEYOND_CHANCE * Math.sqrt(1.0 / trained.length + 1.0 / unseen.length);
    return new Drift(
        mean(trained),
        mean(unseen),
        rSquared,
        distance >= Math.max(MUCH, byChance) && rSquared < HARMLESS_R_SQUARED);
  }

  private static double mean(long[] values) {
    return LongStream.of(values).average().orElseThrow();
  }
}
