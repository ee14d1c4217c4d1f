package org.stormtrace.fit.traffic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.special.Erf;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.ranking.NaturalRanking;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.traffic.measured.Autocorrelation;

/**
 * The seconds of a match, ranked by a measure such as their load. Groups of like seconds become the
 * levels of a model, and their autocorrelation says how long a busy spell lasts.
 */
final class RankedSeconds {
  /** Where levels end, as shares of all seconds. They are finer where the measure changes fast. */
  private static final double[] CUTS = {
    0.01, 0.04, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.96, 0.99
  };

  private static final int MIN_LEVEL_S = 5;
  private static final int[] LAGS_S = {1, 2, 3, 4, 5, 7, 10, 15, 20, 30, 45, 60};
  private static final double[] FAST_S = {0.1, 0.3, 0.5, 0.75, 1, 1.25, 1.5, 1.75, 2, 2.5, 3, 4};
  private static final double[] SLOW_S = {5, 7, 10, 15, 20, 25, 30, 40, 50, 65, 80, 100, 120};

  private final int[] seconds;
  private final double[] measures;

  /** The seconds must rise. */
  RankedSeconds(int[] seconds, IntToDoubleFunction measure) {
    this.seconds = seconds;
    this.measures = Arrays.stream(seconds).mapToDouble(measure).toArray();
  }

  /** Makes each level, from the lowest, of its share and its seconds. */
  <T> List<T> levels(BiFunction<Double, int[], T> level) {
    int[] ranked =
        IntStream.range(0, seconds.length)
            .boxed()
            .sorted(Comparator.comparingDouble(i -> measures[i]))
            .mapToInt(i -> seconds[i])
            .toArray();
    List<T> levels = new ArrayList<>();
    int from = 0;
    for (int cut = 0; cut <= CUTS.length; cut++) {
      boolean last = cut == CUTS.length;
      int to = last ? ranked.length : (int) Math.round(CUTS[cut] * ranked.length);
      if (last || (to - from >= MIN_LEVEL_S && ranked.length - to >= MIN_LEVEL_S)) {
        double share = Numbers.round((double) (to - from) / ranked.length, 4);
        levels.add(level.apply(share, Arrays.copyOfRange(ranked, from, to)));
        from = to;
      }
    }
    return levels;
  }

  /** The score's autocorrelation under which the ranks last as they were seen to. */
  Autocorrelation memoryOfRanks() {
    return closest(
        correlations(
            Arrays.stream(new NaturalRanking().rank(measures))
                .map(rank -> Erf.erfInv((2 * rank - 1) / measures.length - 1))
                .toArray()));
  }

  /**
   * The score's autocorrelation under which the measure itself lasts as it was seen to. That gives
   * a skewed measure's peaks their weight; they are often briefer than its lulls. Each second
   * counts with the mean of its level, as in the model, so that one freak second cannot hide all
   * memory.
   */
  Autocorrelation memoryOfMeasure() {
    List<int[]> levels =
        levels(
            (share, own) ->
                Arrays.stream(own).map(second -> Arrays.binarySearch(seconds, second)).toArray());
    double[] means = levels.stream().mapToDouble(this::meanAt).toArray();
    if (means[0] == means[means.length - 1]) {
      return memoryOfRanks();
    }
    double mean = StatUtils.mean(measures);
    double[] centred = new double[seconds.length];
    for (int level = 0; level < means.length; level++) {
      for (int index : levels.get(level)) {
        centred[index] = means[level] - mean;
      }
    }
    LevelCorrelation relation =
        new LevelCorrelation(
            levels.stream().mapToDouble(own -> (double) own.length / seconds.length).toArray(),
            means);
    return closest(Arrays.stream(correlations(centred)).map(relation::ofScores).toArray());
  }

  private double meanAt(int[] indices) {
    return Arrays.stream(indices).mapToDouble(index -> measures[index]).sum() / indices.length;
  }

  /** By least squares, among fixed candidates. */
  private Autocorrelation closest(double[] seen) {
    Autocorrelation best = new Autocorrelation(1, FAST_S[0], SLOW_S[0]);
    double bestError = Double.POSITIVE_INFINITY;
    for (double fastS : FAST_S) {
      for (double slowS : SLOW_S) {
        for (int fiftieths = 50; fiftieths >= 0; fiftieths--) {
          Autocorrelation memory = new Autocorrelation(fiftieths / 50.0, fastS, slowS);
          double error = error(memory, seen);
          if (error < bestError) {
            best = memory;
            bestError = error;
          }
        }
      }
    }
    return best;
  }

  private double error(Autocorrelation memory, double[] seen) {
    // Subtracting the sample's mean removes this share of the variance, and lowers correlations.
    double lost =
        memory.fastShare() * varianceOfMean(memory.fastS())
            + (1 - memory.fastShare()) * varianceOfMean(memory.slowS());
    double error = 0;
    for (int i = 0; i < seen.length; i++) {
      double difference = (memory.correlation(LAGS_S[i]) - lost) / (1 - lost) - seen[i];
      // Short lags are known best.
      error += difference * difference / LAGS_S[i];
    }
    return error;
  }

  private double varianceOfMean(double decayS) {
    double decays = seconds.length / decayS;
    return 2 * (decays - 1 + StrictMath.exp(-decays)) / (decays * decays);
  }

  /** Of scores with a mean of 0, at the lags up to a quarter of the sample. */
  private double[] correlations(double[] scores) {
    double variance = Math.max(1e-9, covariance(scores, 0));
    return Arrays.stream(LAGS_S)
        .filter(lagS -> lagS <= seconds.length / 4)
        .mapToDouble(lagS -> covariance(scores, lagS) / variance)
        .toArray();
  }

  private double covariance(double[] scores, int lagS) {
    double sum = 0;
    int pairs = 0;
    for (int i = 0; i < seconds.length; i++) {
      int later = Arrays.binarySearch(seconds, seconds[i] + lagS);
      if (later >= 0) {
        sum += scores[i] * scores[later];
        pairs++;
      }
    }
    return sum / Math.max(1, pairs);
  }
}
