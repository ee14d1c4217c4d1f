package org.stormtrace.bundle;

import org.stormtrace.mapdata.MapPack;
import org.stormtrace.traffic.MatchTrace;

/** A match with the map that it was played on: all that a bundle holds. */
public interface Trace extends MatchTrace {
  MapPack mapPack();
}
