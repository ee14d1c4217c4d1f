package org.stormtrace.fit.hmm;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.LongStream;
import org.stormtrace.traffic.background.shooter.PacketSize;
import org.stormtrace.traffic.background.shooter.ServerState;

/**
 * Judges states, mixed by their shares. Parameters cost degrees of freedom only on their own data.
 */
final class MixtureScores {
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
    return Goodness.of(
        LongStream.of(bytes).asDoubleStream().toArray(), cdf, 1, trainedOn ? parameters : 0);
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
    double[] logs = LongStream.of(gapsUs).asDoubleStream().map(StrictMath::log).toArray();
    return Goodness.of(logs, cdf, 10 * ObservedValues.LOG_STEP, trainedOn ? parameters : 0);
  }
}
