package org.stormtrace.study.scheme;

import java.util.List;
import org.stormtrace.study.NearbyUpdates;
import org.stormtrace.study.Transit;
import org.stormtrace.study.area.UpdateSize;
import org.stormtrace.study.cost.Share;

/**
 * A scheme that takes nearby players' updates out of the views, and sends them by cells of a grid.
 * The rest of each view goes as in multicast.
 */
interface AreaScheme extends BuiltInScheme {
  /**
   * A cell with players in it, in one second.
   *
   * @param groupByTick the members, and those who have left within the leave delay; nobody if the
   *     cell's updates are not sent
   */
  record OccupiedCell(List<Integer> players, List<Transit.Group> groupByTick) {}

  /** Counts the updates alone, of which each living player has {@code ofPlayer}. */
  Delivery updates(Context match, TickFrames ofPlayer);

  /** Sends the frames of those updates for one second. */
  void sendUpdates(int second, List<OccupiedCell> cells, TickFrames ofPlayer, Transit transit);

  NearbyUpdates.Carrier carrier();

  /** The engine has refused a match whose tick rate is needed and not known. */
  private TickFrames frames(Context match, long updateBytesPerS) {
    return new TickFrames(
        updateBytesPerS,
        StudySettings.of(match).interest().updatesPerS(match.tickHz()).orElseThrow());
  }

  @Override
  default Delivery start(Context match) {
    long updateBytesPerS = UpdateSize.bytesPerS(match, StudySettings.of(match).interest());
    if (updateBytesPerS == 0) {
      return new Multicast().start(match);
    }
    Delivery updates = updates(match, frames(match, updateBytesPerS));
    Delivery rest =
        new ViewGroups(match, Share.of(StudySettings.of(match).interest().nearbyShare()));
    return (second, links) -> {
      updates.sendViews(second, links);
      rest.sendViews(second, links);
    };
  }

  @Override
  default Dispatch dispatch(Context match, Transit transit) {
    long updateBytesPerS = UpdateSize.bytesPerS(match, StudySettings.of(match).interest());
    return updateBytesPerS == 0
        ? new Multicast().dispatch(match, transit)
        : new AreaPackets(this, match, transit, frames(match, updateBytesPerS));
  }
}
