package org.stormtrace.network.formats;

import java.util.List;
import java.util.Optional;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.network.formats.TopologyBuilder.Edge;
import org.stormtrace.network.formats.TopologyNormaliser.Joined;

/** Gives each link a delay: its own, or one from its length, its coordinates or the settings. */
record LinkDelays(TopologyBuilder draft, Coordinates coordinates) {
  private static final double FIBRE_M_PER_US = 299.792458 * 2 / 3;

  enum Origin {
    FILE,
    LENGTH,
    COORDINATES,
    DEFAULT
  }

  /** A file's link with its delay, and its metric in millionths. */
  record Timed(Joined joined, long delayUs, Origin origin, long metric) {
    Edge edge() {
      return joined.edge();
    }
  }

  private long defaultDelayUs() {
    return Math.round(draft.settings.defaultDelayMs() * 1000);
  }

  Timed timed(Joined link, long metric) {
    Edge edge = link.edge();
    if (edge.delayUs().isPresent()) {
      return new Timed(link, edge.delayUs().getAsLong(), Origin.FILE, metric);
    }
    if (edge.lengthKm().isPresent()) {
      return new Timed(link, fibreUs(1000 * edge.lengthKm().getAsDouble()), Origin.LENGTH, metric);
    }
    return coordinates
        .greatCircleM(link)
        .map(circleM -> new Timed(link, fibreUs(circleM), Origin.COORDINATES, metric))
        .orElseGet(() -> new Timed(link, defaultDelayUs(), Origin.DEFAULT, metric));
  }

  private static long fibreUs(double lengthM) {
    return Math.round(lengthM / FIBRE_M_PER_US);
  }

  /** Says where the delays of the links in use came from, and refuses doubtful ones for latency. */
  void account(List<Timed> used) {
    List<Timed> fromLength = from(used, Origin.LENGTH);
    Optional<String> doubt = coordinates.doubtAboutLengths();
    if (draft.forLatency && doubt.isPresent() && !fromLength.isEmpty()) {
      throw draft.fault(
          fromLength.get(0).edge().line(),
          "a study of latency needs a delay_ms for this link, as its dist is in doubt: "
              + doubt.get());
    }
    coordinates.planarWarning().ifPresent(draft.warnings::add);
    draft.warn(
        fromLength.size(),
        "link",
        "without a delay given one from dist (km at 2/3 of the speed of light)"
            + doubt.map("; "::concat).orElse(""));
    draft.warn(
        from(used, Origin.COORDINATES).size(),
        "link",
        "without a delay given one from coordinates (great circle at 2/3 of the speed of light)"
            + coordinates.doubtAboutDegrees().map("; "::concat).orElse(""));
    draft.warn(
        from(used, Origin.DEFAULT).size(),
        "link",
        "without a delay given default_delay_ms (%s ms), as %s"
            .formatted(Numbers.text(defaultDelayUs() / 1000.0), coordinates.whyNoCircle()));
  }

  private static List<Timed> from(List<Timed> links, Origin origin) {
    return links.stream().filter(link -> link.origin() == origin).toList();
  }
}
