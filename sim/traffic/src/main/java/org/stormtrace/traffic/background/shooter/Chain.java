package org.stormtrace.traffic.background.shooter;

import java.util.List;
import org.stormtrace.traffic.background.random.Draws;

/** The server's chain of states, with bursts made longer or shorter to suit a number of players. */
final class Chain {
  private static final double MAX_TILT = 1000;
  private static final double SHORTEST_GAP_MS = 0.001;

  private final double[][] next;
  private final double meanGapMs;

  private Chain(double[][] next, double meanGapMs) {
    this.next = next;
    this.meanGapMs = meanGapMs;
  }

  /** The chain whose mean gap comes nearest to a target. */
  static Chain nearest(List<ServerState> states, double targetMs) {
    Chain plain = tilted(states, 1);
    if (Math.abs(plain.meanGapMs / targetMs - 1) < 1e-4) {
      return plain;
    }
    double low = 1 / MAX_TILT;
    double high = MAX_TILT;
    for (int step = 0; step < 32; step++) {
      double middle = Math.sqrt(low * high);
      if (tilted(states, middle).meanGapMs > targetMs) {
        low = middle;
      } else {
        high = middle;
      }
    }
    return tilted(states, low);
  }

  /** The chain with the odds of G1, after any state, multiplied by {@code tilt}. */
  static Chain tilted(List<ServerState> states, double tilt) {
    int count = states.size();
    double[][] next = new double[count][];
    double[][] limit = new double[count][];
    for (int i = 0; i < count; i++) {
      next[i] = states.get(i).next().stream().mapToDouble(Double::doubleValue).toArray();
      next[i][Shooter.G1] *= tilt;
      normalise(next[i]);
      // Staying put half the time keeps the long-run shares, and settles a periodic chain too.
      limit[i] = next[i].clone();
      limit[i][i] += 1;
    }
    for (int step = 0; step < 40; step++) {
      limit = squared(limit);
    }
    double meanMs = 0;
    for (int i = 0; i < count; i++) {
      meanMs += limit[Shooter.G2][i] * MixtureComponent.mean(states.get(i).gapMs());
    }
    return new Chain(next, Math.max(SHORTEST_GAP_MS, meanMs));
  }

  double meanGapMs() {
    return meanGapMs;
  }

  int after(int state, Draws draws) {
    double[] row = next[state];
    double left = draws.uniform();
    for (int to = 0; to < row.length; to++) {
      left -= row[to];
      if (left < 0) {
        return to;
      }
    }
    return state;
  }

  private static double[][] squared(double[][] matrix) {
    double[][] square = new double[matrix.length][matrix.length];
    for (int i = 0; i < matrix.length; i++) {
      for (int j = 0; j < matrix.length; j++) {
        for (int k = 0; k < matrix.length; k++) {
          square[i][j] += matrix[i][k] * matrix[k][j];
        }
      }
      normalise(square[i]);
    }
    return square;
  }

  private static void normalise(double[] row) {
    double sum = 0;
    for (double value : row) {
      sum += value;
    }
    for (int i = 0; i < row.length; i++) {
      row[i] /= sum;
    }
  }
}
