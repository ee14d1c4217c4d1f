package org.stormtrace.traffic.measured;

import org.stormtrace.base.random.Seeds;
import org.stormtrace.traffic.Activity;
import org.stormtrace.traffic.State;
import org.stormtrace.traffic.TrafficModel;
import org.stormtrace.traffic.engine.SecondOfPackets;
import org.stormtrace.world.MatchRecord;

/** Draws a match's streams from a {@link MeasuredTraffic}. */
public final class FittedTraffic implements TrafficModel {
  private final ClientStreams clients;
  private final ServerStreams server;
  private final int openingEndS;

  public FittedTraffic(MeasuredTraffic model, MatchRecord match, int encounterS, Seeds seeds) {
    this.clients = new ClientStreams(model, match, seeds);
    this.server = new ServerStreams(model, match, encounterS, seeds);
    this.openingEndS = model.openingEndS();
  }

  @Override
  public void up(int player, int second, State state, SecondOfPackets out) {
    clients.draw(player, second, state, out);
  }

  @Override
  public void down(int view, int second, Activity activity, SecondOfPackets out) {
    server.draw(view, second, activity == Activity.ENCOUNTER, out);
  }

  @Override
  public int openingEndS() {
    return openingEndS;
  }
}
