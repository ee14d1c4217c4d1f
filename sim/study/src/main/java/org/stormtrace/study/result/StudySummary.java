package org.stormtrace.study.result;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import org.stormtrace.base.text.Names;

/**
 * What a study found over the matches of one scenario.
 *
 * @param schemes by name
 * @param meanGroupSize receivers of a view, over all seconds of all views
 * @param areaTickHz the rate at which the area schemes sent, if any did
 */
public record StudySummary(
    List<Source> matches,
    Map<String, SchemeSummary> schemes,
    Estimate meanGroupSize,
    Estimate largestGroupSize,
    OptionalInt areaTickHz) {
  /** A match that was studied. */
  public record Source(long seed, int match, int players, int durationS) {}

  /**
   * One scheme.
   *
   * @param figures by the name of each {@link Metric}
   * @param routerLinkBytes for each router of the network, the mean bytes both ways on its link
   *     towards the server
   */
  public record SchemeSummary(
      Map<String, Estimate> figures, List<BusyLink> busiestLinks, List<Long> routerLinkBytes) {
    public Estimate figure(Metric metric) {
      return Objects.requireNonNull(figures.get(Names.of(metric)));
    }
  }

  /** A link other than a client's, with its mean bytes both ways in a match. */
  public record BusyLink(String from, String to, long bytes) {}
}
