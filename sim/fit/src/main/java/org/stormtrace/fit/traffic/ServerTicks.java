package org.stormtrace.fit.traffic;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.stats.Quantile;
import org.stormtrace.traffic.measured.Distribution;
import org.stormtrace.traffic.measured.Downstream;

/** Finds the server's tick from the packets down. A send is the packets of one tick. */
final class ServerTicks {
  /** A packet this soon after the first of a send, in ticks, belongs to that send. */
  private static final double SAME_SEND = 0.4;

  /** The sends on either side that say where a tick lies. */
  private static final int NEIGHBOURS = 8;

  private static final int MIN_TICKING_S = 30;

  private ServerTicks() {}

  /** The tick of a flow in which most ticks have a send. */
  static int tickUs(OneWayPackets down) {
    // The first guess is the length-weighted median gap, which back-to-back packets hardly move.
    long[] gaps =
        Arrays.stream(down.gapsUs())
            .filter(gap -> gap <= Downstream.MAX_TICK_US)
            .sorted()
            .toArray();
    long totalUs = Arrays.stream(gaps).sum();
    if (totalUs / OneWayPackets.MICROS < MIN_TICKING_S) {
      throw new BadInputException(
          ("too little data: the server sends at least once a second for %s s, and %s s are"
                  + " needed to find its tick")
              .formatted(totalUs / OneWayPackets.MICROS, MIN_TICKING_S));
    }
    long left = totalUs / 2;
    int middle = 0;
    for (; left > gaps[middle]; middle++) {
      left -= gaps[middle];
    }
    double tickUs = (double) gaps[middle];
    for (int round = 0; round < 3; round++) {
      tickUs = singleGaps(sends(down, tickUs), tickUs).average().orElse(tickUs);
    }
    return (int)
        Math.round(Math.max(Downstream.MIN_TICK_US, Math.min(Downstream.MAX_TICK_US, tickUs)));
  }

  /** The first packet of each send. */
  static OneWayPackets sends(OneWayPackets down, double tickUs) {
    return down.where(firsts(down, tickUs)::get);
  }

  /** One packet for each late send. A send is late if missed ticks precede further packets. */
  static OneWayPackets lateSends(OneWayPackets down, int tickUs) {
    int[] firsts = firsts(down, tickUs).stream().toArray();
    BitSet late = new BitSet();
    for (int send = 1; send < firsts.length; send++) {
      long gapUs = down.timeUs[firsts[send]] - down.timeUs[firsts[send - 1]];
      long missed = Math.round((double) gapUs / tickUs) - 1;
      int further = (send + 1 < firsts.length ? firsts[send + 1] : down.size()) - firsts[send] - 1;
      late.set(firsts[send], firsts[send] + (int) Math.max(0, Math.min(missed, further)));
    }
    return down.where(late::get);
  }

  static Distribution followGapUs(OneWayPackets down, int tickUs) {
    BitSet firsts = firsts(down, tickUs);
    int[] gaps =
        IntStream.range(0, down.size())
            .filter(i -> !firsts.get(i))
            .map(i -> (int) (down.timeUs[i] - down.timeUs[i - 1]))
            .toArray();
    return gaps.length == 0 ? Distribution.of(0) : DistributionFit.of(gaps, 1);
  }

  /**
   * How far sends are from the tick that their neighbours keep. That tick is itself uncertain, so
   * the spread is scaled to give the gaps that were seen.
   */
  static Distribution jitterUs(OneWayPackets sends, int tickUs) {
    long[] timeUs = sends.timeUs;
    double[] offsets =
        IntStream.range(0, timeUs.length).mapToDouble(i -> offsetUs(timeUs, i, tickUs)).toArray();
    double centre = Quantile.UPPER.median(Arrays.stream(offsets));
    double seen = singleGaps(sends, tickUs).map(gap -> Math.abs(gap - tickUs)).average().orElse(0);
    double independent =
        IntStream.range(0, offsets.length)
            .mapToDouble(
                i -> Math.abs(offsets[i] - offsets[(i + offsets.length / 2) % offsets.length]))
            .filter(difference -> difference < tickUs / 2.0)
            .average()
            .orElse(0);
    double scale = independent == 0 ? 1 : seen / independent;
    int[] jitterUs =
        Arrays.stream(offsets)
            .map(offset -> Math.max(-tickUs, Math.min(tickUs, scale * (offset - centre))))
            .mapToInt(offset -> (int) Math.round(offset))
            .toArray();
    return DistributionFit.of(jitterUs, 1);
  }

  /** The median offset of a send from the ticks of its neighbours. */
  private static double offsetUs(long[] timeUs, int i, int tickUs) {
    return Quantile.UPPER.median(
        IntStream.range(Math.max(0, i - NEIGHBOURS), Math.min(timeUs.length, i + NEIGHBOURS + 1))
            .filter(other -> other != i || timeUs.length == 1)
            .mapToDouble(
                other -> Math.IEEEremainder((double) (timeUs[i] - timeUs[other]), tickUs)));
  }

  private static DoubleStream singleGaps(OneWayPackets sends, double tickUs) {
    return Arrays.stream(sends.gapsUs())
        .asDoubleStream()
        .filter(gap -> Math.abs(gap - tickUs) < tickUs / 2);
  }

  private static BitSet firsts(OneWayPackets down, double tickUs) {
    BitSet firsts = new BitSet();
    int first = 0;
    for (int i = 0; i < down.size(); i++) {
      if (i == 0 || down.timeUs[i] - down.timeUs[first] >= SAME_SEND * tickUs) {
        firsts.set(i);
        first = i;
      }
    }
    return firsts;
  }
}
