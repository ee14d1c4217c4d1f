package org.stormtrace.fit.traffic;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.stormtrace.base.stats.Quantile;
import org.stormtrace.traffic.measured.Burst;
import org.stormtrace.traffic.measured.Downstream;
import org.stormtrace.traffic.measured.PayloadSizeGrid;

/** Fits what the server sends after the opening. */
final class DownFit {
  private static final int MIN_SURPLUS_PACKETS = 3;

  private DownFit() {}

  /** {@code deathS} is infinite for a player who lives. */
  static Downstream of(
      OneWayPackets down, PayloadSizeGrid grid, int fromS, int toS, double deathS) {
    OneWayPackets steady = down.between(fromS, toS);
    int[] seconds = steady.busySeconds(fromS, toS);
    BitSet inBursts = burstPackets(steady, seconds, deathS);
    OneWayPackets calm = steady.where(i -> !inBursts.get(i));
    int tickUs = ServerTicks.tickUs(calm);
    OneWayPackets sends = ServerTicks.sends(calm, tickUs);
    RankedSeconds ranking =
        new RankedSeconds(seconds, second -> (double) calm.second(second).totalBytes());
    return new Downstream(
        tickUs,
        ServerTicks.jitterUs(sends, tickUs),
        ticksPerSend(seconds.length, sends.size(), tickUs),
        ServerTicks.followGapUs(calm, tickUs),
        grid,
        ranking.memory(),
        ranking.levels(
            (share, own) -> {
              int[] bytes =
                  Arrays.stream(own)
                      .flatMap(second -> Arrays.stream(calm.second(second).bytes))
                      .toArray();
              int count = Arrays.stream(own).map(second -> sends.second(second).size()).sum();
              return new Downstream.Level(
                  share,
                  packetsPerSend(bytes.length, count, tickUs),
                  DistributionFit.of(bytes, grid.stepBytes()));
            }),
        meanBurst(steady.where(inBursts::get), grid, fromS, toS));
  }

  static double ticksPerSend(int seconds, int sends, int tickUs) {
    return DistributionFit.parameter(
        (double) seconds * OneWayPackets.MICROS / tickUs / sends, 1, Downstream.MAX_TICKS_PER_SEND);
  }

  static double packetsPerSend(int packets, int sends, int tickUs) {
    return DistributionFit.parameter(
        (double) packets / Math.max(1, sends), 1, Downstream.maxPacketsPerSend(tickUs));
  }

  /**
   * A capture does not say when the view switches. A spectator's second counts as part of a burst
   * if it has clearly more packets than usual, and that many of its largest hold a usual second's
   * load more than as many usual packets would.
   */
  private static BitSet burstPackets(OneWayPackets steady, int[] seconds, double deathS) {
    int usualPackets =
        (int)
            Quantile.UPPER.median(Arrays.stream(seconds).mapToDouble(s -> steady.second(s).size()));
    double usualBytes =
        Quantile.UPPER.median(
            Arrays.stream(seconds).mapToDouble(s -> (double) steady.second(s).totalBytes()));
    BitSet inBursts = new BitSet();
    for (int second : seconds) {
      int surplus = steady.second(second).size() - usualPackets;
      if (second + 1 > deathS && surplus >= Math.max(MIN_SURPLUS_PACKETS, 0.15 * usualPackets)) {
        List<Integer> largest =
            IntStream.range(steady.firstFrom(second), steady.firstFrom(second + 1))
                .boxed()
                .sorted(Comparator.comparingInt(i -> -steady.bytes[i]))
                .limit(surplus)
                .toList();
        if (largest.stream().mapToInt(i -> steady.bytes[i]).sum()
            >= usualBytes * (1 + (double) surplus / usualPackets)) {
          largest.forEach(inBursts::set);
        }
      }
    }
    return inBursts;
  }

  /** Bursts are weighted by their packets, since the small ones are the least certain. */
  private static Burst meanBurst(OneWayPackets packets, PayloadSizeGrid grid, int fromS, int toS) {
    if (packets.size() == 0) {
      return Burst.none(grid);
    }
    int[] seconds = packets.busySeconds(fromS, toS);
    long squares = 0;
    long length = 0;
    for (int i = 0; i < seconds.length; i++) {
      length += packets.second(seconds[i]).size();
      if (i + 1 == seconds.length || seconds[i + 1] > seconds[i] + 1) {
        squares += length * length;
        length = 0;
      }
    }
    return new Burst(
        (int) Math.min(Burst.MAX_PACKETS, squares / packets.size()),
        0,
        (int) ((long) seconds.length * OneWayPackets.MICROS / packets.size()),
        DistributionFit.of(packets.bytes, grid.stepBytes()));
  }
}
