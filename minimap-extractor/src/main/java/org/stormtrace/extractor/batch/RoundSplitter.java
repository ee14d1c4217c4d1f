package org.stormtrace.extractor.batch;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.stats.Quantile;
import org.stormtrace.mapdata.rounds.Round;

/**
 * Cuts a video's readings into rounds. Speeds and distances here are in pixels of a 1500 px map.
 */
final class RoundSplitter {
  static final int MIN_READINGS = 5;

  /** Players run at 3.2 px/s and glide at about 12, and the bus flies at 34. */
  private static final double RUN_PX_PER_S = 4.5;

  private static final double FLIGHT_PX_PER_S = 7;
  private static final double BUS_PX_PER_S = 20;
  private static final double MAX_PX_PER_S = 40;
  private static final double SLACK_PX = 25;

  /** The wait between two rounds is always longer than this. */
  private static final int MIN_LOBBY_S = 5;

  /** With more players left than this, a lower count after a gap may belong to a new round. */
  private static final int EARLY_PLAYERS = 90;

  private static final int LOOK_S = 20;

  private final List<Reading> readings;
  private final double scale;
  private final int roundGapS;

  RoundSplitter(List<Reading> readings, int mapWidthPx, int roundGapS) {
    this.readings = readings;
    this.scale = 1500.0 / mapWidthPx;
    this.roundGapS = roundGapS;
  }

  /** The rounds, without those of only a few readings. */
  List<List<Reading>> rounds() {
    List<List<Reading>> rounds = new ArrayList<>();
    int start = 0;
    for (int at = 1; at <= readings.size(); at++) {
      if (at == readings.size() || startsRound(start, at)) {
        if (at - start >= MIN_READINGS) {
          rounds.add(withoutRisingCounts(readings.subList(start, at)));
        }
        start = at;
      }
    }
    return rounds;
  }

  /** Whether a step is too fast for any player, as when the view switches to another one. */
  boolean isJump(Reading from, Reading to) {
    return scale * from.distancePx(to) > MAX_PX_PER_S * (to.second() - from.second()) + SLACK_PX;
  }

  private boolean startsRound(int start, int at) {
    Reading last = readings.get(at - 1);
    Reading next = readings.get(at);
    int gapS = next.second() - last.second() - 1;
    if (gapS < MIN_LOBBY_S && gapS <= roundGapS && !isJump(last, next)) {
      return false;
    }
    int before = playersLeft(at - 1, -1, start - 1);
    int after = playersLeft(at, 1, readings.size());
    boolean counted = before != Round.UNREAD && after != Round.UNREAD;
    double speedBefore = speed(Math.max(start, at - 4), at - 1);
    boolean boardsBus =
        speedBefore < BUS_PX_PER_S
            && speed(at, Math.min(readings.size() - 1, at + 3)) > BUS_PX_PER_S;
    if (gapS > roundGapS || boardsBus || (counted && after > before)) {
      return true;
    }
    double reachPx =
        (speedBefore > FLIGHT_PX_PER_S ? MAX_PX_PER_S : RUN_PX_PER_S) * (gapS + 1) + SLACK_PX;
    boolean sameCount = counted && before < EARLY_PLAYERS && gapS < MIN_LOBBY_S;
    return !sameCount && scale * last.distancePx(next) > reachPx;
  }

  private double speed(int from, int to) {
    Reading first = readings.get(from);
    Reading last = readings.get(to);
    return scale * first.distancePx(last) / Math.max(1, last.second() - first.second());
  }

  /**
   * The median of the three nearest counts in one direction, so that one misreading does no harm.
   */
  private int playersLeft(int from, int step, int end) {
    int[] counts =
        IntStream.iterate(
                from,
                at ->
                    at != end
                        && Math.abs(readings.get(at).second() - readings.get(from).second())
                            <= LOOK_S,
                at -> at + step)
            .map(at -> readings.get(at).playersLeft())
            .filter(count -> count != Round.UNREAD)
            .limit(3)
            .toArray();
    return counts.length < 3
        ? Round.UNREAD
        : (int) Quantile.LOWER.median(IntStream.of(counts).asDoubleStream());
  }

  /** Players left never rises in a round: keeps the longest run of counts for which that holds. */
  private static List<Reading> withoutRisingCounts(List<Reading> round) {
    record Run(int at, int length, @Nullable Run before) {}
    NavigableMap<Integer, Run> longestEndingIn = new TreeMap<>();
    Run longest = null;
    for (int at = 0; at < round.size(); at++) {
      int count = round.get(at).playersLeft();
      if (count != Round.UNREAD) {
        Run before =
            longestEndingIn.tailMap(count, true).values().stream()
                .max(Comparator.comparingInt(Run::length))
                .orElse(null);
        Run run = new Run(at, before == null ? 1 : before.length() + 1, before);
        longestEndingIn.put(count, run);
        longest = longest == null || run.length() > longest.length() ? run : longest;
      }
    }
    List<Reading> kept = new ArrayList<>(round);
    kept.replaceAll(
        each -> new Reading(each.second(), each.xPx(), each.yPx(), each.score(), Round.UNREAD));
    for (Run run = longest; run != null; run = run.before()) {
      kept.set(run.at(), round.get(run.at()));
    }
    return kept;
  }
}
