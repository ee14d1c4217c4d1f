package org.stormtrace.experiment.scenario;

import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import org.stormtrace.base.About;
import org.stormtrace.base.Check;
import org.stormtrace.base.settings.UnusedIf;
import org.stormtrace.network.link.Capacity;
import org.stormtrace.study.scheme.BuiltInSchemes;

/** All that decides a fleet, beside its matches and their study. */
public record FleetSettings(
    @About("The mean number of matches that run at once, from 1 to 100000.") OptionalInt concurrent,
    @About(
            "In place of concurrent: a CSV file of time,players or time,matches_per_min, relative"
                + " to this file, along which matches start.")
        Optional<String> arrivals,
    @About(
            "Where on that curve the fleet starts, as in 18:00 or 2025-05-01 18:00. With null it is"
                + " the first row or, after rows by the day, the first finer one.")
        @UnusedIf(FleetSettings.NO_CURVE)
        Optional<String> from,
    @About("How long the fleet runs, up to 30d. With null it is as long as the curve of arrivals.")
        OptionalInt durationS,
    @About("How all matches are delivered: one of {schemes}, or a plug-in's name.") String scheme,
    @About("How many distinct matches are made. A fleet that starts more uses them again. [ours]")
        int pool,
    @About("The rate of the link that all matches share, in each direction, as in 1e9 or 1Gbps.")
        Optional<Double> linkBps,
    @About("That link loses a packet that would wait longer than this. [ours]")
        @UnusedIf(FleetSettings.NO_LINK)
        double queueMs,
    @About("Finds the rate at which 99% of the packets cross that link within this time.")
        Optional<Double> p99BoundMs,
    @About(
            "The queues follow every packet of a fleet that has at most this many, and of a larger"
                + " one a sample of this size. [ours]")
        @UnusedIf(FleetSettings.NO_LINK)
        long maxPackets) {
  public static final FleetSettings DEFAULTS =
      new FleetSettings(
          OptionalInt.empty(),
          Optional.empty(),
          Optional.empty(),
          OptionalInt.empty(),
          BuiltInSchemes.BASELINE,
          100,
          Optional.empty(),
          50,
          Optional.empty(),
          2_000_000_000);

  /** The section of a scenario file that holds these. */
  public static final String SECTION = "fleet";

  public static final String NO_CURVE = "while fleet.arrivals is null";

  public static final String NO_LINK = "while fleet.link_bps and fleet.p99_bound_ms are null";

  public static final int MAX_DURATION_S = 30 * 86_400;

  public FleetSettings {
    concurrent.ifPresent(matches -> Check.range("concurrent", matches, 1, 100_000));
    arrivals = arrivals.filter(file -> !file.isBlank());
    from = from.map(String::strip).filter(time -> !time.isEmpty());
    Check.that(
        concurrent.isEmpty() || arrivals.isEmpty(),
        "arrivals",
        "cannot be given with concurrent; matches start either steadily or along a curve");
    durationS.ifPresent(seconds -> Check.range("duration_s", seconds, 1, MAX_DURATION_S));
    scheme = scheme.strip().toLowerCase(Locale.ROOT).replace('_', '-');
    Check.that(
        !scheme.contains(",") && !scheme.equals("all"),
        "scheme",
        "a fleet has one scheme; run it once for each, and the same matches will start");
    Check.range("pool", pool, 2, 5000);
    Capacity.checkRate("link_bps", linkBps);
    Check.range("queue_ms", queueMs, 0, 10_000);
    p99BoundMs.ifPresent(boundMs -> Check.range("p99_bound_ms", boundMs, 0.001, 10_000));
    Check.range("max_packets", (double) maxPackets, 1e6, 1e13);
  }

  /** Whether the fleet must follow single packets through the queues of its link. */
  public boolean asksForQueues() {
    return linkBps.isPresent() || p99BoundMs.isPresent();
  }
}
