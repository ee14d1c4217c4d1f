package org.stormtrace.fit.hmm;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.apache.commons.math3.stat.StatUtils;
import org.stormtrace.traffic.background.shooter.ServerState;

/**
 * Trains the server's chain. Size and log gap are independent given the state, and each sequence
 * starts in any state with the same chance. Forward values are scaled to add up to 1 at each
 * packet.
 */
final class BaumWelch {
  private final ObservedValues sizes;
  private final ObservedValues gaps;
  private final int[] ends;
  private final BitSet marked;
  private final int states;
  private final double[] forward;

  final Emission[] size;
  final Emission[] gap;
  final double[][] next;

  // Expected counts under the present parameters, as expect() leaves them.
  final double[][] moves;
  final double[] markedVisits;
  private final double[][] sizeCounts;
  private final double[][] gapCounts;

  /** {@code ends} closes each sequence; visits at {@code marked} packets are counted apart. */
  BaumWelch(
      ObservedValues sizes,
      ObservedValues gaps,
      int[] ends,
      BitSet marked,
      List<ServerState> start) {
    this.sizes = sizes;
    this.gaps = gaps;
    this.ends = ends;
    this.marked = marked;
    states = start.size();
    forward = new double[states * sizes.index.length];
    size = start.stream().map(s -> new Emission(sizes, s.size().parts())).toArray(Emission[]::new);
    gap = start.stream().map(s -> new Emission(gaps, s.gapMs())).toArray(Emission[]::new);
    next =
        start.stream()
            .map(s -> s.next().stream().mapToDouble(Double::doubleValue).toArray())
            .toArray(double[][]::new);
    moves = new double[states][states];
    markedVisits = new double[states];
    sizeCounts = new double[states][sizes.values.length];
    gapCounts = new double[states][gaps.values.length];
  }

  /** Iterates until a packet gains less than {@code tolerance}; gives each log-likelihood. */
  List<Double> train(int maxIterations, double tolerance) {
    List<Double> history = new ArrayList<>(List.of(expect()));
    for (int i = 0; i < maxIterations; i++) {
      maximise();
      history.add(expect());
      if (history.get(i + 1) - history.get(i) < tolerance * sizes.index.length) {
        break;
      }
    }
    return history;
  }

  /** Gathers the expected counts, and gives the log-likelihood. */
  double expect() {
    Arrays.fill(markedVisits, 0);
    for (int s = 0; s < states; s++) {
      Arrays.fill(moves[s], 0);
      Arrays.fill(sizeCounts[s], 0);
      Arrays.fill(gapCounts[s], 0);
    }
    double logLikelihood = 0;
    int from = 0;
    for (int end : ends) {
      logLikelihood += runForward(from, end);
      runBackward(from, end);
      from = end;
    }
    return logLikelihood;
  }

  /** The expected number of packets that a state sent. */
  double visits(int state) {
    return StatUtils.sum(sizeCounts[state]);
  }

  private void maximise() {
    for (int s = 0; s < states; s++) {
      double total = StatUtils.sum(moves[s]);
      for (int to = 0; total > 1e-9 && to < states; to++) {
        // No move becomes impossible, or a later packet could have no explanation at all.
        next[s][to] = Math.max(1e-30, moves[s][to] / total);
      }
      size[s] = size[s].improved(sizeCounts[s]);
      gap[s] = gap[s].improved(gapCounts[s]);
    }
  }

  private double runForward(int from, int end) {
    double logLikelihood = 0;
    double product = 1;
    for (int t = from; t < end; t++) {
      int at = t * states;
      double total = 0;
      for (int s = 0; s < states; s++) {
        double prior = t == from ? 1.0 / states : predicted(at - states, s);
        forward[at + s] = prior * size[s].density[sizes.index[t]] * gap[s].density[gaps.index[t]];
        total += forward[at + s];
      }
      for (int s = 0; s < states; s++) {
        forward[at + s] /= total;
      }
      // One logarithm serves many packets.
      product *= total;
      if (product < 1e-60 || product > 1e60) {
        logLikelihood += StrictMath.log(product);
        product = 1;
      }
    }
    return logLikelihood + StrictMath.log(product);
  }

  private double predicted(int at, int state) {
    double sum = 0;
    for (int s = 0; s < states; s++) {
      sum += forward[at + s] * next[s][state];
    }
    return sum;
  }

  // The backward pass carries each state's posterior, which needs neither emissions nor scaling.
  private void runBackward(int from, int end) {
    double[] posterior = Arrays.copyOfRange(forward, (end - 1) * states, end * states);
    double[] ratio = new double[states];
    for (int t = end - 1; t >= from; t--) {
      for (int s = 0; s < states; s++) {
        sizeCounts[s][sizes.index[t]] += posterior[s];
        gapCounts[s][gaps.index[t]] += posterior[s];
        markedVisits[s] += marked.get(t) ? posterior[s] : 0;
      }
      if (t == from) {
        return;
      }
      int at = (t - 1) * states;
      for (int s = 0; s < states; s++) {
        ratio[s] = posterior[s] == 0 ? 0 : posterior[s] / predicted(at, s);
      }
      for (int s = 0; s < states; s++) {
        posterior[s] = 0;
        for (int to = 0; to < states; to++) {
          double move = forward[at + s] * next[s][to] * ratio[to];
          moves[s][to] += move;
          posterior[s] += move;
        }
      }
    }
  }
}
