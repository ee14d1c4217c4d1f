package org.stormtrace.fit.traffic;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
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
  private record Tally(double share, int packets, int sends, int lateSends, Distribution bytes) {
    Downstream.Level model(double asLate, int tickUs) {
      double perSend = packetsPerSend(packets, sends + asLate * lateSends, tickUs);
      return new Downstream.Level(share, perSend, bytes);
    }
  }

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
  private final double burstShare;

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
    memory = ranking.memoryOfMeasure();
    levels = ranking.levels((share, own) -> tally(share, own, sends, late));
    OneWayPackets bursts = steady.where(inBursts::get);
    int[] burstSeconds = bursts.busySeconds(fromS, toS);
    int[] lengths = burstLengths(bursts, burstSeconds);
    viewSwitch = meanBurst(bursts, lengths, burstSeconds.length, grid);
    // Each burst stands for one switch of view, and the model's bursts must hold as many packets.
    burstShare =
        lengths.length == 0
            ? 1
            : DistributionFit.parameter(
                (double) bursts.size() / lengths.length / viewSwitch.packets(), 0, 1);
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
        levels.stream().map(level -> level.model(asLate, tickUs)).toList(),
        viewSwitch,
        Optional.of(burstShare),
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

  /** The packets of each burst. A burst is a span of successive seconds. */
  private static int[] burstLengths(OneWayPackets packets, int[] seconds) {
    IntStream.Builder lengths = IntStream.builder();
    int length = 0;
    for (int i = 0; i < seconds.length; i++) {
      length += packets.second(seconds[i]).size();
      if (i + 1 == seconds.length || seconds[i + 1] > seconds[i] + 1) {
        lengths.add(length);
        length = 0;
      }
    }
    return lengths.build().toArray();
  }

  /** Bursts are weighted by their packets, since the small ones are the least certain. */
  private static Burst meanBurst(
      OneWayPackets packets, int[] lengths, int seconds, PayloadSizeGrid grid) {
    if (packets.size() == 0) {
      return Burst.none(grid);
    }
    long squares = Arrays.stream(lengths).mapToLong(length -> (long) length * length).sum();
    return new Burst(
        (int) Math.min(Burst.MAX_PACKETS, squares / packets.size()),
        0,
        (int) ((long) seconds * OneWayPackets.MICROS / packets.size()),
        DistributionFit.of(packets.bytes, grid.stepBytes()));
  }
}
