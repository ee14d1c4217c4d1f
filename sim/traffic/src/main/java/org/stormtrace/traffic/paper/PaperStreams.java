package org.stormtrace.traffic.paper;

import java.util.function.IntPredicate;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.traffic.Activity;
import org.stormtrace.traffic.State;
import org.stormtrace.traffic.TrafficModel;
import org.stormtrace.traffic.TrafficModel.Packets;
import org.stormtrace.traffic.engine.Resizer;
import org.stormtrace.traffic.engine.SecondOfPackets;
import org.stormtrace.traffic.paper.TrafficSettings.Normal;
import org.stormtrace.world.MatchRecord;

/**
 * The streams of one match under {@link PaperTraffic}.
 *
 * <p>Table I's standard deviation of the rate down, 1.6, holds only within anomalies, which fill a
 * sixth of the time. Any other second has 20 packets with a chance of 0.7, or else 19. Over all
 * seconds after the opening, the standard deviation is therefore sqrt(1.6² / 6 + 0.7 × 0.3 × 5 / 6)
 * = 0.78.
 *
 * <p>An encounter's sizes take precedence over those of the opening, which is our choice. Sizes are
 * rounded and clamped to 1 to 1,472 bytes.
 */
final class PaperStreams implements TrafficModel.Run {
  private final TrafficSettings settings;
  private final Normal steady;
  private final double openingPacketsPerS;
  private final Resizer resizer;
  private final int rateRampEndS;
  private final int sizeRampEndS;
  private final PacedStream[] up;
  private final PacedStream[] down;
  private final Anomalies[] anomalies;

  PaperStreams(TrafficSettings settings, MatchRecord match, Seeds seeds) {
    this.settings = settings;
    int players = match.players();
    double rateFactor = settings.rateFactor();
    Normal unscaled = settings.downPacketsPerS();
    this.steady = new Normal(settings.tickHz().orElse(unscaled.mean()), unscaled.sd() * rateFactor);
    this.openingPacketsPerS = settings.openingPacketsPerS() * rateFactor;
    this.resizer =
        new Resizer(
            settings.keepBytesPer().sizeFactor(rateFactor),
            bytes -> SecondOfPackets.fitting((int) (bytes + 0.5)),
            players);
    this.rateRampEndS =
        firstSecond(match, left -> 100.0 * left <= settings.rateRampPercentLeft() * players);
    this.sizeRampEndS =
        firstSecond(match, left -> 100.0 * left < settings.sizeRampPercentLeft() * players);
    this.up = new PacedStream[players];
    this.down = new PacedStream[players];
    this.anomalies = new Anomalies[players];
    for (int player = 0; player < players; player++) {
      Seeds own = seeds.child(player);
      up[player] = new PacedStream(own.child("up"));
      down[player] = new PacedStream(own.child("down"));
      anomalies[player] = new Anomalies(settings, rateRampEndS, own.child("anomalies").random());
    }
  }

  @Override
  public void up(int player, int second, State state, Packets out) {
    Normal bytes = state == State.PLAY ? settings.upPlayBytes() : settings.upSpectateBytes();
    up[player].emit(up[player].drawRate(settings.upPacketsPerS()), bytes.mean(), bytes.sd(), out);
  }

  @Override
  public void down(int view, int second, Activity activity, Packets out) {

    double rate = steady.mean();
    if (second < rateRampEndS) {
      rate = ramp(openingPacketsPerS, steady.mean(), second, rateRampEndS);
    } else if (anomalies[view].covers(second)) {
      rate = down[view].drawRate(steady);
    }
    Normal bytes =
        switch (activity) {
          case OPENING -> settings.openingBytes();
          case NORMAL -> settings.downNormalBytes();
          case ENCOUNTER -> settings.downEncounterBytes();
        };
    double meanBytes =
        activity == Activity.OPENING
            ? ramp(bytes.mean(), settings.downNormalBytes().mean(), second, sizeRampEndS)
            : bytes.mean();
    down[view].emit(rate, meanBytes, bytes.sd(), resizer.into(view, out));
  }

  @Override
  public int openingEndS() {
    return sizeRampEndS;
  }

  @Override
  public int fanoutGapUs() {
    return settings.fanoutGapUs().orElse(0);
  }

  /** The mean, over one second, of a line from time 0 to {@code endS}. */
  private static double ramp(double from, double to, int second, int endS) {
    return from + (to - from) * (second + 0.5) / endS;
  }

  private static int firstSecond(MatchRecord match, IntPredicate playersLeft) {
    int[] alive = match.aliveBySecond();
    int second = 0;
    while (second < match.durationS() && !playersLeft.test(alive[second])) {
      second++;
    }
    return second;
  }
}
