package org.stormtrace.experiment.fleet.load;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import org.apache.commons.math3.stat.StatUtils;

/**
 * A figure of each match of a pool, by whose mean the rate of starts was divided. A pool of long
 * matches then gives fewer starts, which cancels most of that pool's error in the load.
 */
public final class RateDivisors {
  private final double[] byMatch;
  private final double mean;

  private RateDivisors(DoubleStream byMatch) {
    this.byMatch = byMatch.toArray();
    this.mean = StatUtils.mean(this.byMatch);
  }

  /** Of a steady fleet. */
  public static RateDivisors lengths(List<MatchLoad> pool) {
    return new RateDivisors(pool.stream().mapToDouble(MatchLoad::durationS));
  }

  /** Of a curve of players. Takes each match's players, by second. */
  public static RateDivisors playerSeconds(List<long[]> pool) {
    return new RateDivisors(
        pool.stream().mapToDouble(match -> (double) LongStream.of(match).sum()));
  }

  /** Of a curve that gives the rate itself. */
  public static RateDivisors none(List<MatchLoad> pool) {
    return new RateDivisors(pool.stream().mapToDouble(match -> 1));
  }

  double overMean(int match) {
    return byMatch[match] / mean;
  }

  /** The standard error of the rate, as a share. */
  double rateError() {
    return Math.sqrt(StatUtils.variance(byMatch) / byMatch.length) / mean;
  }
}
