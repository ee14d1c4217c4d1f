package org.stormtrace.fit.hmm;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.LongStream;
import org.stormtrace.traffic.background.shooter.PacketSize;
import org.stormtrace.traffic.background.shooter.ServerState;

/** Scores a mixture of states. Parameters cost degrees of freedom only on the training data. */
final class MixtureScores {
  private static final double GAP_STEP = 10 * ObservedValues.LOG_STEP;

  private MixtureScores() {}

  static Goodness sizes(
      long[] bytes, List<ServerState> states, List<Double> shares, boolean trainedOn) {
    DoubleUnaryOperator cdf =
        x -> {
          double sum = 0;
          for (int s = 0; s < states.size(); s++) {
            PacketSize size = states.get(s).size();
            double low = Emission.cdf(size.parts(), size.minBytes() - 0.5);
            double high = Emission.cdf(size.parts(), size.maxBytes() + 0.5);
            double share = (Emission.cdf(size.parts(), x) - low) / (high - low);
            sum += shares.get(s) * Math.max(0, Math.min(1, share));
          }
          return sum;
        };
    int parameters = states.stream().mapToInt(state -> 3 * state.size().parts().size() - 1).sum();
    return Goodness.of(doubles(bytes), cdf, 1, trainedOn ? parameters : 0);
  }

  static Goodness gaps(
      long[] gapsUs, List<ServerState> states, List<Double> shares, boolean trainedOn) {
    DoubleUnaryOperator cdf =
        logUs -> {
          // Gaps are whole microseconds, from 1.
          double edgeMs = (Math.ceil(StrictMath.exp(logUs)) - 0.5) / 1000;
          double sum = 0;
          for (int s = 0; logUs > 0 && s < states.size(); s++) {
            sum += shares.get(s) * Emission.cdf(states.get(s).gapMs(), edgeMs);
          }
          return sum;
        };
    int parameters = states.stream().mapToInt(state -> 3 * state.gapMs().size() - 1).sum();
    return Goodness.of(logs(gapsUs), cdf, GAP_STEP, trainedOn ? parameters : 0);
  }

  /** The R² of {@link #sizes}, with another sample in the place of a model. */
  static double sizesBySample(long[] bytes, long[] sampleBytes) {
    return Goodness.of(doubles(bytes), shareBelow(doubles(sampleBytes)), 1, 0).rSquared();
  }

  /** The R² of {@link #gaps}, with another sample in the place of a model. */
  static double gapsBySample(long[] gapsUs, long[] sampleUs) {
    return Goodness.of(logs(gapsUs), shareBelow(logs(sampleUs)), GAP_STEP, 0).rSquared();
  }

  private static DoubleUnaryOperator shareBelow(double[] sample) {
    Arrays.sort(sample);
    return x -> {
      // No whole number of bytes or microseconds lies on the edge of a bin.
      int at = Arrays.binarySearch(sample, x);
      return (double) (at < 0 ? -at - 1 : at) / sample.length;
    };
  }

  static double[] doubles(long[] values) {
    return LongStream.of(values).asDoubleStream().toArray();
  }

  private static double[] logs(long[] values) {
    return LongStream.of(values).asDoubleStream().map(StrictMath::log).toArray();
  }
}
