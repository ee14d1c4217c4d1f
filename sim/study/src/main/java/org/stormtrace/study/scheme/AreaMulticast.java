package org.stormtrace.study.scheme;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.stormtrace.base.settings.Reads;
import org.stormtrace.study.NearbyUpdates;
import org.stormtrace.study.Receipt;
import org.stormtrace.study.Routes;
import org.stormtrace.study.Transit;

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
    return new CellGroups(
        match, Routes.SERVER_LINK, (part, players) -> ofPlayer.times(players).bytesIn(part));
  }

  /** The server ticks for all cells at once, from the start of each second. */
  @Override
  public void sendUpdates(
      int second, List<OccupiedCell> cells, TickFrames ofPlayer, Transit transit) {
    NearbyUpdates updates = transit.updates();
    int ticks = ofPlayer.ticks();
    for (OccupiedCell cell : cells) {
      TickFrames frames = ofPlayer.times(cell.players().size());
      for (int tick : IntStream.range(0, ticks).toArray()) {
        long tickPs = second * Transit.SECOND_PS + tick * Transit.SECOND_PS / ticks;
        transit.at(tickPs, nowPs -> send(cell, frames, tick, nowPs, updates, transit));
      }
    }
  }

  /** If a cell's updates need several frames, its players are assigned to them round-robin. */
  private static void send(
      OccupiedCell cell,
      TickFrames frames,
      int tick,
      long nowPs,
      NearbyUpdates updates,
      Transit transit) {
    for (int frame = 0; frame < frames.perTick(); frame++) {
      List<Receipt> inputs = new ArrayList<>();
      for (int at = frame; at < cell.players().size(); at += frames.perTick()) {
        inputs.add(updates.inputs(cell.players().get(at)));
      }
      transit.send(
          cell.groupByTick().get(tick), nowPs, frames.bytes(tick, frame), Receipt.ofAll(inputs));
    }
  }

  @Override
  public NearbyUpdates.Carrier carrier() {
    return NearbyUpdates.Carrier.SERVER;
  }
}
