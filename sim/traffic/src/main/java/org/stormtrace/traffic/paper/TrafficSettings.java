package org.stormtrace.traffic.paper;

import java.util.Optional;
import java.util.OptionalInt;
import org.stormtrace.base.About;
import org.stormtrace.base.Check;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.base.settings.UnusedIf;
import org.stormtrace.traffic.PacketBatch;
import org.stormtrace.traffic.engine.MatchTraffic;

/** The choice of traffic model, and the paper's: its Table I, two opening ramps, and anomalies. */
public record TrafficSettings(
    @About(
            "What makes the packets: {traffic.model}, or a plug-in's name. With null it is the"
                + " model's own. [ours]")
        Optional<String> model,
    @About(
            "How often a second the server sends, from 1 to 1000. With null it is the model's own"
                + " rate. [ours]")
        Optional<Double> tickHz,
    @About(
            "What stays as it is under tick_hz: the payload bytes of a 'packet', or those of a"
                + " 'second'. [ours]")
        @UnusedIf("traffic.tick_hz=null")
        Per keepBytesPer,
    @About(
            "Time between the copies of one packet: the player's, then each spectator's. With null"
                + " it is the model's own, which is 0 in paper and 10 in measured. [ours]")
        OptionalInt fanoutGapUs,
    @About("Payload of a living player's packets to the server. [paper]") Normal upPlayBytes,
    @About("Payload of a spectator's packets to the server. [paper]") Normal upSpectateBytes,
    @About("Packets a second to the server. [paper]") Normal upPacketsPerS,
    @About("Payload from the server, outside encounters. [paper]") Normal downNormalBytes,
    @About("Payload from the server during an encounter. [paper]") Normal downEncounterBytes,
    @About("Packets a second from the server. The deviation applies during anomalies only. [paper]")
        @UnusedIf(value = "traffic.anomaly_s=0", part = "sd")
        Normal downPacketsPerS,
    @About(
            "An encounter is this long, before an elimination, for killer and victim. Under the"
                + " rule 'fights' it lasts as long as the fight instead. [authors' code]")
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
        @UnusedIf("traffic.anomaly_s=0")
        double anomalyMeanGapS,
    @About("Length of an anomaly; 0 for none. [authors' code]") int anomalyS) {

  public static final TrafficSettings PAPER =
      new TrafficSettings(
          Optional.empty(),
          Optional.empty(),
          Per.PACKET,
          OptionalInt.empty(),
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

  /** The amount whose bytes are kept when the tick changes. */
  public enum Per {
    PACKET,
    SECOND;

    /** What payloads are multiplied by when the server sends so many times as often. */
    public double sizeFactor(double rateFactor) {
      return this == SECOND ? 1 / rateFactor : 1;
    }
  }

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
    fanoutGapUs.ifPresent(
        gapUs -> Check.range("fanout_gap_us", gapUs, 0, MatchTraffic.MAX_FANOUT_GAP_US));
    tickHz.ifPresent(hz -> checkTick(hz, downPacketsPerS, openingPacketsPerS));
  }

  /** How many times as often the server of the paper's model sends under {@code tickHz}. */
  double rateFactor() {
    return tickHz.map(hz -> hz / downPacketsPerS.mean()).orElse(1.0);
  }

  private static void checkTick(double hz, Normal steady, double openingPacketsPerS) {
    Check.range("tick_hz", hz, 1, MAX_PACKETS_PER_S);
    Check.that(
        steady.mean() > 0, "tick_hz", "scales down_packets_per_s.mean, which must then be above 0");
    Check.that(
        Math.max(openingPacketsPerS, steady.sd()) * (hz / steady.mean()) <= MAX_PACKETS_PER_S,
        "tick_hz",
        "would scale opening_packets_per_s or down_packets_per_s.sd to more than "
            + MAX_PACKETS_PER_S);
  }

  private static void checkSize(String key, Normal bytes) {
    Check.range(key + ".mean", bytes.mean(), 1, PacketBatch.MAX_PAYLOAD_BYTES);
  }
}
