package org.stormtrace.fit.traffic;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.commons.math3.stat.StatUtils;
import org.stormtrace.traffic.Activity;
import org.stormtrace.traffic.TrafficModel;
import org.stormtrace.traffic.measured.Downstream;
import org.stormtrace.traffic.measured.FittedTraffic;
import org.stormtrace.traffic.measured.MeasuredTraffic;
import org.stormtrace.traffic.measured.Upstream;
import org.stormtrace.traffic.paper.TrafficSettings;
import org.stormtrace.world.Elimination;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Mode;
import org.stormtrace.world.Track;

/**
 * Fits late sends and runs of large packets, so that successive gaps and sizes correlate as in the
 * capture. Each correlation is close to linear in its share. So views are drawn without either and
 * with the most of both, and the shares are read off the lines between the two.
 *
 * <p>The share of runs so also makes up for correlation that the levels miss.
 */
final class ShortMemoryFit {
  /** Enough packets to know a correlation to about 0.005. */
  private static final double TRIAL_PACKETS = 400_000;

  private static final MeasuredTraffic.Link NO_LINK = new MeasuredTraffic.Link(1, 0, 0, 0);

  private record Correlations(double sizes, double gaps) {
    /** A gap of over a second is an outage, which is not modelled. */
    static Correlations of(int[] bytes, long[] timeUs) {
      return new Correlations(
          successive(Arrays.stream(bytes).asDoubleStream()),
          successive(
              IntStream.range(1, timeUs.length)
                  .mapToDouble(i -> (double) (timeUs[i] - timeUs[i - 1]))
                  .filter(gapUs -> gapUs <= OneWayPackets.MICROS)));
    }
  }

  private ShortMemoryFit() {}

  static Downstream of(DownFit fit, Upstream up) {
    Correlations seen = Correlations.of(fit.calm.bytes, fit.calm.timeUs);
    Correlations without = drawn(fit.model(0, 0), up, fit.seconds.length);
    Correlations with = drawn(fit.model(1, 1), up, fit.seconds.length);
    return fit.model(
        share(without.gaps() - seen.gaps(), without.gaps() - with.gaps()),
        share(seen.sizes() - without.sizes(), with.sizes() - without.sizes()));
  }

  private static double share(double wanted, double most) {
    return most > 0 ? DistributionFit.parameter(wanted / most, 0, 1) : 0;
  }

  /** The mean over views as long as the capture, since a sample's length moves a correlation. */
  private static Correlations drawn(Downstream down, Upstream up, int seconds) {
    int views = (int) Math.max(2, Math.min(500, TRIAL_PACKETS / (down.packetsPerS() * seconds)));
    TrafficModel.Run run =
        new FittedTraffic(new MeasuredTraffic(NO_LINK, List.of(), down, up), TrafficSettings.PAPER)
            .start(standstill(views, seconds), 1);
    List<Correlations> each =
        IntStream.range(0, views).mapToObj(view -> drawn(run, view, seconds)).toList();
    return new Correlations(
        each.stream().mapToDouble(Correlations::sizes).sum() / views,
        each.stream().mapToDouble(Correlations::gaps).sum() / views);
  }

  private static Correlations drawn(TrafficModel.Run run, int view, int seconds) {
    IntStream.Builder bytes = IntStream.builder();
    LongStream.Builder timeUs = LongStream.builder();
    for (int second = 0; second < seconds; second++) {
      long secondUs = (long) second * OneWayPackets.MICROS;
      run.down(
          view,
          second,
          Activity.NORMAL,
          (offsetUs, payloadBytes) -> {
            timeUs.add(secondUs + offsetUs);
            bytes.add(payloadBytes);
          });
    }
    return Correlations.of(bytes.build().toArray(), timeUs.build().toArray());
  }

  /** A match in which nothing happens until its end. */
  private static MatchRecord standstill(int players, int seconds) {
    Track.Builder track = new Track.Builder();
    while (track.seconds() <= seconds) {
      track.add(0, 0, Mode.GROUND);
    }
    return new MatchRecord(
        1,
        List.of(),
        Collections.nCopies(players, track.build()),
        List.of(new Elimination(seconds, 0, 1, 0, 0, players - 1, Elimination.Cause.FIGHT)),
        List.of(),
        1,
        List.of(),
        List.of());
  }

  /** The correlation of each value with the next; 0 if all are the same. */
  private static double successive(DoubleStream values) {
    double[] series = values.toArray();
    double mean = StatUtils.mean(series);
    double squares = Arrays.stream(series).map(value -> (value - mean) * (value - mean)).sum();
    double products =
        IntStream.range(1, series.length)
            .mapToDouble(i -> (series[i] - mean) * (series[i - 1] - mean))
            .sum();
    return squares > 0 ? products / squares : 0;
  }
}
