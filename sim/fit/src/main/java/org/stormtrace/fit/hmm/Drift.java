package org.stormtrace.fit.hmm;

import java.util.stream.LongStream;

/**
 * How the packets that were held out differ from those trained on, whatever the model. A model is
 * the same at all times, so it cannot be expected to score better than its own training data does.
 *
 * @param sizeRSquared of the training packets' own histogram of sizes, on the unseen packets
 * @param gapRSquared the same for gaps
 */
public record Drift(
    double trainedMeanBytes,
    double unseenMeanBytes,
    double trainedMeanGapUs,
    double unseenMeanGapUs,
    double sizeRSquared,
    double gapRSquared) {
  // Two samples of the least size allowed, from one distribution, seldom score below this.
  private static final double MIN_ALIKE_R_SQUARED = 0.8;

  static Drift of(Observations trained, Observations unseen) {
    return new Drift(
        mean(trained.serverBytes),
        mean(unseen.serverBytes),
        mean(trained.serverGapsUs),
        mean(unseen.serverGapsUs),
        MixtureScores.sizesBySample(unseen.serverBytes, trained.serverBytes),
        MixtureScores.gapsBySample(unseen.serverGapsUs, trained.serverGapsUs));
  }

  public boolean sizesChanged() {
    return sizeRSquared < MIN_ALIKE_R_SQUARED;
  }

  public boolean gapsChanged() {
    return gapRSquared < MIN_ALIKE_R_SQUARED;
  }

  private static double mean(long[] values) {
    return LongStream.of(values).average().orElse(0);
  }
}
