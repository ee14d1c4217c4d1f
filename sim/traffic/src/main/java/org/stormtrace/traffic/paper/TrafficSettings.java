package org.stormtrace.traffic.paper;

import java.util.Optional;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.base.settings.About;
import org.stormtrace.base.settings.Check;
import org.stormtrace.traffic.PacketBatch;

/** The choice of traffic model, and the paper's: its Table I, two opening ramps, and anomalies. */
public record TrafficSettings(
    @About(
            "What makes the packets: {traffic.model}, or a plug-in's name. With null it is the"
                + " model's own. [ours]")
        Optional<String> model,
    @About("Payload of a living player's packets to the server. [paper]") Normal upPlayBytes,
    @About("Payload of a spectator's packets to the server. [paper]") Normal upSpectateBytes,
    @About("Packets a second to the server. [paper]") Normal upPacketsPerS,
    @About("Payload from the server, outside encounters. [paper]") Normal downNormalBytes,
    @About("Payload from the server during an encounter. [paper]") Normal downEncounterBytes,
    @About("Packets a second from the server. The deviation applies during anomalies only. [paper]")
        Normal downPacketsPerS,
    @About(
            "An encounter is this long, before an elimination, for killer and victim. [authors'"
                + " code]")
        int encounterS,
    @About(
            "The down rate starts here, and climbs linearly in time until this percentage of the"
                + " players is left. [paper]")
        double openingPacketsPerS,
    double rateRampPercentLeft,
    @About(
            "The down payload starts here [paper; the deviation is from the authors' code], and"
                + " falls linearly in time until less than this percentage is left. [authors'"
                + " code]")
        Normal openingBytes,
    double sizeRampPercentLeft,
    @About("Mean of the exponential gap between anomalies of the down rate. [paper]")
        double anomalyMeanGapS,
    @About("Length of an anomaly; 0 for none. [authors' code]") int anomalyS) {

  public static final TrafficSettings PAPER =
      new TrafficSettings(
          Optional.empty(),
          new Normal(43.9, 7.97),
          new Normal(19.4, 2.65),
          new Normal(35.9, 4.27),
          new Normal(81.57, 34.47),
          new Normal(267.65, 57.96),
          new Normal(19.7, 1.6),
          5,
          10,
          50,
          new Normal(550, 57.96),
          80,
          15,
          3);

  private static final int MAX_PACKETS_PER_S = 1000;

  /** A normal distribution, by mean and standard deviation. */
  public record Normal(double mean, double sd) {
    public Normal {
      Check.range("sd", sd, 0, 1000);
    }
  }

  public TrafficSettings {
    model = model.flatMap(Plugins::spelling);
    checkSize("up_play_bytes", upPlayBytes);
    checkSize("up_spectate_bytes", upSpectateBytes);
    checkSize("down_normal_bytes", downNormalBytes);
    checkSize("down_encounter_bytes", downEncounterBytes);
    checkSize("opening_bytes", openingBytes);
    Check.range("up_packets_per_s.mean", upPacketsPerS.mean(), 0, MAX_PACKETS_PER_S);
    Check.range("down_packets_per_s.mean", downPacketsPerS.mean(), 0, MAX_PACKETS_PER_S);
    Check.range("opening_packets_per_s", openingPacketsPerS, 0, MAX_PACKETS_PER_S);
    Check.range("encounter_s", encounterS, 0, 3600);
    Check.range("rate_ramp_percent_left", rateRampPercentLeft, 0, 100);
    Check.range("size_ramp_percent_left", sizeRampPercentLeft, 0, 100);
    Check.range("anomaly_mean_gap_s", anomalyMeanGapS, 0, 86_400);
    Check.range("anomaly_s", anomalyS, 0, 3600);
  }

  private static void checkSize(String key, Normal bytes) {
    Check.range(key + ".mean", bytes.mean(), 1, PacketBatch.MAX_PAYLOAD_BYTES);
  }
}
