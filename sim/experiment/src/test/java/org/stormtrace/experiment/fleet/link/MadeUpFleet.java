package org.stormtrace.experiment.fleet.link;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.experiment.fleet.load.ArrivalCurve;
import org.stormtrace.experiment.fleet.load.BothWays;
import org.stormtrace.experiment.fleet.load.MatchLoad;
import org.stormtrace.experiment.fleet.load.Starts;
import org.stormtrace.network.link.Framing;
import org.stormtrace.network.link.Picoseconds;
import org.stormtrace.traffic.Direction;

/** A fleet of matches whose frames a test has drawn, the same in both directions. */
public final class MadeUpFleet {
  public record Packet(long timeUs, int bytes) {}

  private final List<List<Packet>> pool;
  private final Starts starts;
  private final int durationS;
  private final List<MatchFrames> frames;

  MadeUpFleet(List<List<Packet>> pool, int matchS, ArrivalCurve curve, int durationS) {
    this(
        pool,
        Starts.draw(
            curve, durationS, pool.stream().mapToInt(unused -> matchS).toArray(), new Seeds(5)),
        durationS);
  }

  public MadeUpFleet(List<List<Packet>> pool, Starts starts, int durationS) {
    this.pool = pool;
    this.starts = starts;
    this.durationS = durationS;
    frames = pool.stream().map(MadeUpFleet::recorded).toList();
  }

  /** Poisson bursts of up to some frames of one size, which is from the least to the most bytes. */
  public static List<Packet> match(
      SplittableRandom random,
      int lengthS,
      double burstsPerS,
      int longest,
      int leastBytes,
      int mostBytes) {
    List<Packet> packets = new ArrayList<>();
    for (double timeS = random.nextExponential() / burstsPerS;
        timeS < lengthS;
        timeS += random.nextExponential() / burstsPerS) {
      Packet packet = new Packet((long) (timeS * 1e6), random.nextInt(leastBytes, mostBytes + 1));
      packets.addAll(Collections.nCopies(1 + random.nextInt(longest), packet));
    }
    return packets;
  }

  private static MatchFrames recorded(List<Packet> packets) {
    return MatchFrames.record(
        Framing.NONE,
        (down, up) ->
            packets.forEach(
                packet -> {
                  down.frame(packet.timeUs() * Picoseconds.MICROSECOND, packet.bytes());
                  up.frame(packet.timeUs() * Picoseconds.MICROSECOND, packet.bytes());
                }));
  }

  public static MatchLoad load(List<Packet> packets, int lengthS) {
    long[] bytes = new long[lengthS];
    packets.forEach(packet -> bytes[(int) (packet.timeUs() / 1_000_000)] += packet.bytes());
    return new MatchLoad(new long[lengthS], new BothWays(bytes, bytes));
  }

  long[] bytesBySecond() {
    List<long[]> ofMatch = new ArrayList<>();
    for (List<Packet> packets : pool) {
      int lengthS = (int) (packets.get(packets.size() - 1).timeUs() / 1_000_000) + 1;
      ofMatch.add(load(packets, lengthS).bytes().of(Direction.DOWN));
    }
    return starts.sum(ofMatch::get, durationS);
  }

  double meanBps() {
    return 8 * LongStream.of(bytesBySecond()).average().orElseThrow();
  }

  public Queueing queueing(double queueMs, long maxFrames) {
    return new Queueing(
        starts,
        new BothWays(bytesBySecond(), bytesBySecond()),
        BothWays.sum(starts, match -> frames.get(match).counts().frames(), durationS),
        queueMs,
        maxFrames,
        new Queueing.Runner() {
          @Override
          public <R extends Serializable> void run(
              String stage, List<? extends Queueing.Job<R>> jobs, Consumer<R> results) {
            jobs.forEach(
                job ->
                    results.accept(job.run((match, progress) -> frames.get(match), share -> {})));
          }
        });
  }

  /** By one queue through all of the fleet's time and its past; infinite for a lost packet. */
  double[] plainDelaysMs(double rateBps, double queueMs) {
    List<Packet> all = new ArrayList<>();
    for (int at = 0; at < starts.count(); at++) {
      for (Packet packet : pool.get(starts.match(at))) {
        all.add(new Packet(starts.timeUs(at) + packet.timeUs(), packet.bytes()));
      }
    }
    all.sort(Comparator.comparingLong(Packet::timeUs));
    DoubleStream.Builder delaysMs = DoubleStream.builder();
    double freeUs = Double.NEGATIVE_INFINITY;
    for (Packet packet : all) {
      double nowUs = (double) packet.timeUs();
      boolean isLost = freeUs - nowUs > 1000 * queueMs;
      freeUs = isLost ? freeUs : Math.max(freeUs, nowUs) + 8e6 * packet.bytes() / rateBps;
      if (nowUs >= 0 && nowUs < 1e6 * durationS) {
        delaysMs.add(isLost ? Double.POSITIVE_INFINITY : (freeUs - nowUs) / 1000);
      }
    }
    return delaysMs.build().sorted().toArray();
  }
}
