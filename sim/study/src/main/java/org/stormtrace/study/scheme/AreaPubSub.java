package org.stormtrace.study.scheme;

import java.util.List;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.base.settings.Reads;
import org.stormtrace.study.NearbyUpdates;
import org.stormtrace.study.Receipt;
import org.stormtrace.study.Routes;
import org.stormtrace.study.Transit;
import org.stormtrace.study.View;

/**
 * Publish and subscribe, after G-COPSS. Each player sends its own updates to a rendezvous router,
 * which passes each down its cell's tree, and to the server. That router is the server's own, where
 * all routes meet. The server no longer checks an update before others see it.
 */
@Reads({"study.multicast", "study.join_delay_s", "study.shared_share", "study.interest"})
record AreaPubSub() implements AreaScheme {
  @Override
  public String name() {
    return "area-pubsub";
  }

  @Override
  public String help() {
    return "Players publish their updates to map cells, which gives up the server's authority.";
  }

  @Override
  public Delivery updates(Context match, TickFrames ofPlayer) {
    long publishedBytes = ofPlayer.bytes();
    CellGroups cells =
        new CellGroups(
            match, Routes.SERVER_LINK + 1, (part, players) -> players * ofPlayer.bytesIn(part));
    return (second, links) -> {
      for (View view : second.views()) {
        if (second.index() < match.record().tracks().get(view.player()).lastSecond()) {
          links.fromClient(view.player(), publishedBytes);
        }
      }
      cells.sendViews(second, links);
    };
  }

  /** Clients do not share a clock, so each ticks at a random phase of its own. */
  @Override
  public void sendUpdates(
      int second, List<OccupiedCell> cells, TickFrames ofPlayer, Transit transit) {
    for (OccupiedCell cell : cells) {
      for (int player : cell.players()) {
        long phasePs =
            new Seeds(transit.seed())
                .child(player)
                .random()
                .nextLong(Transit.SECOND_PS / ofPlayer.ticks());
        publish(player, cell, second * Transit.SECOND_PS + phasePs, ofPlayer, transit);
      }
    }
  }

  /** An update that takes several frames counts by its last. */
  private static void publish(
      int player, OccupiedCell cell, long firstPs, TickFrames frames, Transit transit) {
    for (int tick = 0; tick < frames.ticks(); tick++) {
      long timePs = firstPs + tick * Transit.SECOND_PS / frames.ticks();
      Receipt update = transit.updates().publication(player, timePs);
      Transit.Group members = cell.groupByTick().get(tick);
      for (int frame = 0; frame < frames.perTick(); frame++) {
        boolean isLast = frame == frames.perTick() - 1;
        transit.publish(
            player, members, timePs, frames.bytes(tick, frame), isLast ? update : Receipt.NONE);
      }
    }
  }

  @Override
  public NearbyUpdates.Carrier carrier() {
    return NearbyUpdates.Carrier.SENDER;
  }

  @Override
  public boolean sendsFromRouters() {
    return true;
  }
}
