package org.stormtrace.experiment.fleet.load;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.rng.UniformRandomProvider;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.traffic.Direction;

/**
 * Finds how a fleet's load varies from seed to seed, by a parametric bootstrap: it draws the starts
 * of many more fleets from the same curve and pool.
 *
 * <p>To be quick, those fleets are looked at only once in each step of time, and {@link #DRAWN}
 * matches stand for all that start in a step, scaled so that the sum keeps its mean and variance.
 * Another seed also makes another pool, so each fleet is multiplied by the error of two pools.
 */
public final class OtherSeeds {
  /** A further fleet is below the 5th of these, or above the 195th, 1 time in 20. */
  private static final int FLEETS = 199;

  private static final int TAIL = 5;
  private static final int DRAWN = 2;

  /** From this mean on, a Poisson count is taken as normal. */
  private static final double NORMAL_FROM = 20;

  private final List<long[]> pool;
  private final int durationS;
  private final int stepS;
  private final boolean isEven;

  /** How long before time 0 the first step begins, at most. */
  private final int pastS;

  /** The expected number of starts from then until each second. */
  private final double[] startsBefore;

  /** The mean bytes a second of a match, by its age in steps. */
  private final double[] meanBytes;

  private OtherSeeds(List<long[]> pool, ArrivalCurve curve, int durationS) {
    this.pool = pool;
    this.durationS = durationS;
    int longestS = pool.stream().mapToInt(match -> match.length).max().orElseThrow();
    // A match lasts 10 to 50 steps, and a fleet at least 10 and, if that allows, at most 600.
    int wantedS = Math.max(longestS / 50, Math.min(longestS / 10, durationS / 600));
    stepS = Math.max(1, Math.min(durationS / 10, wantedS));
    isEven = curve.isEven();
    pastS = longestS + stepS;
    double[] bySecond = curve.bySecond(-pastS, durationS);
    startsBefore = new double[bySecond.length + 1];
    for (int second = 0; second < bySecond.length; second++) {
      startsBefore[second + 1] = startsBefore[second] + bySecond[second];
    }
    meanBytes = new double[longestS / stepS + 1];
    for (long[] match : pool) {
      for (int ageS = 0; ageS < match.length; ageS++) {
        meanBytes[ageS / stepS] += (double) match[ageS] / stepS / pool.size();
      }
    }
  }

  public static LoadRanges of(
      List<MatchLoad> pool,
      ArrivalCurve curve,
      RateDivisors divisors,
      FleetLoad load,
      Direction direction,
      Seeds seeds) {
    long[] own = load.bytes().of(direction);
    OtherSeeds others =
        new OtherSeeds(
            pool.stream().map(match -> match.bytes().of(direction)).toList(), curve, own.length);
    double poolsError = Math.sqrt(2) * others.poolError(divisors);
    double peakFactor = others.peakBetweenSteps(own);
    TDistribution student = new TDistribution(null, pool.size() - 1.0);
    UniformRandomProvider random = seeds.child("other seeds").random();
    double[] meansBps = new double[FLEETS];
    double[] peaksBps = new double[FLEETS];
    for (int fleet = 0; fleet < FLEETS; fleet++) {
      double[] bytes = others.drawFleet(random);
      double t = student.inverseCumulativeProbability((fleet + 1.0) / (FLEETS + 1));
      double toBps = 8 * StrictMath.exp(poolsError * t);
      meansBps[fleet] = toBps * StatUtils.mean(bytes);
      peaksBps[fleet] = toBps * StatUtils.max(bytes) * peakFactor;
    }
    return LoadRanges.around(own, middle(meansBps), middle(peaksBps));
  }

  private static Range middle(double[] figures) {
    Arrays.sort(figures);
    return new Range(Math.max(0, figures[TAIL - 1]), figures[FLEETS - TAIL]);
  }

  /** The standard error of the mean load that comes from the pool's few matches, as a share. */
  private double poolError(RateDivisors divisors) {
    double[] bytes = pool.stream().mapToDouble(this::expectedBytes).toArray();
    double mean = StatUtils.mean(bytes);
    double[] offMean =
        IntStream.range(0, bytes.length)
            .mapToDouble(at -> bytes[at] / mean - divisors.overMean(at))
            .toArray();
    return mean == 0 ? 0 : Math.sqrt(StatUtils.variance(offMean) / bytes.length);
  }

  /** Of a fleet in which every start is this match. */
  private double expectedBytes(long[] match) {
    return IntStream.range(0, match.length)
        .mapToDouble(ageS -> (double) match[ageS] * expectedStarts(-ageS, durationS - ageS))
        .sum();
  }

  private double expectedStarts(int fromS, int toS) {
    return startsBefore[pastS + toS] - startsBefore[pastS + fromS];
  }

  /** The factor by which the peak of all seconds exceeds that of one second in each step. */
  private double peakBetweenSteps(long[] bytes) {
    double[] peaks = new double[stepS];
    for (int second = 0; second < bytes.length; second++) {
      peaks[second % stepS] = Math.max(peaks[second % stepS], (double) bytes[second]);
    }
    double seen = DoubleStream.of(peaks).average().orElseThrow();
    return seen == 0 ? 1 : (double) LongStream.of(bytes).max().orElseThrow() / seen;
  }

  /** The bytes in one second of each step. */
  private double[] drawFleet(UniformRandomProvider random) {
    int firstS = random.nextInt(stepS);
    double[] bytes = new double[(durationS - 1 - firstS) / stepS + 1];
    EvenStarts even = new EvenStarts(random);
    for (int step = 1 - meanBytes.length; step < bytes.length; step++) {
      int endS = firstS + step * stepS + 1;
      double starts =
          isEven
              ? evenStarts(even, endS - stepS, endS)
              : poisson(expectedStarts(endS - stepS, endS), random);
      int drawn = (int) Math.min(DRAWN, starts);
      for (int each = 0; each < drawn; each++) {
        add(bytes, step, starts / drawn, random);
      }
    }
    return bytes;
  }

  private double evenStarts(EvenStarts even, int fromS, int toS) {
    long earlier = even.countBy(startsBefore[pastS + fromS]);
    return (double) (even.countBy(startsBefore[pastS + toS]) - earlier);
  }

  /** Adds some matches that start in one step, with the scatter of one that is drawn. */
  private void add(double[] bytes, int step, double matches, UniformRandomProvider random) {
    long[] match = pool.get(random.nextInt(pool.size()));
    int phaseS = random.nextInt(stepS);
    double scatter = Math.sqrt(matches);
    int end = Math.min(meanBytes.length, bytes.length - step);
    for (int age = Math.max(0, -step); age < end; age++) {
      int ageS = phaseS + age * stepS;
      double own = ageS < match.length ? (double) match[ageS] : 0;
      bytes[step + age] += (matches - scatter) * meanBytes[age] + scatter * own;
    }
  }

  /** A library's sampler would not keep to {@code StrictMath}. */
  private static double poisson(double mean, UniformRandomProvider random) {
    if (mean >= NORMAL_FROM) {
      double radius = Math.sqrt(-2 * mean * StrictMath.log(1 - random.nextDouble()));
      return mean + radius * StrictMath.cos(2 * Math.PI * random.nextDouble());
    }
    double limit = StrictMath.exp(-mean);
    int count = 0;
    for (double product = random.nextDouble(); product > limit; product *= random.nextDouble()) {
      count++;
    }
    return count;
  }
}
