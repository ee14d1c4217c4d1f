package org.stormtrace.study.engine;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.stormtrace.network.topology.Network;
import org.stormtrace.study.PacketScheme;
import org.stormtrace.study.delay.DelayKind;
import org.stormtrace.study.delay.Recorder;
import org.stormtrace.traffic.MatchTrace;
import org.stormtrace.traffic.overlap.Overlap;

/** Keeps every single thing that is measured under one scheme. */
final class Arrivals implements Recorder {
  record Arrival(int host, long fromPs, long toPs) {}

  private final Map<DelayKind, Integer> sent = new EnumMap<>(DelayKind.class);
  private final Map<DelayKind, List<Arrival>> arrived = new EnumMap<>(DelayKind.class);

  /** What the delay engine gives. */
  static Arrivals under(String scheme, Knobs knobs, Network network, MatchTrace trace) {
    return under(scheme, knobs.study(network), trace);
  }

  static Arrivals under(String name, Comparison study, MatchTrace trace) {
    DelayEngine engine = new DelayEngine(trace, new MatchContext(trace, study));
    PacketScheme scheme = study.packetScheme(name).orElseThrow();
    Arrivals arrivals = new Arrivals();
    engine.add(scheme, engine.newNetwork(scheme), arrivals);
    engine.run(Overlap.NONE, batch -> {});
    return arrivals;
  }

  @Override
  public void sent(DelayKind measure, int count) {
    sent.merge(measure, count, Integer::sum);
  }

  @Override
  public void arrived(DelayKind measure, int host, long fromPs, long toPs) {
    arrived
        .computeIfAbsent(measure, unused -> new ArrayList<>())
        .add(new Arrival(host, fromPs, toPs));
  }

  List<Arrival> asReported(DelayKind measure) {
    return arrived.getOrDefault(measure, List.of());
  }

  /** By host, and then by time. */
  List<Arrival> of(DelayKind measure) {
    return arrived.getOrDefault(measure, List.of()).stream()
        .sorted(
            Comparator.comparingInt(Arrival::host)
                .thenComparingLong(Arrival::fromPs)
                .thenComparingLong(Arrival::toPs))
        .toList();
  }

  /** The lost ones included. */
  int packets(DelayKind measure) {
    return sent.getOrDefault(measure, 0);
  }

  int lost(DelayKind measure) {
    return packets(measure) - arrived.getOrDefault(measure, List.of()).size();
  }
}
