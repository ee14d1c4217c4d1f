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
 * @param onIsletsShare the share of the heat that lies outside the outline of the tracks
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
    String rounds =
        "Rounds:  %s, with %s rows, of which %s were used\n"
            .formatted(counts.rounds(), counts.rows(), counts.used());
    String dropped =
        "Dropped: %s in flight, %s untrusted, %s repeated, %s jumps, %s off the island\n"
            .formatted(
                counts.flight(),
                counts.untrusted(),
                counts.repeated(),
                counts.jumps(),
                counts.offIsland());
    String missing =
        missingTraces.isEmpty()
            ? ""
            : "Missing: %s listed in the overview but not found, first %s\n"
                .formatted(missingTraces.size(), Names.quote(missingTraces.get(0)));
    String island = "Island:  " + Numbers.fixed(islandM2 / 1e6, 2) + " square km\n";
    return rounds + dropped + missing + island + "Points of interest: " + pointsOfInterest + "\n";
  }
}
