package org.stormtrace.experiment.fleet.load;

import java.io.Serializable;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.stormtrace.traffic.Direction;

/** A count for each second, away from the servers and towards them. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record BothWays(long[] down, long[] up) implements Serializable {

  /** Adds up the counts of all matches of a fleet. */
  public static BothWays sum(Starts starts, IntFunction<BothWays> ofMatch, int durationS) {
    return new BothWays(
        starts.sum(match -> ofMatch.apply(match).down, durationS),
        starts.sum(match -> ofMatch.apply(match).up, durationS));
  }

  public BothWays plus(BothWays other) {
    return new BothWays(plus(down, other.down), plus(up, other.up));
  }

  private static long[] plus(long[] one, long[] other) {
    return IntStream.range(0, one.length).mapToLong(at -> one[at] + other[at]).toArray();
  }

  /** The array itself, which must not be changed. */
  public long[] of(Direction direction) {
    return direction == Direction.DOWN ? down : up;
  }

  public long total(Direction direction) {
    return LongStream.of(of(direction)).sum();
  }
}
