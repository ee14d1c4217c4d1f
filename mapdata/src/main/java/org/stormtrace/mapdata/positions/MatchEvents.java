package org.stormtrace.mapdata.positions;

import java.util.List;

/**
 * What is known of a match besides its positions.
 *
 * @param edges in time order; empty if the storm is not known
 * @param announcedS when the first eye was announced; NaN if that is not known
 */
public record MatchEvents(List<StormEdge> edges, double announcedS, List<Kill> kills) {
  static final MatchEvents NONE = new MatchEvents(List.of(), Double.NaN, List.of());

  /** The same events on a clock that starts at {@code zeroS} of this one. */
  MatchEvents since(double zeroS) {
    return new MatchEvents(
        edges.stream()
            .map(edge -> new StormEdge(edge.timeS() - zeroS, edge.xM(), edge.yM(), edge.radiusM()))
            .toList(),
        announcedS - zeroS,
        kills.stream().map(kill -> new Kill(kill.timeS() - zeroS, kill.distanceM())).toList());
  }
}
