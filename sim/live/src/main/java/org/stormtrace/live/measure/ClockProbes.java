package org.stormtrace.live.measure;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Estimates a host's clock from round trips, as NTP does. The host read its clock at some time
 * within a probe's round trip, so taking the middle is wrong by half the round trip at most.
 * Threads may share it.
 */
public final class ClockProbes {
  /** Far beyond any real clock. It keeps a host's false readings from giving absurd times. */
  private static final double MAX_DRIFT = 0.01;

  private record Sample(long serverUs, long hostUs, long errorUs) {
    long offsetUs() {
      return hostUs - serverUs;
    }
  }

  private final List<Sample> samples = new ArrayList<>();
  private boolean isShared;
  private @Nullable Sample before;

  /** A host on the server's machine shares its clock, unless a probe shows otherwise. */
  public ClockProbes(boolean isOnThisMachine) {
    isShared = isOnThisMachine;
  }

  /** The first and the last time are on the server's clock. */
  public synchronized void add(long sentUs, long hostUs, long receivedUs) {
    isShared &= sentUs <= hostUs && hostUs <= receivedUs;
    samples.add(
        new Sample(sentUs + (receivedUs - sentUs) / 2, hostUs, (receivedUs - sentUs + 1) / 2));
  }

  public synchronized long lastRoundTripUs() {
    return 2 * samples.get(samples.size() - 1).errorUs();
  }

  /** Chooses the best of the latest probes as the one before the traffic, and gives its offset. */
  public synchronized long fixStart(int latest) {
    before =
        Collections.min(
            samples.subList(Math.max(0, samples.size() - latest), samples.size()),
            Comparator.comparingLong(Sample::errorUs));
    samples.clear();
    return isShared ? 0 : before.offsetUs();
  }

  /**
   * The line through the probe before the traffic and the later probe that leaves the least error
   * at {@code endUs}. That is the quickest probe after the traffic or, for a host that vanished, a
   * quick and late heartbeat.
   */
  public synchronized ClockFit fit(long endUs) {
    Sample first = requireNonNull(before);
    if (isShared) {
      return ClockFit.SHARED;
    }
    return samples.stream()
        .filter(later -> later.hostUs() > first.hostUs() && later.serverUs() > first.serverUs())
        .min(Comparator.comparingDouble(later -> errorUs(first, later, endUs)))
        .map(
            later -> {
              double drift =
                  (double) (later.offsetUs() - first.offsetUs())
                      / (double) (later.hostUs() - first.hostUs());
              long errorUs =
                  (long)
                      Math.ceil(Math.max((double) first.errorUs(), errorUs(first, later, endUs)));
              return new ClockFit(
                  first.hostUs(),
                  first.offsetUs(),
                  Math.max(-MAX_DRIFT, Math.min(MAX_DRIFT, drift)),
                  errorUs);
            })
        .orElse(new ClockFit(first.hostUs(), first.offsetUs(), 0, first.errorUs()));
  }

  private static double errorUs(Sample first, Sample later, long atUs) {
    double weight =
        (double) (atUs - first.serverUs()) / (double) (later.serverUs() - first.serverUs());
    return Math.abs(1 - weight) * (double) first.errorUs()
        + Math.abs(weight) * (double) later.errorUs();
  }
}
