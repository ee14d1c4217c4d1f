package org.stormtrace.traffic.background.shooter;

import java.util.List;
import org.stormtrace.base.About;
import org.stormtrace.base.Check;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.traffic.background.random.Draws;

/** One weighted part of a mixture of distributions. {@link Family} says what the numbers mean. */
public record MixtureComponent(
    @About("This part's share of the draws.") double weight,
    @About("fixed, normal, lognormal, extreme, exponential or uniform.") Family family,
    @About("The value, mean, median, mode or lowest value, by family.") double location,
    @About("The spread; for lognormal, that of the natural logarithm.") double scale) {
  /** The most parts in one mixture. */
  static final int MAX_PARTS = 16;

  /** The shapes that a part can have. */
  public enum Family {
    /** Always the location. */
    FIXED,
    /** Mean and standard deviation. */
    NORMAL,
    /** Median, and the standard deviation of the natural logarithm. */
    LOGNORMAL,
    /** The largest-value Gumbel. */
    EXTREME,
    /** The location plus an exponential whose mean is the scale. */
    EXPONENTIAL,
    /** From the location to the location plus the scale. */
    UNIFORM
  }

  public MixtureComponent {
    Check.range("weight", weight, 0, 1);
    Check.range("location", location, 0, 1e7);
    Check.range("scale", scale, 0, family == Family.LOGNORMAL ? 4 : 1e7);
  }

  /** A mixture of one part. */
  public static List<MixtureComponent> only(Family family, double location, double scale) {
    return List.of(new MixtureComponent(1, family, location, scale));
  }

  /** The mean of a mixture, before any truncation. */
  public static double mean(List<MixtureComponent> parts) {
    double sum = 0;
    for (MixtureComponent part : parts) {
      sum += part.weight * part.mean();
    }
    return sum;
  }

  private double mean() {
    return switch (family) {
      case FIXED, NORMAL -> location;
      case LOGNORMAL -> location * StrictMath.exp(scale * scale / 2);
      case EXTREME -> location + 0.5772156649015329 * scale;
      case EXPONENTIAL -> location + scale;
      case UNIFORM -> location + scale / 2;
    };
  }

  static double draw(
      List<MixtureComponent> parts, Draws draws, double moreLocation, double moreScale) {
    int at = 0;
    if (parts.size() > 1) {
      double left = draws.uniform() - parts.get(0).weight;
      while (left >= 0 && at < parts.size() - 1) {
        left -= parts.get(++at).weight;
      }
    }
    MixtureComponent part = parts.get(at);
    double location = part.location + moreLocation;
    double scale = part.scale + moreScale;
    return switch (part.family) {
      case FIXED -> location;
      case NORMAL -> draws.normal(location, scale);
      case LOGNORMAL -> location * draws.lognormal(0, Math.min(4, scale));
      case EXTREME -> draws.extreme(location, scale);
      case EXPONENTIAL -> location + draws.exponential(scale);
      case UNIFORM -> location + scale * draws.uniform();
    };
  }

  static List<MixtureComponent> checked(String key, List<MixtureComponent> parts) {
    Check.size(key, parts, MAX_PARTS, "parts");
    checkSum(key, "weights", parts.stream().map(MixtureComponent::weight).toList());
    return List.copyOf(parts);
  }

  static void checkSum(String key, String what, List<Double> shares) {
    double sum = 0;
    for (double share : shares) {
      Check.range(key, share, 0, 1);
      sum += share;
    }
    Check.that(
        Math.abs(sum - 1) <= 1e-4,
        key,
        "the " + what + " must add up to 1, not " + Numbers.fixed(sum, 4));
  }
}
