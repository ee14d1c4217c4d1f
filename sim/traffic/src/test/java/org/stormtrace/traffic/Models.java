package org.stormtrace.traffic;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.traffic.measured.Autocorrelation;
import org.stormtrace.traffic.measured.Burst;
import org.stormtrace.traffic.measured.Distribution;
import org.stormtrace.traffic.measured.Downstream;
import org.stormtrace.traffic.measured.FittedTraffic;
import org.stormtrace.traffic.measured.MeasuredTraffic;
import org.stormtrace.traffic.measured.PayloadSizeGrid;
import org.stormtrace.traffic.measured.Upstream;
import org.stormtrace.traffic.paper.PaperTraffic;
import org.stormtrace.traffic.paper.TrafficSettings;

/** Traffic models for tests, under settings as a user types them. */
public final class Models {
  public static final int OWN_GAP_US = 7;

  private static final PayloadSizeGrid LATTICE = new PayloadSizeGrid(8, 8);

  private Models() {}

  public static TrafficSettings settings(String yaml) {
    return Binder.overlay(Documents.parse("test.yaml", "{" + yaml + "}"), TrafficSettings.PAPER);
  }

  public static TrafficModel named(String name, String yaml) {
    return name.equals(PaperTraffic.NAME)
        ? new PaperTraffic(settings(yaml))
        : new FittedTraffic(fitted(1, 0, 0), settings(yaml));
  }

  public static MeasuredTraffic fitted(double packetsPerSend, double lateShare, double runShare) {
    return fitted(packetsPerSend, lateShare, runShare, Burst.none(LATTICE), Optional.empty());
  }

  public static MeasuredTraffic bursting(Burst viewSwitch, Optional<Double> burstShare) {
    return fitted(1, 0, 0, viewSwitch, burstShare);
  }

  /** A made-up game: 20 ticks a second without jitter, ten levels, and sizes of 8k bytes. */
  private static MeasuredTraffic fitted(
      double packetsPerSend,
      double lateShare,
      double runShare,
      Burst viewSwitch,
      Optional<Double> burstShare) {
    Autocorrelation memory = new Autocorrelation(0.5, 1, 25);
    Distribution small = Distribution.of(24);
    Upstream.Sizes sizes = new Upstream.Sizes(24, small, small);
    List<Downstream.Level> levels =
        IntStream.range(0, 10)
            .mapToObj(
                level ->
                    new Downstream.Level(
                        0.1,
                        packetsPerSend,
                        new Distribution(
                            List.of(40 + 16 * level, 200 + 16 * level), List.of(0.0, 1.0))))
            .toList();
    return new MeasuredTraffic(
        MeasuredTraffic.Link.ASSUMED,
        List.of(),
        new Downstream(
            50_000,
            Distribution.of(0),
            1,
            Distribution.of(0),
            LATTICE,
            memory,
            levels,
            viewSwitch,
            burstShare,
            lateShare,
            runShare,
            OWN_GAP_US),
        new Upstream(
            LATTICE,
            memory,
            List.of(new Upstream.Level(1, Distribution.of(200_000))),
            sizes,
            sizes,
            Burst.none(LATTICE)));
  }
}
