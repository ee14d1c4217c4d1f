package org.stormtrace.extractor.batch;

import static org.stormtrace.mapdata.rounds.Round.UNREAD;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.stormtrace.base.stats.Quantile;
import org.stormtrace.extractor.hud.HudReading;

/**
 * Cuts a video's readings into rounds. Speeds and distances here are in pixels of a 1500 px map.
 *
 * <p>A gap in the positions ends a round only in these cases:
 *
 * <ul>
 *   <li>The number of players left has risen, or the phase is the jump again.
 *   <li>The player is on the bus again. After a gap of over 45 s, any flight counts.
 *   <li>The player is farther away than it could have travelled. That is 0.4% of the map a second,
 *       or more if it was driving or flying.
 *   <li>The gap is longer than {@code --round-gap}.
 * </ul>
 *
 * <p>Rounds of fewer than five positions are dropped.
 */
final class RoundSplitter {
  static final int MIN_READINGS = 5;

  /**
   * Fortnite's players run at 3.2 px/s and glide at about 12, and its bus flies at 34. In PUBG a
   * boat makes 4, a car up to 7, and the plane 25.
   */
  private static final double GROUND_PX_PER_S = 6;

  private static final double FLIGHT_PX_PER_S = 7;
  private static final double BUS_PX_PER_S = 20;
  private static final double MAX_PX_PER_S = 40;
  private static final double SLACK_PX = 25;

  /** The wait between two rounds is always longer than this. */
  private static final int MIN_LOBBY_S = 5;

  /** A gap this long may hold a whole lobby, so a flight after it is the start of a match. */
  private static final int LONG_GAP_S = 45;

  private static final int MAX_STRAYS = 2;

  /** No flight lasts longer, so the rest of a longer gap is spent on the ground. */
  private static final int MAX_FLIGHT_S = 90;

  /** With more players left than this, a lower count after a gap may belong to a new round. */
  private static final int EARLY_PLAYERS = 90;

  private static final int LOOK_S = 20;

  private final List<PlacedSecond> readings;
  private final double scale;
  private final int roundGapS;

  RoundSplitter(List<PlacedSecond> readings, int mapWidthPx, int roundGapS) {
    this.readings = withoutStrays(readings);
    this.scale = 1500.0 / mapWidthPx;
    this.roundGapS = roundGapS;
  }

  /** A position or two between long gaps may be false, and must not draw a round out. */
  private static List<PlacedSecond> withoutStrays(List<PlacedSecond> readings) {
    List<PlacedSecond> kept = new ArrayList<>();
    int start = 0;
    for (int at = 1; at <= readings.size(); at++) {
      if (at == readings.size() || gapS(readings.get(at - 1), readings.get(at)) > LONG_GAP_S) {
        kept.addAll(readings.subList(at - start > MAX_STRAYS ? start : at, at));
        start = at;
      }
    }
    return kept;
  }

  private static int gapS(PlacedSecond last, PlacedSecond next) {
    return next.second() - last.second() - 1;
  }

  /** The rounds, without those of only a few readings. */
  List<List<PlacedSecond>> rounds() {
    List<List<PlacedSecond>> rounds = new ArrayList<>();
    int start = 0;
    for (int at = 1; at <= readings.size(); at++) {
      if (at == readings.size() || startsRound(start, at)) {
        if (at - start >= MIN_READINGS) {
          rounds.add(Counters.withoutMisreadings(readings.subList(start, at)));
        }
        start = at;
      }
    }
    return rounds;
  }

  /**
   * Whether the step to a reading is too fast for any player, as when the view switches to another
   * one. A step that the one before or after it matches is a fast flight instead.
   */
  boolean isJump(List<PlacedSecond> series, int at) {
    PlacedSecond from = series.get(at - 1);
    PlacedSecond to = series.get(at);
    return scale * from.distancePx(to) > MAX_PX_PER_S * (to.second() - from.second()) + SLACK_PX
        && !keepsCourse(series, at - 1)
        && !keepsCourse(series, at);
  }

  /** Whether a reading lies where a steady flight between its neighbours puts it. */
  private boolean keepsCourse(List<PlacedSecond> series, int at) {
    if (at < 1 || at + 1 >= series.size()) {
      return false;
    }
    PlacedSecond before = series.get(at - 1);
    PlacedSecond middle = series.get(at);
    PlacedSecond after = series.get(at + 1);
    double share =
        (double) (middle.second() - before.second()) / (after.second() - before.second());
    double offPx =
        StrictMath.hypot(
            before.xPx() + share * (after.xPx() - before.xPx()) - middle.xPx(),
            before.yPx() + share * (after.yPx() - before.yPx()) - middle.yPx());
    return after.second() - before.second() <= MIN_LOBBY_S && scale * offPx <= SLACK_PX / 4;
  }

  private boolean startsRound(int start, int at) {
    PlacedSecond last = readings.get(at - 1);
    PlacedSecond next = readings.get(at);
    int gapS = gapS(last, next);
    if (gapS > roundGapS) {
      return true;
    }
    if (gapS < MIN_LOBBY_S && !isJump(readings, at)) {
      return false;
    }
    Change left = change(start, at, PlacedSecond::playersLeft);
    double speedBefore = speed(Math.max(start, at - 4), at - 1);
    if ((left.isRead() && left.after() > left.before())
        || jumpsAgain(change(start, at, PlacedSecond::phase), gapS)
        || fliesAgain(at, speedBefore, gapS)) {
      return true;
    }
    boolean watchesAnother = left.isRead() && left.before() < EARLY_PLAYERS && gapS < MIN_LOBBY_S;
    return !watchesAnother && scale * last.distancePx(next) > reachPx(speedBefore, gapS);
  }

  private static boolean jumpsAgain(Change phase, int gapS) {
    return phase.after() == HudReading.JUMP_PHASE
        && (phase.before() > HudReading.JUMP_PHASE || gapS > MAX_FLIGHT_S);
  }

  /** Whether the player is on the bus again, or after a long gap in the air again. */
  private boolean fliesAgain(int at, double speedBefore, int gapS) {
    boolean longGap = gapS > LONG_GAP_S;
    double limit = longGap ? FLIGHT_PX_PER_S : BUS_PX_PER_S;
    if (speedBefore >= limit && gapS <= MAX_FLIGHT_S) {
      return false;
    }
    // A dive covers little ground, so the flight may show only some seconds later.
    int lastFrom = longGap ? Math.min(readings.size() - 1, at + LOOK_S) : at;
    return IntStream.rangeClosed(at, lastFrom)
        .anyMatch(from -> speed(from, Math.min(readings.size() - 1, from + 3)) > limit);
  }

  /** How far a player can have gone in a gap, who went into it at some speed. */
  private static double reachPx(double speedBefore, int gapS) {
    boolean flies = speedBefore > FLIGHT_PX_PER_S;
    int flightS = flies ? Math.min(MAX_FLIGHT_S, gapS + 1) : 0;
    double groundPxPerS = flies ? GROUND_PX_PER_S : Math.max(GROUND_PX_PER_S, 1.2 * speedBefore);
    return Math.max(MAX_PX_PER_S, speedBefore) * flightS
        + groundPxPerS * (gapS + 1 - flightS)
        + SLACK_PX;
  }

  private double speed(int from, int to) {
    PlacedSecond first = readings.get(from);
    PlacedSecond last = readings.get(to);
    return scale * first.distancePx(last) / Math.max(1, last.second() - first.second());
  }

  /** A value of the HUD on the two sides of a gap. */
  private record Change(int before, int after) {
    boolean isRead() {
      return before != UNREAD && after != UNREAD;
    }
  }

  private Change change(int start, int at, ToIntFunction<PlacedSecond> value) {
    return new Change(
        nearest(at - 1, -1, start - 1, value), nearest(at, 1, readings.size(), value));
  }

  /**
   * The median of the three nearest values in one direction, so that one misreading does no harm.
   */
  private int nearest(int from, int step, int end, ToIntFunction<PlacedSecond> value) {
    int[] values =
        IntStream.iterate(
                from,
                at ->
                    at != end
                        && Math.abs(readings.get(at).second() - readings.get(from).second())
                            <= LOOK_S,
                at -> at + step)
            .map(at -> value.applyAsInt(readings.get(at)))
            .filter(read -> read != UNREAD)
            .limit(3)
            .toArray();
    return values.length < 3
        ? UNREAD
        : (int) Quantile.LOWER.median(IntStream.of(values).asDoubleStream());
  }
}
