package org.stormtrace.experiment.fleet.link;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import org.stormtrace.base.Check;
import org.stormtrace.base.stats.Quantile;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.base.text.Rates;
import org.stormtrace.experiment.fleet.load.BothWays;
import org.stormtrace.experiment.fleet.load.Range;
import org.stormtrace.experiment.fleet.load.Starts;
import org.stormtrace.network.histogram.Delays;
import org.stormtrace.network.link.Capacity;
import org.stormtrace.network.link.Picoseconds;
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
    public NeededRate {
      Check.range("bound_ms", boundMs, 0, Double.MAX_VALUE);
      Check.that(
          Double.isNaN(rateBps) || !Double.isNaN(egressBps + ingressBps),
          "rate_bps",
          "is given, but one of its directions has no rate");
    }

    public static NeededRate of(double boundMs, double egressBps, double ingressBps) {
      return new NeededRate(boundMs, Math.max(egressBps, ingressBps), egressBps, ingressBps);
    }

    public String inWords() {
      String bound = "99% of the packets within " + Numbers.text(boundMs) + " ms";
      if (Double.isNaN(rateBps)) {
        return "no rate up to " + Rates.text(Capacity.MAX_BPS) + " gets " + bound;
      }
      String rate = Rates.text(rateBps) + (rateBps == Capacity.MIN_BPS ? " or less" : "");
      return "%s for %s (egress %s, ingress %s)"
          .formatted(rate, bound, Rates.text(egressBps), Rates.text(ingressBps));
    }
  }

  /** One direction's delays, and where those of all its packets lie if these are a sample. */
  public record Measured(Delays delays, DelayRanges ranges) {}

  /** One direction's needed rate, and where it lies, given the sample and the search's steps. */
  public record Sized(double rateBps, Range rangeBps) {}

  /** Ranges under other loads are wide, so they take only this share of the frames. */
  private static final int ROUGH_ONE_IN = 50;

  private static final long MIN_ROUGH_FRAMES = 5_000_000;

  private final Starts starts;
  private final BothWays frames;
  private final long maxFrames;
  private final BothWays bytes;
  private final long maxWaitPs;
  private final Runner runner;
  private final List<Window> windows;
  private final boolean isSample;

  /** Estimated from the load by second, until the queues have counted the packets. */
  private final Map<Direction, Long> packets = new EnumMap<>(Direction.class);

  /** {@code bytes} and {@code frames} are the fleet's, and the bytes include any framing. */
  public Queueing(
      Starts starts,
      BothWays bytes,
      BothWays frames,
      double queueMs,
      long maxFrames,
      Runner runner) {
    this.bytes = bytes;
    this.maxWaitPs = Math.round(queueMs * Picoseconds.MILLISECOND);
    this.runner = runner;
    this.starts = starts;
    this.frames = frames;
    this.maxFrames = maxFrames;
    isSample = totalFrames() > maxFrames;
    windows = chooseWindows(maxFrames);
    for (Direction direction : Direction.values()) {
      packets.put(direction, frames.total(direction));
    }
  }

  private long totalFrames() {
    return frames.total(Direction.DOWN) + frames.total(Direction.UP);
  }

  private List<Window> chooseWindows(long budgetFrames) {
    List<Window> chosen = new ArrayList<>();
    for (Direction direction : Direction.values()) {
      Windows choice = new Windows(direction, frames.of(direction), starts);
      double share = (double) frames.total(direction) / (double) totalFrames();
      chosen.addAll(
          totalFrames() > budgetFrames
              ? choice.sample(bytes.of(direction), (long) (share * (double) budgetFrames))
              : choice.whole());
    }
    return chosen;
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
  public Map<Direction, Measured> delays(double rateBps) {
    List<WindowJobs.Measure> jobs = new ArrayList<>();
    for (Direction direction : Direction.values()) {
      Backlog backlog = new Backlog(bytes.of(direction), rateBps, maxWaitPs);
      for (Window window : only(direction, windows)) {
        jobs.add(new WindowJobs.Measure(window, backlog.at(window.warmFromUs())));
      }
    }
    Map<Direction, Delays> sums = new EnumMap<>(Direction.class);
    List<DelayBins> bins = new ArrayList<>();
    runner.run(
        "Queueing",
        jobs,
        delays -> {
          Window window = windows.get(bins.size());
          sums.computeIfAbsent(window.direction(), unused -> new Delays())
              .add(delays, window.weight());
          bins.add(DelayBins.of(delays));
        });
    Map<Direction, Measured> all = new EnumMap<>(Direction.class);
    for (Map.Entry<Direction, Delays> sum : sums.entrySet()) {
      packets.put(sum.getKey(), sum.getValue().packets());
      List<Window> own = only(sum.getKey(), windows);
      int first = windows.indexOf(own.get(0));
      List<DelayBins> found = bins.subList(first, first + own.size());
      DelayRanges ranges = DelayRanges.of(new WindowSample<>(own, found));
      all.put(sum.getKey(), new Measured(sum.getValue(), ranges));
    }
    return all;
  }

  /**
   * The ranges of the figures when each direction's load is scaled by its least and most factor.
   */
  public Map<Direction, DelayRanges> underOtherLoads(
      double rateBps, Map<Direction, Range> factors) {
    long budgetFrames =
        Math.max(MIN_ROUGH_FRAMES, Math.min(maxFrames, totalFrames()) / ROUGH_ONE_IN);
    List<Window> rough = chooseWindows(Math.min(maxFrames, budgetFrames));
    Map<Direction, DelayRanges> all = new EnumMap<>(Direction.class);
    for (Map.Entry<Direction, Range> entry : factors.entrySet()) {
      Range by = entry.getValue();
      double[] ratesBps = {
        Math.min(Capacity.MAX_BPS, rateBps / by.low()), Math.max(1, rateBps / by.high())
      };
      WindowSample<DelayBins[]> both =
          follow("Varying the load", only(entry.getKey(), rough), ratesBps, WindowJobs.Bin::new);
      DelayRanges lightest = DelayRanges.of(both.map(bins -> bins[0]));
      all.put(entry.getKey(), lightest.upTo(DelayRanges.of(both.map(bins -> bins[1]))));
    }
    return all;
  }

  public Sized neededRate(Direction direction, double boundMs) {
    double busyBps =
        8 * Quantile.LOWER.percentile(LongStream.of(bytes.of(direction)).asDoubleStream(), 99);
    long boundPs = Math.round(boundMs * Picoseconds.MILLISECOND);
    BiFunction<Window, List<SharedQueue.State>, Job<long[]>> job =
        (window, states) -> new WindowJobs.CountLate(window, states, boundPs);
    RateTrials trials =
        new RateTrials(ratesBps -> follow("Trying rates", only(direction, windows), ratesBps, job));
    double rateBps = RateSearch.least(busyBps, trials::areEnough);
    packets.put(direction, trials.packets());
    return new Sized(rateBps, trials.range());
  }

  /** Follows some windows of one direction through a queue for each rate. */
  private <R extends Serializable> WindowSample<R> follow(
      String stage,
      List<Window> some,
      double[] ratesBps,
      BiFunction<Window, List<SharedQueue.State>, Job<R>> job) {
    List<Backlog> backlogs =
        DoubleStream.of(ratesBps)
            .mapToObj(bps -> new Backlog(bytes.of(some.get(0).direction()), bps, maxWaitPs))
            .toList();
    List<Job<R>> jobs = new ArrayList<>();
    for (Window window : some) {
      long startUs = window.warmFromUs();
      jobs.add(job.apply(window, backlogs.stream().map(backlog -> backlog.at(startUs)).toList()));
    }
    List<R> found = new ArrayList<>();
    runner.run(stage, jobs, found::add);
    return new WindowSample<>(some, found);
  }

  private static List<Window> only(Direction direction, List<Window> windows) {
    return windows.stream().filter(window -> window.direction() == direction).toList();
  }
}
