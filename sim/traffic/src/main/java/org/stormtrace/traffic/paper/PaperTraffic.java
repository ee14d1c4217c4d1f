package org.stormtrace.traffic.paper;

import org.stormtrace.base.random.Seeds;
import org.stormtrace.base.settings.Reads;
import org.stormtrace.traffic.TrafficModel;
import org.stormtrace.world.MatchRecord;

/** The traffic model of Moll et al. (2018). */
@Reads(
    value = "traffic",
    except = {"traffic.model", "traffic.encounter_s"})
public record PaperTraffic(TrafficSettings settings) implements TrafficModel {
  public static final String NAME = "paper";

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public Run start(MatchRecord match, long seed) {
    return new PaperStreams(settings, match, new Seeds(seed));
  }
}
