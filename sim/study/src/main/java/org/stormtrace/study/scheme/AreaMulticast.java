package org.stormtrace.study.scheme;

import java.util.List;
import java.util.stream.IntStream;
import org.stormtrace.base.settings.Reads;
import org.stormtrace.network.queue.Picoseconds;
import org.stormtrace.study.Routes;
import org.stormtrace.study.delay.CellUpdates;
import org.stormtrace.study.delay.Transit;
import org.stormtrace.study.delay.Updates;

/** The server gathers a cell's updates in one packet a tick, and sends it to the cell's group. */
@Reads({"study.multicast", "study.join_delay_s", "study.shared_share", "study.interest"})
record AreaMulticast() implements AreaScheme {
  @Override
  public String name() {
    return "area-multicast";
  }

  @Override
  public String help() {
    return "Multicast, where nearby players' updates also go to a group for each map cell.";
  }

  @Override
  public Delivery updates(Context match, TickFrames ofPlayer) {
    return new CellGroups(match, Routes.SERVER_LINK, players -> ofPlayer.times(players).bytes());
  }

  /** The server ticks for all cells at once, from the start of each second. */
  @Override
  public void sendUpdates(
      int second, List<OccupiedCell> cells, TickFrames ofPlayer, Transit transit) {
    int[][] neighbours = transit.updates().neighbours();
    int ticks = ofPlayer.ticks();
    for (OccupiedCell cell : cells) {
      TickFrames frames = ofPlayer.times(cell.players().size());
      for (int tick : IntStream.range(0, ticks).toArray()) {
        long tickPs = second * Picoseconds.SECOND + tick * Picoseconds.SECOND / ticks;
        transit.at(tickPs, nowPs -> send(cell, frames, tick, nowPs, neighbours, transit));
      }
    }
  }

  /** If a cell's updates need several frames, its players are assigned to them round-robin. */
  private static void send(
      OccupiedCell cell,
      TickFrames frames,
      int tick,
      long nowPs,
      int[][] neighbours,
      Transit transit) {
    for (int frame = 0; frame < frames.perTick(); frame++) {
      CellUpdates updates = new CellUpdates(transit.recorder());
      for (int at = frame; at < cell.players().size(); at += frames.perTick()) {
        int player = cell.players().get(at);
        updates.add(transit.updates().take(player), neighbours[player]);
      }
      if (cell.tree() != null) {
        transit.send(cell.tree(), nowPs, frames.bytes(tick, frame), updates);
      }
    }
  }

  @Override
  public Updates.Carrier carrier() {
    return Updates.Carrier.CELLS;
  }
}
