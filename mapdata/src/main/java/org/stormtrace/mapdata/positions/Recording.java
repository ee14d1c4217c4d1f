package org.stormtrace.mapdata.positions;

import java.util.List;
import java.util.Optional;

/**
 * One match as its file has it.
 *
 * @param name the file, and the match within it
 * @param ids the names by which other tables may call the match; the last is empty if its own table
 *     gives it none
 * @param trails each in time order
 * @param clockIsSet whether time 0 is meant to be when the doors open
 * @param tellsDeaths whether every elimination is listed; if not, a trail's end is one
 * @param tellsRides whether every ride in a vehicle is listed; if not, the speed tells
 * @param finished whether the file says that the match ended
 */
record Recording(
    String name,
    List<String> ids,
    Optional<PubgMap> map,
    List<Trail> trails,
    boolean clockIsSet,
    boolean tellsDeaths,
    boolean tellsRides,
    boolean finished,
    MatchEvents events,
    List<String> warnings) {
  double firstS() {
    return trails.stream().mapToDouble(trail -> trail.fixes.get(0).timeS()).min().orElseThrow();
  }

  double lastS() {
    return trails.stream().mapToDouble(trail -> trail.last().timeS()).max().orElseThrow();
  }
}
