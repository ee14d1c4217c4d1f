package org.stormtrace.mapdata.heat;

import java.util.List;
import java.util.Optional;
import org.stormtrace.base.text.Names;
import org.stormtrace.base.text.Numbers;

/**
 * What a {@link Heatmap} wrote.
 *
 * @param missingTraces traces that an overview lists but that are not there
 * @param islandFrom {@code mask}, {@code tracks} for their outline, or {@code hull}
 * @param onIsletsShare of the heat, which the outline of the tracks leaves out
 */
public record HeatmapSummary(
    String name,
    String sha256,
    Heatmap.Counts counts,
    long islandM2,
    int pointsOfInterest,
    List<String> missingTraces,
    String islandFrom,
    double onIsletsShare) {
  /** Why a mask would give a better island; empty if the tracks give a fair one. */
  public Optional<String> doubt() {
    if (islandFrom.equals("hull")) {
      return Optional.of(
          "the tracks are too few to outline an island that a match can be played on, so all"
              + " between them, and toward the map's middle if need be, is taken as land");
    }
    return onIsletsShare > TrackIsland.MAX_LOST_SHARE
        ? Optional.of(
            Numbers.percent(onIsletsShare) + " of the heat is on islets too small to keep")
        : Optional.empty();
  }

  /** A few lines for a person. */
  public String text() {
    return "Rounds:  "
        + counts.rounds()
        + ", with "
        + counts.rows()
        + " rows, of which "
        + counts.used()
        + " were used\nDropped: "
        + counts.flight()
        + " in flight, "
        + counts.untrusted()
        + " untrusted, "
        + counts.repeated()
        + " repeated, "
        + counts.jumps()
        + " jumps, "
        + counts.offIsland()
        + " off the island\n"
        + (missingTraces.isEmpty()
            ? ""
            : "Missing: "
                + missingTraces.size()
                + " listed in the overview but not found, first "
                + Names.quote(missingTraces.get(0))
                + "\n")
        + "Island:  "
        + Numbers.fixed(islandM2 / 1e6, 2)
        + " square km\nPoints of interest: "
        + pointsOfInterest
        + "\n";
  }
}
