package org.stormtrace.traffic.measured;

import org.stormtrace.base.Check;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.base.settings.Reads;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.traffic.Activity;
import org.stormtrace.traffic.State;
import org.stormtrace.traffic.TrafficModel;
import org.stormtrace.traffic.paper.TrafficSettings;
import org.stormtrace.world.MatchRecord;

/**
 * Draws a match's streams from figures that were fitted to a capture.
 *
 * @param settings of these, it reads those of the tick, the gap between copies, and encounters
 */
@Reads({"traffic.tick_hz", "traffic.keep_bytes_per", "traffic.fanout_gap_us"})
public record FittedTraffic(MeasuredTraffic fitted, TrafficSettings settings)
    implements TrafficModel {
  public static final String NAME = "measured";

  public FittedTraffic {
    double packetsPerSend = fitted.mostPacketsPerSend();
    Check.that(
        packetsPerSend
            <= Downstream.maxPacketsPerSend(ServerStreams.tickUs(fitted.down(), settings)),
        "traffic.tick_hz",
        "is too high for a model with "
            + Numbers.text(packetsPerSend)
            + " packets a send: a view has at most 2000 packets a second");
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public Run start(MatchRecord match, long seed) {
    ClientStreams clients = new ClientStreams(fitted, match, new Seeds(seed));
    ServerStreams server = new ServerStreams(fitted, settings, match, new Seeds(seed));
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

      @Override
      public int fanoutGapUs() {
        return settings.fanoutGapUs().orElse(fitted.down().fanoutGapUs());
      }
    };
  }
}
