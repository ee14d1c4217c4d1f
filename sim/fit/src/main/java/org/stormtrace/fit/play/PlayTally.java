package org.stormtrace.fit.play;

import java.util.Arrays;
import java.util.List;
import org.stormtrace.mapdata.rounds.Round;
import org.stormtrace.mapdata.settings.HeatmapSettings;
import org.stormtrace.world.MatchRecord;

/**
 * Sums over real rounds or simulated matches: the players left, how killers move, and what winners
 * score. It keeps no track, so it can take any number. A figure without data is NaN.
 */
public final class PlayTally {
  /** The ends of the stretches around a kill, from its second. */
  public static final List<Integer> AROUND_KILL_S = List.of(-30, -20, -10, 0, 10, 20, 30);

  /** The players left are counted at the end of each of this many minutes. */
  public static final int MINUTES = 20;

  /** A pace is the distance covered in this time. */
  public static final int STRETCH_S = 10;

  /** By now everyone has landed. */
  public static final int ON_FOOT_S = 120;

  private static final int KILL_REACH_S = 30;
  private static final int FULL_MATCH = 100;

  /** A longer stretch holds a wrong position. It is 40 px of the built-in map's image. */
  private static final double MAX_STRETCH_M = 40 * HeatmapSettings.DEFAULTS.metresPerPx();

  /** As a share of the fastest walk. Beyond it, misread positions would outweigh the slow steps. */
  private static final double JOG_SHARE = 0.5;

  private final HeatmapSettings image;
  private final double maxStretchPx;
  private final int[][] playersLeft = new int[MINUTES][FULL_MATCH + 1];
  private final Mean usualPace = new Mean();
  private final List<Mean> killersPace = AROUND_KILL_S.stream().map(unused -> new Mean()).toList();
  private final Mean winnersKills = new Mean();
  private int matches;
  private int kills;

  /** Takes the image in whose pixels the real rounds are measured. */
  public PlayTally(HeatmapSettings image) {
    this.image = image;
    this.maxStretchPx = MAX_STRETCH_M / image.metresPerPx();
  }

  public void add(Round round) {
    add(PlayersLeft.of(round), List.of(ObservedPlayer.onFoot(round)));
  }

  public void add(MatchRecord match) {
    add(PlayersLeft.of(match), ObservedPlayer.allOf(match, image));
  }

  /** Adds a match, with those of its players that were seen. */
  public void add(PlayersLeft left, List<ObservedPlayer> players) {
    matches++;
    for (int minute = 1; minute <= MINUTES; minute++) {
      double count = left.at(60 * minute);
      if (!Double.isNaN(count)) {
        playersLeft[minute - 1][(int) Math.min(FULL_MATCH, count)]++;
      }
    }
    players.forEach(this::addPlayer);
  }

  private void addPlayer(ObservedPlayer player) {
    for (int second = ON_FOOT_S; second < player.seconds(); second++) {
      usualPace.add(pacePx(player, second));
    }
    for (int killS : player.killSeconds()) {
      if (killS - KILL_REACH_S >= ON_FOOT_S && killS + KILL_REACH_S < player.seconds()) {
        kills++;
        for (int stretch = 0; stretch < AROUND_KILL_S.size(); stretch++) {
          killersPace.get(stretch).add(pacePx(player, killS + AROUND_KILL_S.get(stretch)));
        }
      }
    }
    if (player.won() && player.kills() != Round.UNREAD) {
      winnersKills.add(player.kills());
    }
  }

  /** The distance covered in the 10 s up to a second; NaN where the player was not seen. */
  private double pacePx(ObservedPlayer player, int endS) {
    return Math.min(maxStretchPx, player.distancePx(endS - STRETCH_S, endS));
  }

  /** As {@link #pacePx} for any time, but capped at a jog. */
  public double stepPx(ObservedPlayer player, int endS, int lengthS) {
    return Math.min(
        lengthS * JOG_SHARE * image.maxWalkMPerS() / image.metresPerPx(),
        player.distancePx(endS - lengthS, endS));
  }

  /** The rounds and matches that were added. */
  public int matches() {
    return matches;
  }

  /** How many matches had 0, 1, ... 100 players left after a minute from 1 to {@link #MINUTES}. */
  public double[] playersLeft(int minute) {
    return Arrays.stream(playersLeft[minute - 1]).asDoubleStream().toArray();
  }

  /**
   * For each of {@link #AROUND_KILL_S}, the distance that killers cover in 10 s, as a share of what
   * all players usually do.
   */
  public double[] paceAroundKill() {
    return killersPace.stream().mapToDouble(pace -> pace.value() / usualPace.value()).toArray();
  }

  /** The kills that {@link #paceAroundKill} rests on: from 150 s on, and outlived by 30 s. */
  public int kills() {
    return kills;
  }

  /** The mean kills of a player whose team won. */
  public double winnersKills() {
    return winnersKills.value();
  }

  /** The players that {@link #winnersKills} rests on. */
  public long winners() {
    return winnersKills.count;
  }

  /** Passes over NaN. */
  private static final class Mean {
    private double sum;
    private long count;

    void add(double value) {
      if (!Double.isNaN(value)) {
        sum += value;
        count++;
      }
    }

    double value() {
      return sum / count;
    }
  }
}
