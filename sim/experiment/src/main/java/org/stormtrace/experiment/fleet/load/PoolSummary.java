package org.stormtrace.experiment.fleet.load;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.StatUtils;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.traffic.Direction;

/**
 * The matches behind a fleet, and the error that using them again leaves.
 *
 * @param size how many distinct matches were made
 * @param starts how many ran at any time
 * @param distinct how many of those differ; all of them in an exact fleet
 * @param startsPerMin those from time 0 on
 * @param meanMatchS over the pool
 * @param egressError the share by which the mean egress may differ, at 95%, from that of the same
 *     fleet with no match used twice; 0 in an exact fleet
 */
public record PoolSummary(
    int size,
    int starts,
    int distinct,
    double startsPerMin,
    double meanMatchS,
    double egressError,
    double ingressError) {
  public static PoolSummary of(
      List<MatchLoad> pool, Starts starts, int durationS, RateDivisors divisors) {
    int distinct = starts.distinctMatches().length;
    double[] lengthsS = pool.stream().mapToDouble(MatchLoad::durationS).toArray();
    boolean isExact = distinct == starts.count();
    double shares = equalShares(starts, durationS);
    long later = IntStream.range(0, starts.count()).filter(at -> starts.second(at) >= 0).count();
    return new PoolSummary(
        pool.size(),
        starts.count(),
        distinct,
        Numbers.round(60.0 * (double) later / durationS, 6),
        Numbers.round(StatUtils.mean(lengthsS), 3),
        isExact ? 0 : error(pool, Direction.DOWN, shares, divisors),
        isExact ? 0 : error(pool, Direction.UP, shares, divisors));
  }

  public String inWords() {
    return distinct == starts
        ? "no match is used twice"
        : "%s distinct matches, used again; the mean egress is within %s of an exact fleet's with this seed, and the ingress within %s (95%%)"
            .formatted(distinct, percent(egressError), percent(ingressError));
  }

  private static String percent(double share) {
    return Double.isNaN(share) ? "0%" : Numbers.fixed(100 * share, 2) + "%";
  }

  /** The effective sample size of the starts, each weighted by how long it runs in the fleet. */
  private static double equalShares(Starts starts, int durationS) {
    double sum = 0;
    double squares = 0;
    for (int at = 0; at < starts.count(); at++) {
      double runS =
          Math.min(durationS, starts.second(at) + starts.lengthS(at))
              - Math.max(0, starts.second(at));
      sum += runS;
      squares += runS * runS;
    }
    return sum * sum / squares;
  }

  /**
   * The error has three sources: the error of the pool's mean, the scatter of the matches that each
   * fleet draws, and the rate of starts, if that follows from the pool.
   */
  private static double error(
      List<MatchLoad> pool, Direction way, double starts, RateDivisors divisors) {
    double[] bytes =
        pool.stream().mapToDouble(match -> (double) match.bytes().total(way)).toArray();
    int size = bytes.length;
    double meanBytes = StatUtils.mean(bytes);
    double[] relative = DoubleStream.of(bytes).map(each -> each / meanBytes).toArray();
    double[] offMean =
        IntStream.range(0, size).mapToDouble(at -> relative[at] - divisors.overMean(at)).toArray();
    double variance =
        StatUtils.variance(offMean) / size
            + (2 * StatUtils.variance(relative) + divisors.rateError()) / starts;
    double t = new TDistribution(null, size - 1.0).inverseCumulativeProbability(0.975);
    return Numbers.round(t * Math.sqrt(variance), 6);
  }
}
