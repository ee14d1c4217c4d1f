package org.stormtrace.study.scheme;

import org.stormtrace.study.Routes;

/** The server gathers a cell's updates in one packet a tick, and sends it to the cell's group. */
record AreaMulticast(StudySettings settings) implements AreaScheme {
  @Override
  public String name() {
    return "area-multicast";
  }

  @Override
  public String help() {
    return "Multicast, where nearby players' updates also go to a group for each map cell.";
  }

  @Override
  public Delivery updates(Context match, long updateBytesPerS) {
    return new CellGroups(
        match, settings, Routes.SERVER_LINK, players -> frameBytes(players * updateBytesPerS));
  }
}
