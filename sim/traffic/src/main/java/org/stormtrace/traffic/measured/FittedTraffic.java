package org.stormtrace.traffic.measured;

import org.stormtrace.base.random.Seeds;
import org.stormtrace.traffic.Activity;
import org.stormtrace.traffic.State;
import org.stormtrace.traffic.TrafficModel;
import org.stormtrace.traffic.paper.TrafficSettings;
import org.stormtrace.world.MatchRecord;

/**
 * Draws a match's streams from figures that were fitted to a capture.
 *
 * @param encounterS how long an encounter lasts before an elimination
 */
public record FittedTraffic(MeasuredTraffic fitted, int encounterS) implements TrafficModel {
  public static final String NAME = "measured";

  public FittedTraffic(MeasuredTraffic fitted, TrafficSettings settings) {
    this(fitted, settings.encounterS());
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public Run start(MatchRecord match, long seed) {
    ClientStreams clients = new ClientStreams(fitted, match, new Seeds(seed));
    ServerStreams server = new ServerStreams(fitted, match, encounterS, new Seeds(seed));
    return new Run() {
      @Override
      public void up(int player, int second, State state, Packets out) {
        clients.draw(player, second, state, out);
      }

      @Override
      public void down(int view, int second, Activity activity, Packets out) {
        server.draw(view, second, activity == Activity.ENCOUNTER, out);
      }

      @Override
      public int openingEndS() {
        return fitted.openingEndS();
      }
    };
  }
}
