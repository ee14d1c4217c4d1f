package org.stormtrace.traffic.measured;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import org.stormtrace.base.Check;

/**
 * Traffic as fitted to a real capture.
 *
 * <p>This is the key {@code traffic} of a model file. Each record component is a key, written in
 * snake case. {@link Downstream} and {@link Upstream} explain the keys under {@code down} and
 * {@code up}. {@code opening} lists the stages that replace the levels in the first minutes, each
 * of which lasts until {@code until_s}.
 */
public record MeasuredTraffic(Link match, List<Stage> opening, Downstream down, Upstream up) {
  private static final int MAX_STAGES = 64;

  /**
   * How the match moves a view's activity. It is assumed: no data holds both positions and packets.
   *
   * @param nearbyShare the share of the slow variance that the count of players nearby explains
   * @param encounterSd how far an encounter raises activity, in standard deviations
   * @param flightSd the same for being on the bus or in the air
   */
  public record Link(double nearbyM, double nearbyShare, double encounterSd, double flightSd) {
    public static final Link ASSUMED = new Link(250, 0.5, 1.5, 0.5);

    public Link {
      Check.range("nearby_m", nearbyM, 1, 100_000);
      Check.range("nearby_share", nearbyShare, 0, 1);
      Check.range("encounter_sd", encounterSd, 0, 10);
      Check.range("flight_sd", flightSd, 0, 10);
    }
  }

  /** A stage of the opening: what the server sends, and how much longer clients' gaps are. */
  public record Stage(
      int untilS,
      double ticksPerSend,
      double packetsPerSend,
      Distribution bytes,
      double upGapFactor) {
    public static final double MAX_GAP_FACTOR = 4;

    public Stage {
      Check.range("until_s", untilS, 1, 86_400);
      Check.range("ticks_per_send", ticksPerSend, 1, Downstream.MAX_TICKS_PER_SEND);
      Check.range("up_gap_factor", upGapFactor, 1 / MAX_GAP_FACTOR, MAX_GAP_FACTOR);
    }
  }

  public MeasuredTraffic {
    opening = List.copyOf(opening);
    Check.that(opening.size() <= MAX_STAGES, "opening", "has more than " + MAX_STAGES + " stages");
    for (int i = 0; i < opening.size(); i++) {
      Stage stage = opening.get(i);
      String key = "opening." + i;
      Check.that(
          i == 0 || stage.untilS() > opening.get(i - 1).untilS(),
          key + ".until_s",
          "must be later than the stage before");
      Check.range(
          key + ".packets_per_send",
          stage.packetsPerSend(),
          1,
          Downstream.maxPacketsPerSend(down.tickUs()));
      down.lattice().check(key + ".bytes", stage.bytes());
    }
  }

  /** The first second that is no longer part of the opening. */
  public int openingEndS() {
    return opening.isEmpty() ? 0 : opening.get(opening.size() - 1).untilS();
  }

  /** The largest mean among the levels and the stages of the opening. */
  double mostPacketsPerSend() {
    return DoubleStream.concat(
            down.levels().stream().mapToDouble(Downstream.Level::packetsPerSend),
            opening.stream().mapToDouble(Stage::packetsPerSend))
        .max()
        .orElseThrow();
  }

  /** For each second of the opening, the number of its stage. */
  int[] stageBySecond() {
    int[] stages = new int[openingEndS()];
    for (int i = 1; i < opening.size(); i++) {
      Arrays.fill(stages, opening.get(i - 1).untilS(), opening.get(i).untilS(), i);
    }
    return stages;
  }
}
