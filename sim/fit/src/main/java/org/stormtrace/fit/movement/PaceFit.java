package org.stormtrace.fit.movement;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.stormtrace.base.text.Numbers;

/**
 * Fits the chain of paces by Baum-Welch. The pace is hidden: positions are whole pixels, so a slow
 * step often reads as none, and a steady run as uneven steps. That is not behaviour to copy.
 */
final class PaceFit {
  private static final int ITERATIONS = 40;
  private static final int DIRECTIONS = 90;

  /** The chance of a step that says nothing about the pace, as after a dropped frame. */
  private static final double STRAY = 0.0002;

  /** Keeps a pace that was never seen from having no way out. */
  private static final double PRIOR_COUNT = 0.02;

  private final double[] pacesPx;
  private final int paces;
  private final Map<List<Integer>, double[]> likelihoods = new HashMap<>();

  PaceFit(List<Double> pacesMPerS, double metresPerPx) {
    pacesPx = pacesMPerS.stream().mapToDouble(pace -> pace / metresPerPx).toArray();
    paces = pacesPx.length;
  }

  List<List<Double>> changes(List<Bout> bouts) {
    List<double[][]> series = bouts.stream().map(this::likelihoods).toList();
    double[][] changes = new double[paces][paces];
    double[] first = new double[paces];
    Arrays.fill(first, 1.0 / paces);
    Arrays.setAll(changes, unused -> first.clone());
    // The first pace starts out lasting, or two equal paces would never come apart.
    changes[0][0] = 10;
    normalise(changes[0]);
    for (int iteration = 0; iteration < ITERATIONS; iteration++) {
      // The last row counts the paces that bouts start with.
      double[][] counts = new double[paces + 1][paces];
      Arrays.stream(counts).forEach(row -> Arrays.fill(row, PRIOR_COUNT));
      series.forEach(steps -> count(steps, first, changes, counts));
      Arrays.stream(counts).forEach(PaceFit::normalise);
      System.arraycopy(counts, 0, changes, 0, paces);
      System.arraycopy(counts[paces], 0, first, 0, paces);
    }
    return Arrays.stream(changes)
        .map(row -> Arrays.stream(row).mapToObj(chance -> Numbers.round(chance, 3)).toList())
        .toList();
  }

  private void count(double[][] steps, double[] first, double[][] changes, double[][] counts) {
    double[][] forward = new double[steps.length][paces];
    double[] scales = new double[steps.length];
    for (int t = 0; t < steps.length; t++) {
      for (int to = 0; to < paces; to++) {
        double chance = t == 0 ? first[to] : 0;
        for (int from = 0; from < paces && t > 0; from++) {
          chance += forward[t - 1][from] * changes[from][to];
        }
        forward[t][to] = chance * steps[t][to];
      }
      scales[t] = normalise(forward[t]);
    }
    double[] backward = new double[paces];
    Arrays.fill(backward, 1);
    for (int t = steps.length - 1; t > 0; t--) {
      double[] earlier = new double[paces];
      for (int to = 0; to < paces; to++) {
        double ahead = steps[t][to] * backward[to] / scales[t];
        for (int from = 0; from < paces; from++) {
          earlier[from] += changes[from][to] * ahead;
          counts[from][to] += forward[t - 1][from] * changes[from][to] * ahead;
        }
      }
      backward = earlier;
    }
    for (int pace = 0; pace < paces; pace++) {
      counts[paces][pace] += forward[0][pace] * backward[pace];
    }
  }

  private double[][] likelihoods(Bout bout) {
    double[] unseen = new double[paces];
    Arrays.fill(unseen, 1);
    return IntStream.range(bout.fromS(), bout.toS())
        .mapToObj(
            second ->
                bout.hasStep(second)
                    ? likelihoods.computeIfAbsent(
                        List.of(bout.stepXPx(second), bout.stepYPx(second)),
                        step -> likelihood(step.get(0), step.get(1)))
                    : unseen)
        .toArray(double[][]::new);
  }

  // Rounding both ends of a step spreads it over the two nearest whole numbers on each axis.
  private double[] likelihood(int xPx, int yPx) {
    double[] chances = new double[paces];
    Arrays.fill(chances, STRAY);
    for (int i = 0; i < DIRECTIONS; i++) {
      double east = StrictMath.cos(2 * Math.PI * i / DIRECTIONS);
      double south = StrictMath.sin(2 * Math.PI * i / DIRECTIONS);
      for (int pace = 0; pace < paces; pace++) {
        chances[pace] +=
            Math.max(0, 1 - Math.abs(xPx - pacesPx[pace] * east))
                * Math.max(0, 1 - Math.abs(yPx - pacesPx[pace] * south))
                / DIRECTIONS;
      }
    }
    return chances;
  }

  private static double normalise(double[] values) {
    double sum = 0;
    for (double value : values) {
      sum += value;
    }
    for (int i = 0; i < values.length; i++) {
      values[i] /= sum;
    }
    return sum;
  }
}
