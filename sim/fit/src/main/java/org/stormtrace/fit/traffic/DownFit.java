package org.stormtrace.fit.traffic;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.stormtrace.base.stats.Quantile;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.traffic.measured.Autocorrelation;
import org.stormtrace.traffic.measured.Burst;
import org.stormtrace.traffic.measured.Distribution;
import org.stormtrace.traffic.measured.Downstream;
import org.stormtrace.traffic.measured.PayloadSizeGrid;

/** Fits what the server sends after the opening. */
final class DownFit {
  private static final int MIN_SURPLUS_PACKETS = 3;

  /** What one level's seconds hold. */
  private record Tally(double share, int packets, int sends, int lateSends, Distribution bytes) {}

  /** The seconds that hold a packet, and their packets but for bursts. */
  final int[] seconds;

  final OneWayPackets calm;

  private final PayloadSizeGrid grid;
  private final int tickUs;
  private final Distribution jitterUs;
  private final Distribution followGapUs;
  private final Autocorrelation memory;
  private final List<Tally> levels;
  private final Burst viewSwitch;

  /** {@code deathS} is infinite for a player who lives. */
  DownFit(OneWayPackets down, PayloadSizeGrid grid, int fromS, int toS, double deathS) {
    this.grid = grid;
    OneWayPackets steady = down.between(fromS, toS);
    seconds = steady.busySeconds(fromS, toS);
    BitSet inBursts = burstPackets(steady, seconds, deathS);
    calm = steady.where(i -> !inBursts.get(i));
    tickUs = ServerTicks.tickUs(calm);
    OneWayPackets sends = ServerTicks.sends(calm, tickUs);
    OneWayPackets late = ServerTicks.lateSends(calm, tickUs);
    jitterUs = ServerTicks.jitterUs(sends, tickUs);
    followGapUs = ServerTicks.followGapUs(calm, tickUs);
    RankedSeconds ranking =
        new RankedSeconds(seconds, second -> (double) calm.second(second).totalBytes());
    memory = ranking.memory();
    levels = ranking.levels((share, own) -> tally(share, own, sends, late));
    viewSwitch = meanBurst(steady.where(inBursts::get), grid, fromS, toS);
  }

  private Tally tally(double share, int[] own, OneWayPackets sends, OneWayPackets late) {
    int[] bytes =
        Arrays.stream(own).flatMap(second -> Arrays.stream(calm.second(second).bytes)).toArray();
    return new Tally(
        share,
        bytes.length,
        Arrays.stream(own).map(second -> sends.second(second).size()).sum(),
        Arrays.stream(own).map(second -> late.second(second).size()).sum(),
        DistributionFit.of(bytes, grid.stepBytes()));
  }

  /**
   * The model in which {@code asLate} of the sends that seem late are so. Each of the others is a
   * skipped tick and, apart from it, a further packet of some send, so the rate is the same.
   */
  Downstream model(double asLate, double runShare) {
    double late = asLate * levels.stream().mapToInt(Tally::lateSends).sum();
    double sends = late + levels.stream().mapToInt(Tally::sends).sum();
    return new Downstream(
        tickUs,
        jitterUs,
        ticksPerSend(seconds.length, sends, tickUs),
        followGapUs,
        grid,
        memory,
        levels.stream()
            .map(
                level ->
                    new Downstream.Level(
                        level.share(),
                        packetsPerSend(
                            level.packets(), level.sends() + asLate * level.lateSends(), tickUs),
                        level.bytes()))
            .toList(),
        viewSwitch,
        Numbers.round(late / sends, 4),
        runShare,
        Downstream.ASSUMED_FANOUT_GAP_US);
  }

  static double ticksPerSend(int seconds, double sends, int tickUs) {
    return DistributionFit.parameter(
        (double) seconds * OneWayPackets.MICROS / tickUs / sends, 1, Downstream.MAX_TICKS_PER_SEND);
  }

  static double packetsPerSend(int packets, double sends, int tickUs) {
    return DistributionFit.parameter(
        packets / Math.max(1, sends), 1, Downstream.maxPacketsPerSend(tickUs));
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

  /** Its length is the mean, so that as many switches of view give as many packets as were seen. */
  private static Burst meanBurst(OneWayPackets packets, PayloadSizeGrid grid, int fromS, int toS) {
    if (packets.size() == 0) {
      return Burst.none(grid);
    }
    int[] seconds = packets.busySeconds(fromS, toS);
    long bursts =
        IntStream.range(0, seconds.length)
            .filter(i -> i == 0 || seconds[i] > seconds[i - 1] + 1)
            .count();
    return new Burst(
        (int) Math.min(Burst.MAX_PACKETS, Math.round((double) packets.size() / bursts)),
        0,
        (int) ((long) seconds.length * OneWayPackets.MICROS / packets.size()),
        DistributionFit.of(packets.bytes, grid.stepBytes()));
  }
}
