package org.stormtrace.runner.fleet.link;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.stormtrace.base.stats.Quantile;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.base.text.Rates;
import org.stormtrace.runner.fleet.load.BothWays;
import org.stormtrace.runner.fleet.load.Starts;
import org.stormtrace.study.queue.Capacity;
import org.stormtrace.study.queue.Delays;
import org.stormtrace.study.queue.Picos;
import org.stormtrace.traffic.Direction;

/** Answers questions about the queues of a fleet's shared link, each direction on its own. */
public final class Queueing {
  /** Work on one window, which may run on another machine. */
  public interface Job<R extends Serializable> extends Serializable {
    R run(FrameSource pool, DoubleConsumer progress);
  }

  /** Runs jobs, and hands on their results in their order. */
  public interface Runner {
    <R extends Serializable> void run(
        String stage, List<? extends Job<R>> jobs, Consumer<R> results);
  }

  /**
   * Which of a fleet's packets were followed.
   *
   * @param total in both directions
   * @param isSample whether only some windows were, so that counts of packets are estimates
   * @param followedShare the share of the fleet's time in those windows, over both directions
   */
  public record Coverage(long total, boolean isSample, int windows, double followedShare) {
    public String inWords() {
      return isSample
          ? String.format(
              Locale.ROOT,
              "%,d, of which the queues followed a sample: %d windows, or %s of the time",
              total,
              windows,
              Numbers.percent(followedShare))
          : String.format(Locale.ROOT, "%,d, all of them followed through the queues", total);
    }
  }

  /**
   * The least rates at which no more than 1% of the packets are lost or later than a bound. One is
   * NaN if no link is fast enough.
   *
   * @param rateBps the larger of the two
   */
  public record NeededRate(double boundMs, double rateBps, double egressBps, double ingressBps) {
    public String inWords() {
      String bound = "99% of the packets within " + Numbers.text(boundMs) + " ms";
      return Double.isNaN(rateBps)
          ? "no rate up to " + Rates.text(Capacity.MAX_BPS) + " gets " + bound
          : "%s for %s (egress %s, ingress %s)"
              .formatted(
                  Rates.text(rateBps) + (rateBps == Capacity.MIN_BPS ? " or less" : ""),
                  bound,
                  Rates.text(egressBps),
                  Rates.text(ingressBps));
    }
  }

  private final BothWays bytes;
  private final long maxWaitPs;
  private final Runner runner;
  private final List<Window> windows = new ArrayList<>();
  private final boolean isSample;

  /** By the load's seconds at first, which the matches' phases put a little off. */
  private final Map<Direction, Long> packets = new EnumMap<>(Direction.class);

  /** {@code bytes} and {@code frames} are the fleet's. */
  public Queueing(
      Starts starts,
      BothWays bytes,
      BothWays frames,
      double queueMs,
      long maxFrames,
      Runner runner) {
    this.bytes = bytes;
    this.maxWaitPs = Math.round(queueMs * Picos.MILLISECOND);
    this.runner = runner;
    long total = frames.total(Direction.DOWN) + frames.total(Direction.UP);
    isSample = total > maxFrames;
    for (Direction direction : Direction.values()) {
      Windows choice = new Windows(direction, frames.of(direction), starts);
      double share = (double) frames.total(direction) / (double) total;
      windows.addAll(
          isSample
              ? choice.sample(bytes.of(direction), (long) (share * (double) maxFrames))
              : choice.whole());
      packets.put(direction, frames.total(direction));
    }
  }

  /** Once a question has been answered, the total is that of the packets behind the answer. */
  public Coverage coverage() {
    double followedS =
        windows.stream()
            .mapToDouble(window -> (double) (window.toUs() - window.fromUs()) / 1e6)
            .sum();
    return new Coverage(
        packets.values().stream().mapToLong(Long::longValue).sum(),
        isSample,
        windows.size(),
        Numbers.round(followedS / 2 / bytes.of(Direction.DOWN).length, 9));
  }

  /** On a link of this rate. */
  public Map<Direction, Delays> delays(double rateBps) {
    Map<Direction, Delays> all = new EnumMap<>(Direction.class);
    List<WindowJobs.Measure> jobs = new ArrayList<>();
    for (Direction direction : Direction.values()) {
      Backlog backlog = new Backlog(bytes.of(direction), rateBps, maxWaitPs);
      windows(direction)
          .forEach(
              window -> jobs.add(new WindowJobs.Measure(window, backlog.at(window.warmFromUs()))));
    }
    Iterator<WindowJobs.Measure> done = jobs.iterator();
    runner.run(
        "Queueing",
        jobs,
        delays -> {
          Window window = done.next().window();
          all.computeIfAbsent(window.direction(), unused -> new Delays())
              .add(delays, window.weight());
        });
    all.forEach((direction, delays) -> packets.put(direction, delays.packets()));
    return all;
  }

  public NeededRate neededRate(double boundMs) {
    double egressBps = neededBps(Direction.DOWN, boundMs);
    double ingressBps = neededBps(Direction.UP, boundMs);
    return new NeededRate(boundMs, Math.max(egressBps, ingressBps), egressBps, ingressBps);
  }

  private double neededBps(Direction direction, double boundMs) {
    double busyBps =
        8 * Quantile.LOWER.percentile(LongStream.of(bytes.of(direction)).asDoubleStream(), 99);
    long boundPs = Math.round(boundMs * Picos.MILLISECOND);
    return RateSearch.least(busyBps, rates -> areEnough(direction, rates, boundPs));
  }

  private boolean[] areEnough(Direction direction, double[] ratesBps, long boundPs) {
    List<Backlog> backlogs =
        DoubleStream.of(ratesBps)
            .mapToObj(bps -> new Backlog(bytes.of(direction), bps, maxWaitPs))
            .toList();
    List<WindowJobs.CountLate> jobs =
        windows(direction)
            .map(
                window ->
                    new WindowJobs.CountLate(
                        window,
                        backlogs.stream().map(backlog -> backlog.at(window.warmFromUs())).toList(),
                        boundPs))
            .toList();
    long[] sums = new long[ratesBps.length + 1];
    Iterator<WindowJobs.CountLate> done = jobs.iterator();
    runner.run(
        "Trying rates",
        jobs,
        counts -> {
          long weight = done.next().window().weight();
          Arrays.setAll(sums, at -> sums[at] + weight * counts[at]);
        });
    packets.put(direction, sums[ratesBps.length]);
    boolean[] enough = new boolean[ratesBps.length];
    for (int at = 0; at < enough.length; at++) {
      enough[at] = 100 * sums[at] <= sums[enough.length];
    }
    return enough;
  }

  private Stream<Window> windows(Direction direction) {
    return windows.stream().filter(window -> window.direction() == direction);
  }
}
