package org.stormtrace.mapdata.positions;

import java.util.List;

/** The circle outside which the storm is, at one time. */
public record StormEdge(double timeS, double xM, double yM, double radiusM) {
  /** The edge at any time, on straight lines between edges that are in time order. */
  public static StormEdge at(List<StormEdge> edges, double timeS) {
    int next = 0;
    while (next < edges.size() - 1 && edges.get(next).timeS < timeS) {
      next++;
    }
    StormEdge from = edges.get(Math.max(0, next - 1));
    StormEdge to = edges.get(next);
    double share = next == 0 ? 0 : Math.min(1, (timeS - from.timeS) / (to.timeS - from.timeS));
    return new StormEdge(
        timeS,
        from.xM + share * (to.xM - from.xM),
        from.yM + share * (to.yM - from.yM),
        from.radiusM + share * (to.radiusM - from.radiusM));
  }
}
