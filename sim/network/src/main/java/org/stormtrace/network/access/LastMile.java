package org.stormtrace.network.access;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.network.link.Capacity;
import org.stormtrace.network.link.CapacityTrace;
import org.stormtrace.network.link.DelayTrace;
import org.stormtrace.network.link.FifoLink;
import org.stormtrace.network.link.GilbertLoss;
import org.stormtrace.network.link.Picoseconds;
import org.stormtrace.network.link.Propagation;
import org.stormtrace.network.load.NetworkFiles;
import org.stormtrace.network.topology.NetworkSettings;

/**
 * An access class with its traces read. It makes the links of the class's clients.
 *
 * @param files the traces' paths, by the keys of {@link AccessClass#traces}
 */
public record LastMile(
    AccessClass settings,
    Map<String, Path> files,
    Optional<CapacityTrace> downTrace,
    Optional<CapacityTrace> upTrace,
    Optional<DelayTrace> delayTrace) {
  /** What a study has without classes of its own. */
  public static final LastMile DEFAULT =
      new LastMile(
          AccessClass.DEFAULT, Map.of(), Optional.empty(), Optional.empty(), Optional.empty());

  private static final double DEFAULT_STEP_MS = 10;

  /**
   * Reads the traces of some classes.
   *
   * @param baseOf for a key such as {@code 0.down_trace}, the settings file beside which its path
   *     starts; null for the working folder
   */
  public static List<LastMile> load(
      List<AccessClass> classes, Function<String, @Nullable Path> baseOf) {
    List<LastMile> all = new ArrayList<>();
    for (AccessClass settings : classes) {
      Map<String, Path> files = new LinkedHashMap<>();
      settings
          .traces()
          .forEach(
              (key, typed) ->
                  files.put(
                      key, NetworkFiles.path(key, typed, baseOf.apply(all.size() + "." + key))));
      all.add(
          new LastMile(
              settings,
              files,
              Optional.ofNullable(files.get("down_trace")).map(TraceFiles::capacity),
              Optional.ofNullable(files.get("up_trace")).map(TraceFiles::capacity),
              Optional.ofNullable(files.get("delay_trace")).map(TraceFiles::delay)));
    }
    return List.copyOf(all);
  }

  /** The least one-way delay of the class's links. */
  public long delayUs(NetworkSettings network) {
    return delayTrace
        .map(trace -> (long) trace.leastUs())
        .orElseGet(() -> Math.round(settings.delayMs().orElse(network.accessDelayMs()) * 1000));
  }

  /**
   * One direction of a client's link.
   *
   * @param otherwiseBps the rate if the class has none
   * @param client the client's own seeds, which must be the same for both directions
   */
  public FifoLink link(
      boolean isDown, NetworkSettings network, Optional<Double> otherwiseBps, Seeds client) {
    long offsetPs = offsetPs(client);

    Seeds seeds = client.child(isDown ? "down" : "up");
    Propagation propagation =
        new Propagation(delayUs(network))
            .jittering(
                Math.round(settings.jitterMs().orElse(0.0) * 1000), seeds.child("jitter").random());
    delayTrace.ifPresent(trace -> propagation.delaying(trace.excessPs(stepPs(), offsetPs)));
    double loss = settings.loss().orElse(0.0);
    if (loss > 0) {
      UniformRandomProvider random = seeds.child("loss").random();
      propagation.losing(
          settings
              .lossBurst()
              .map(burst -> GilbertLoss.inBursts(loss, burst, random))
              .orElseGet(() -> GilbertLoss.independent(loss, random)));
    }
    int queuePackets = settings.queuePackets().orElse(network.queuePackets());
    Optional<CapacityTrace> trace = isDown ? downTrace : upTrace;
    if (trace.isPresent()) {
      return new FifoLink(trace.get().sender(offsetPs), queuePackets, propagation);
    }
    Optional<Double> rateBps =
        (isDown ? settings.downBps() : settings.upBps()).or(() -> otherwiseBps);
    return new FifoLink(Capacity.of(rateBps, queuePackets), network.framing(), propagation);
  }

  private long stepPs() {
    return Math.round(settings.delayTraceStepMs().orElse(DEFAULT_STEP_MS) * 1000)
        * Picoseconds.MICROSECOND;
  }

  /**
   * A client's traces share one offset, so that traces that were recorded together stay in step.
   */
  private long offsetPs(Seeds client) {
    DoubleStream capacityPs =
        Stream.of(downTrace, upTrace)
            .flatMap(Optional::stream)
            .mapToDouble(trace -> (double) trace.periodPs());
    double delayPs =
        delayTrace.map(trace -> (double) trace.steps() * (double) stepPs()).orElse(0.0);
    double longestPs = capacityPs.reduce(delayPs, Math::max);
    double drawnS =
        client.child("offset").random().nextDouble()
            * Math.min(longestPs / Picoseconds.SECOND, TraceFiles.MAX_PERIOD_S);
    return Math.round(settings.traceOffsetS().orElse(drawnS) * 1e6) * Picoseconds.MICROSECOND;
  }
}
