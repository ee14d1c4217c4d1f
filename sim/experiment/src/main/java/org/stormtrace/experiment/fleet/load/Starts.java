package org.stormtrace.experiment.fleet.load;

import java.io.Serializable;
import java.util.Arrays;
import java.util.function.DoubleSupplier;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.stormtrace.base.advice.Choice;
import org.stormtrace.base.advice.Refusal;
import org.stormtrace.base.random.Seeds;

/**
 * The matches that run at any time in a fleet, in the order of their starts. Each is one of the
 * pool's, and those that are under way at time 0 started before it.
 */
public final class Starts implements Serializable {
  private static final long serialVersionUID = 1;
  private static final int MAX_STARTS = 5_000_000;
  private static final long SECOND_US = 1_000_000;

  private final long[] timesUs;
  private final int[] matches;

  /** By match of the pool. */
  private final int[] lengthsS;

  public Starts(long[] timesUs, int[] matches, int[] lengthsS) {
    this.timesUs = timesUs;
    this.matches = matches;
    this.lengthsS = lengthsS;
  }

  /** Refuses a fleet that would start too many matches of about this length. */
  public static void checkCount(ArrivalCurve curve, int durationS, int matchS) {
    double expected = DoubleStream.of(curve.bySecond(-matchS, durationS)).sum();
    if (expected > MAX_STARTS) {
      throw new Refusal(
          "the fleet would start about %s matches, beyond the limit of %s"
              .formatted(Math.round(expected), MAX_STARTS),
          "make it smaller, or shorter with %s. Of a curve, %s chooses the start",
          Choice.FLEET_DURATION,
          Choice.FROM);
    }
  }

  /**
   * Draws the starts along a curve. Each match of the pool is used once, and every further start
   * takes any of them at random.
   */
  public static Starts draw(ArrivalCurve curve, int durationS, int[] lengthsS, Seeds seeds) {
    double[] before = curve.bySecond(-IntStream.of(lengthsS).max().orElseThrow(), 0);
    double[] past = new double[before.length];
    Arrays.setAll(past, agoS -> before[before.length - 1 - agoS]);
    // The past is drawn backwards from 0, so that its length moves no start.
    long[] agoUs = timesUs(past, gaps(curve, seeds.child("before")));
    long[] laterUs = timesUs(curve.bySecond(0, durationS), gaps(curve, seeds.child("after")));
    UniformRandomProvider random = seeds.child("matches").random();
    int[] picks = new int[laterUs.length + agoUs.length];
    Arrays.setAll(picks, at -> at < lengthsS.length ? at : random.nextInt(lengthsS.length));

    int[] underWay =
        IntStream.iterate(agoUs.length - 1, at -> at >= 0, at -> at - 1)
            .filter(at -> agoUs[at] / SECOND_US + 1 < lengthsS[picks[laterUs.length + at]])
            .toArray();
    LongStream earlierUs = IntStream.of(underWay).mapToLong(at -> -1 - agoUs[at]);
    IntStream earlierPicks = IntStream.of(underWay).map(at -> picks[laterUs.length + at]);
    return new Starts(
        LongStream.concat(earlierUs, LongStream.of(laterUs)).toArray(),
        IntStream.concat(earlierPicks, Arrays.stream(picks, 0, laterUs.length)).toArray(),
        lengthsS);
  }

  private static DoubleSupplier gaps(ArrivalCurve curve, Seeds seeds) {
    UniformRandomProvider random = seeds.random();
    return curve.isEven()
        ? new EvenStarts(random)::nextGap
        : () -> -StrictMath.log(1 - random.nextDouble());
  }

  /** Gaps are measured in the expected count, which each second uses up evenly. */
  private static long[] timesUs(double[] expectedBySecond, DoubleSupplier gaps) {
    LongStream.Builder timesUs = LongStream.builder();
    double next = gaps.getAsDouble();
    for (int second = 0; second < expectedBySecond.length; second++) {
      double expected = expectedBySecond[second];
      for (; next < expected; next += gaps.getAsDouble()) {
        timesUs.add(
            second * SECOND_US + Math.min(SECOND_US - 1, (long) (next / expected * SECOND_US)));
      }
      next -= expected;
    }
    return timesUs.build().toArray();
  }

  public int count() {
    return timesUs.length;
  }

  public long timeUs(int start) {
    return timesUs[start];
  }

  /** The fleet's second in which the match's second 0 is counted. */
  public int second(int start) {
    return (int) Math.floorDiv(timesUs[start], SECOND_US);
  }

  /** How far into that second it starts. */
  public long phaseUs(int start) {
    return Math.floorMod(timesUs[start], SECOND_US);
  }

  /** Its number in the pool. */
  public int match(int start) {
    return matches[start];
  }

  public int lengthS(int start) {
    return lengthsS[matches[start]];
  }

  /** In ascending order. */
  public int[] distinctMatches() {
    return IntStream.of(matches).distinct().sorted().toArray();
  }

  /** Those that have started by one time, and had not ended before another. */
  public Starts during(long fromUs, long toUs) {
    long longestUs = IntStream.of(lengthsS).max().orElseThrow() * SECOND_US;
    int found = Arrays.binarySearch(timesUs, fromUs - longestUs);
    int[] kept =
        IntStream.range(found < 0 ? -found - 1 : found, count())
            .takeWhile(at -> timesUs[at] < toUs)
            .filter(at -> timesUs[at] + lengthS(at) * SECOND_US > fromUs)
            .toArray();
    return new Starts(
        IntStream.of(kept).mapToLong(this::timeUs).toArray(),
        IntStream.of(kept).map(this::match).toArray(),
        lengthsS);
  }

  /** How many matches run in each second. */
  long[] running(int durationS) {
    long[] changes = new long[durationS + 1];
    for (int start = 0; start < count(); start++) {
      changes[Math.max(0, second(start))]++;
      changes[Math.max(0, Math.min(durationS, second(start) + lengthS(start)))]--;
    }
    Arrays.parallelPrefix(changes, Long::sum);
    return Arrays.copyOf(changes, durationS);
  }

  /** Adds up, on the fleet's clock, what each match of the pool has in each of its own seconds. */
  public long[] sum(IntFunction<long[]> ofMatch, int durationS) {
    long[] sum = new long[durationS];
    for (int start = 0; start < count(); start++) {
      long[] values = ofMatch.apply(matches[start]);
      int startS = second(start);
      int end = Math.min(values.length, durationS - startS);
      for (int ageS = Math.max(0, -startS); ageS < end; ageS++) {
        sum[startS + ageS] += values[ageS];
      }
    }
    return sum;
  }
}
