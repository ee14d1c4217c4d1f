package org.stormtrace.fit.hmm;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.math3.special.Erf;
import org.apache.commons.math3.stat.StatUtils;
import org.stormtrace.traffic.background.shooter.MixtureComponent;
import org.stormtrace.traffic.background.shooter.MixtureComponent.Family;

/** A state's mixture of sizes or gaps, with its density and its expectation-maximisation step. */
final class Emission {
  // Floors keep a part from collapsing onto one value, and a packet from being impossible.
  private static final double MIN_SCALE_BYTES = 0.1;
  private static final double MIN_DENSITY = 1e-100;
  private static final double MAX_LOG_SCALE = 2.5;
  private static final double UNUSED = 1e-6;

  private final ObservedValues observed;
  private final List<MixtureComponent> parts;
  private final double[][] weighted;

  /** By distinct value; for gaps, the density of the logarithm. */
  final double[] density;

  Emission(ObservedValues observed, List<MixtureComponent> parts) {
    this.observed = observed;
    this.parts = parts;
    this.weighted = new double[parts.size()][observed.values.length];
    this.density = new double[observed.values.length];
    for (int p = 0; p < parts.size(); p++) {
      MixtureComponent part = parts.get(p);
      for (int i = 0; i < density.length; i++) {
        double plain = density(part, observed.values[i], observed.logs[i]);
        weighted[p][i] =
            part.weight() * (MIN_DENSITY + plain * (observed.isGap ? observed.values[i] : 1));
        density[i] += weighted[p][i];
      }
    }
  }

  List<MixtureComponent> parts() {
    return parts;
  }

  /** A mixture under which values seen {@code counts} times are at least as likely. */
  Emission improved(double[] counts) {
    double[][] shares = new double[parts.size()][counts.length];
    double[] totals = new double[parts.size()];
    for (int p = 0; p < totals.length; p++) {
      for (int i = 0; i < counts.length; i++) {
        shares[p][i] = counts[i] * (weighted[p][i] / density[i]);
        totals[p] += shares[p][i];
      }
    }
    double all = StatUtils.sum(totals);
    if (all < UNUSED) {
      return this;
    }
    List<MixtureComponent> better = new ArrayList<>();
    for (int p = 0; p < totals.length; p++) {
      MixtureComponent part =
          totals[p] < UNUSED ? parts.get(p) : refit(parts.get(p), shares[p], totals[p]);
      better.add(
          new MixtureComponent(totals[p] / all, part.family(), part.location(), part.scale()));
    }
    return new Emission(observed, better);
  }

  /** The chance of a draw below {@code x}. */
  static double cdf(List<MixtureComponent> parts, double x) {
    double sum = 0;
    for (MixtureComponent part : parts) {
      double z = (x - part.location()) / part.scale();
      sum +=
          part.weight()
              * switch (part.family()) {
                case FIXED -> x > part.location() ? 1 : 0;
                case NORMAL -> normalCdf(z);
                case LOGNORMAL ->
                    x <= 0 ? 0 : normalCdf(StrictMath.log(x / part.location()) / part.scale());
                case EXTREME -> StrictMath.exp(-StrictMath.exp(-z));
                case EXPONENTIAL -> z <= 0 ? 0 : -StrictMath.expm1(-z);
                case UNIFORM -> Math.max(0, Math.min(1, z));
              };
    }
    return sum;
  }

  private static double normalCdf(double z) {
    return Erf.erfc(-z / Math.sqrt(2)) / 2;
  }

  private static double density(MixtureComponent part, double x, double logX) {
    double z = (x - part.location()) / part.scale();
    return switch (part.family()) {
          case FIXED -> throw new IllegalArgumentException("a fixed value has no density");
          case NORMAL -> bell(z);
          case LOGNORMAL -> bell((logX - StrictMath.log(part.location())) / part.scale()) / x;
          case EXTREME -> StrictMath.exp(-z - StrictMath.exp(-z));
          case EXPONENTIAL -> z < 0 ? 0 : StrictMath.exp(-z);
          case UNIFORM -> z < 0 || z > 1 ? 0 : 1;
        }
        / part.scale();
  }

  private static double bell(double z) {
    return StrictMath.exp(-z * z / 2) / Math.sqrt(2 * Math.PI);
  }

  private MixtureComponent refit(MixtureComponent old, double[] shares, double total) {
    Family family = old.family();
    double[] xs = family == Family.LOGNORMAL ? observed.logs : observed.values;
    double mean = 0;
    for (int i = 0; i < xs.length; i++) {
      mean += shares[i] / total * xs[i];
    }
    double variance = 0;
    for (int i = 0; i < xs.length; i++) {
      variance += shares[i] / total * (xs[i] - mean) * (xs[i] - mean);
    }
    double sd = Math.sqrt(variance);
    return switch (family) {
      // A uniform's likeliest bounds are those of all that it may have sent, so they never move.
      case FIXED, UNIFORM -> old;
      case NORMAL -> new MixtureComponent(1, family, mean, Math.max(MIN_SCALE_BYTES, sd));
      case LOGNORMAL ->
          new MixtureComponent(
              1,
              family,
              StrictMath.exp(mean),
              Math.max(ObservedValues.LOG_STEP, Math.min(MAX_LOG_SCALE, sd)));
      case EXPONENTIAL -> new MixtureComponent(1, family, 0, mean);
      case EXTREME -> refitExtreme(old, shares, total, mean);
    };
  }

  // The likeliest scale b solves b = mean - sum(x e^(-x/b)) / sum(e^(-x/b)), which has one root.
  private MixtureComponent refitExtreme(
      MixtureComponent old, double[] shares, double total, double mean) {
    double[] xs = observed.values;
    int first = 0;
    while (shares[first] < 1e-30 * total) {
      first++;
    }
    double low = MIN_SCALE_BYTES;
    double high = Math.max(low, mean - xs[first]);
    double scale = low;
    double location = mean;
    for (int step = 0; step < 24; step++) {
      scale = Math.sqrt(low * high);
      double mass = 0;
      double moment = 0;
      for (int i = first; i < xs.length; i++) {
        double term = shares[i] / total * StrictMath.exp((xs[first] - xs[i]) / scale);
        mass += term;
        moment += term * xs[i];
      }
      location = xs[first] - scale * StrictMath.log(mass);
      if (scale < mean - moment / mass) {
        low = scale;
      } else {
        high = scale;
      }
    }
    MixtureComponent fitted = new MixtureComponent(1, Family.EXTREME, Math.max(0, location), scale);
    return score(fitted, shares) >= score(old, shares) ? fitted : old;
  }

  private double score(MixtureComponent part, double[] shares) {
    double sum = 0;
    for (int i = 0; i < shares.length; i++) {
      sum +=
          shares[i]
              * StrictMath.log(MIN_DENSITY + density(part, observed.values[i], observed.logs[i]));
    }
    return sum;
  }
}
