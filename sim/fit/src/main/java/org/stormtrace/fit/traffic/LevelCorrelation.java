package org.stormtrace.fit.traffic;

import org.apache.commons.math3.special.Erf;

/**
 * Relates the correlation of two standard normal scores to that of the values of their levels. The
 * latter is a power series in the former, whose terms come from Hermite polynomials (Mehler's
 * formula).
 */
final class LevelCorrelation {
  /** Enough for scores that correlate by up to 0.98. */
  private static final int TERMS = 200;

  private static final int HALVINGS = 30;

  // The share of the values' variance that goes with each power, from the first.
  private final double[] terms = new double[TERMS];

  /** The levels' shares add up to 1, and their values never fall and are not all the same. */
  LevelCorrelation(double[] shares, double[] values) {
    double[] weights = new double[TERMS];
    double below = 0;
    double mean = 0;
    for (int level = 0; level < shares.length; level++) {
      if (level > 0) {
        addStep(
            weights, Math.sqrt(2) * Erf.erfInv(2 * below - 1), values[level] - values[level - 1]);
      }
      below += shares[level];
      mean += shares[level] * values[level];
    }
    double variance = 0;
    for (int level = 0; level < shares.length; level++) {
      variance += shares[level] * (values[level] - mean) * (values[level] - mean);
    }
    for (int k = 0; k < TERMS; k++) {
      terms[k] = weights[k] * weights[k] / (k + 1) / variance;
    }
  }

  /** Adds the height times the normal density times each orthonormal polynomial, at the score. */
  private static void addStep(double[] weights, double score, double height) {
    double before = 0;
    double current = height * StrictMath.exp(-score * score / 2) / Math.sqrt(2 * Math.PI);
    for (int k = 0; k < weights.length; k++) {
      weights[k] += current;
      double next = (score * current - Math.sqrt(k) * before) / Math.sqrt(k + 1.0);
      before = current;
      current = next;
    }
  }

  private double ofValues(double ofScores) {
    double sum = 0;
    for (int k = TERMS - 1; k >= 0; k--) {
      sum = (sum + terms[k]) * ofScores;
    }
    return sum;
  }

  /** The scores' correlation that gives the values this one, or else the nearest to it. */
  double ofScores(double ofValues) {
    double low = -1;
    double high = 1;
    for (int i = 0; i < HALVINGS; i++) {
      double middle = (low + high) / 2;
      if (ofValues(middle) < ofValues) {
        low = middle;
      } else {
        high = middle;
      }
    }
    return (low + high) / 2;
  }
}
