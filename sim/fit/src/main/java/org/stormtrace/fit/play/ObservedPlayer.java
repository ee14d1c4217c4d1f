package org.stormtrace.fit.play;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.stormtrace.mapdata.GameMap;
import org.stormtrace.mapdata.rounds.Round;
import org.stormtrace.mapdata.rounds.TraceMotion;
import org.stormtrace.mapdata.settings.HeatmapSettings;
import org.stormtrace.world.Elimination;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Standing;
import org.stormtrace.world.Track;

/**
 * One player's match as a video shows it: a track in whole pixels of the map's image, and the
 * seconds of its kills. Immutable.
 */
public final class ObservedPlayer {
  private static final int MIN_COUNTER_READINGS = 3;

  private final double[] xPx;
  private final double[] yPx;
  private final List<Integer> killSeconds;
  private final boolean won;
  private final int kills;

  private ObservedPlayer(
      double[] xPx, double[] yPx, List<Integer> killSeconds, boolean won, int kills) {
    this.xPx = xPx;
    this.yPx = yPx;
    this.killSeconds = List.copyOf(killSeconds);
    this.won = won;
    this.kills = kills;
  }

  /** Takes every position that was read, also those that the extractor did not trust. */
  public static ObservedPlayer of(Round round) {
    return new ObservedPlayer(
        BySecond.of(round, sample -> isSeen(sample) ? Math.rint(sample.xPx()) : Double.NaN),
        BySecond.of(round, sample -> isSeen(sample) ? Math.rint(sample.yPx()) : Double.NaN),
        risesByOne(BySecond.of(round, Round.Sample::kills)),
        round.won() == 1,
        round.kills());
  }

  /** As {@link #of}, but a player of a whole match is seen only while on foot. */
  public static ObservedPlayer onFoot(Round round) {
    ObservedPlayer player = of(round);
    if (round.whole().isEmpty()) {
      return player;
    }
    BitSet onFoot = new BitSet();
    List<TraceMotion> motions = round.whole().get().motions();
    for (int row = 0; row < motions.size(); row++) {
      Round.Sample sample = round.samples().get(row);
      onFoot.set(sample.timeS(), sample.trusted() && motions.get(row) == TraceMotion.GROUND);
    }
    return player.onlyAt(onFoot::get);
  }

  /** The same player, unseen at all other seconds. */
  public ObservedPlayer onlyAt(IntPredicate seconds) {
    double[] keptX = new double[xPx.length];
    double[] keptY = new double[xPx.length];
    Arrays.setAll(keptX, second -> seconds.test(second) ? xPx[second] : Double.NaN);
    Arrays.setAll(keptY, second -> seconds.test(second) ? yPx[second] : Double.NaN);
    return new ObservedPlayer(keptX, keptY, killSeconds, won, kills);
  }

  /** A match's players by number. Its map fills the grid of {@code image}, whatever its width. */
  public static List<ObservedPlayer> allOf(MatchRecord match, HeatmapSettings image) {
    List<List<Integer>> killSeconds =
        Stream.<List<Integer>>generate(ArrayList::new).limit(match.players()).toList();
    for (Elimination elimination : match.eliminations()) {
      if (elimination.cause() == Elimination.Cause.FIGHT) {
        killSeconds.get(elimination.killer()).add(elimination.timeS());
      }
    }
    double originPx = image.gridOriginPx();
    double pxPerM = GameMap.SQUARES_PER_SIDE * image.squarePx() / match.mapWidthM();
    List<ObservedPlayer> players = new ArrayList<>();
    for (Standing standing : match.standings()) {
      Track track = match.tracks().get(standing.player());
      double[] xPx = new double[track.lastSecond() + 1];
      double[] yPx = new double[xPx.length];
      Arrays.setAll(xPx, second -> Math.rint(originPx + pxPerM * track.xM(second)));
      Arrays.setAll(yPx, second -> Math.rint(originPx + pxPerM * track.yM(second)));
      List<Integer> killsS = killSeconds.get(standing.player());
      players.add(new ObservedPlayer(xPx, yPx, killsS, standing.place() == 1, standing.kills()));
    }
    return List.copyOf(players);
  }

  /** Without the kills that share a second, which a round's counter does not give either. */
  public ObservedPlayer withLoneKillsOnly() {
    List<Integer> lone =
        killSeconds.stream().filter(atS -> Collections.frequency(killSeconds, atS) == 1).toList();
    return new ObservedPlayer(xPx, yPx, lone, won, kills);
  }

  private static boolean isSeen(Round.Sample sample) {
    return sample.xPx() >= 0 && sample.yPx() >= 0;
  }

  // A larger rise is a misreading, or kills whose seconds were not seen.
  private static List<Integer> risesByOne(double[] counter) {
    List<Integer> seconds = new ArrayList<>();
    int highest = 0;
    for (int second = 0; second < counter.length; second++) {
      double smoothed = BySecond.smoothed(counter, second, MIN_COUNTER_READINGS);
      int shown = Double.isNaN(smoothed) ? 0 : (int) smoothed;
      if (second > 0 && shown - highest == 1) {
        seconds.add(second);
      }
      highest = Math.max(highest, shown);
    }
    return seconds;
  }

  /** The track's length; its seconds count from 0. */
  public int seconds() {
    return xPx.length;
  }

  /** NaN where the player was not seen. */
  public double xPx(int second) {
    return xPx[second];
  }

  /** NaN where the player was not seen. */
  public double yPx(int second) {
    return yPx[second];
  }

  /** In a straight line; NaN unless the player was seen at both seconds. */
  public double distancePx(int fromS, int toS) {
    double dx = xPx[toS] - xPx[fromS];
    double dy = yPx[toS] - yPx[fromS];
    return Math.sqrt(dx * dx + dy * dy);
  }

  /** In order. A real round's are where its counter rises by one, so some may be missing. */
  public List<Integer> killSeconds() {
    return killSeconds;
  }

  /** Whether the player's team won. */
  public boolean won() {
    return won;
  }

  /** All its kills; {@link Round#UNREAD} for a round whose overview does not give them. */
  public int kills() {
    return kills;
  }
}
