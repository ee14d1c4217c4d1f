package org.stormtrace.fit.traffic;

import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.stats.Quantile;
import org.stormtrace.traffic.measured.Burst;
import org.stormtrace.traffic.measured.Distribution;
import org.stormtrace.traffic.measured.PayloadSizeGrid;
import org.stormtrace.traffic.measured.Upstream;

/** Fits what a client sends. */
final class UpFit {
  /** The fewest packets that give a distribution of sizes. */
  static final int MIN_PACKETS = 300;

  /** By this second a player has left the bus. */
  private static final int LANDED_S = 60;

  // The span around a death that is neither play nor spectating, and may hold the burst.
  private static final int BEFORE_DEATH_S = 1;
  private static final int AFTER_DEATH_S = 5;

  /** A packet of the burst is this many times the size that 99 in 100 stay within in play. */
  private static final int BURST_FACTOR = 3;

  private UpFit() {}

  /** {@code deathS} is infinite for a player who lives. */
  static Upstream of(
      OneWayPackets up,
      PayloadSizeGrid grid,
      int fromS,
      int toS,
      double deathS,
      Consumer<String> notes) {
    double playEndS = Math.min(toS, deathS - BEFORE_DEATH_S);
    OneWayPackets play = up.between(Math.min(LANDED_S, playEndS / 2), playEndS);
    if (play.size() < MIN_PACKETS) {
      throw new BadInputException(
          ("too little play: %s packets up between landing and death, and %s are needed; use"
                  + " a match in which the player lives longer")
              .formatted(play.size(), MIN_PACKETS));
    }
    Upstream.Sizes playSizes = sizes(play, grid);
    OneWayPackets spectate = up.between(Math.min(toS, deathS + AFTER_DEATH_S), toS);
    if (spectate.size() < MIN_PACKETS) {
      notes.accept(
          ("the capture has %s of the %s packets up needed from a spectator, so spectators"
                  + " send a living player's smaller packets")
              .formatted(spectate.size(), MIN_PACKETS));
      spectate = play.where(i -> play.bytes[i] <= playSizes.smallUpToBytes());
    }
    long[] gapsUs = up.gapsUs();
    IntFunction<IntStream> gapsIn =
        second ->
            IntStream.range(up.firstFrom(second), Math.min(gapsUs.length, up.firstFrom(second + 1)))
                .filter(i -> gapsUs[i] <= Upstream.MAX_GAP_US)
                .map(i -> (int) Math.max(1, gapsUs[i]));
    RankedSeconds ranking =
        new RankedSeconds(
            IntStream.range(fromS, toS)
                .filter(second -> gapsIn.apply(second).findAny().isPresent())
                .toArray(),
            second -> -gapsIn.apply(second).average().orElseThrow());
    return new Upstream(
        grid,
        ranking.memoryOfRanks(),
        ranking.levels((share, own) -> level(share, Arrays.stream(own).flatMap(gapsIn).toArray())),
        playSizes,
        sizes(spectate, grid),
        deathS < toS ? burst(up, play, grid, deathS) : Burst.none(grid));
  }

  private static Upstream.Level level(double share, int[] gapsUs) {
    Distribution gapUs = DistributionFit.of(gapsUs, 1);
    if (gapUs.mean(1) < Upstream.MIN_MEAN_GAP_US) {
      throw new BadInputException(
          "the client sends more than "
              + OneWayPackets.MICROS / Upstream.MIN_MEAN_GAP_US
              + " packets a second at times, which is not a game's traffic; choose another flow");
    }
    return new Upstream.Level(share, gapUs);
  }

  private static Upstream.Sizes sizes(OneWayPackets flow, PayloadSizeGrid grid) {
    int small = (int) (flow.totalBytes() / flow.size());
    OneWayPackets afterSmall = flow.where(i -> i > 0 && flow.bytes[i - 1] <= small);
    OneWayPackets afterLarge = flow.where(i -> i > 0 && flow.bytes[i - 1] > small);
    return new Upstream.Sizes(
        small,
        DistributionFit.of((afterSmall.size() > 0 ? afterSmall : flow).bytes, grid.stepBytes()),
        DistributionFit.of((afterLarge.size() > 0 ? afterLarge : flow).bytes, grid.stepBytes()));
  }

  private static Burst burst(
      OneWayPackets up, OneWayPackets play, PayloadSizeGrid grid, double deathS) {
    double largeBytes =
        BURST_FACTOR * Quantile.UPPER.percentile(Arrays.stream(play.bytes).asDoubleStream(), 99);
    OneWayPackets around = up.between(deathS - BEFORE_DEATH_S, deathS + AFTER_DEATH_S);
    OneWayPackets large = around.where(i -> around.bytes[i] > largeBytes);
    if (large.size() == 0) {
      return Burst.none(grid);
    }
    double gapUs =
        large.size() == 1
            ? 0
            : Math.min(
                Burst.MAX_GAP_US,
                Quantile.UPPER.percentile(Arrays.stream(large.gapsUs()).asDoubleStream(), 49));
    double middleUs =
        Quantile.UPPER.median(Arrays.stream(large.timeUs).asDoubleStream())
            - deathS * OneWayPackets.MICROS;
    return new Burst(
        Math.min(Burst.MAX_PACKETS, large.size()),
        (int) Math.round(Math.max(0, middleUs - gapUs * large.size() / 2)),
        (int) gapUs,
        DistributionFit.of(large.bytes, grid.stepBytes()));
  }
}
