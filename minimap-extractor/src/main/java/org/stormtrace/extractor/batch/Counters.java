package org.stormtrace.extractor.batch;

import static org.stormtrace.mapdata.rounds.Round.UNREAD;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import org.stormtrace.extractor.hud.HudReading;

/** Within a round, players left never rise and kills never fall. */
final class Counters {
  private Counters() {}

  /** Keeps each counter's longest monotonic subsequence, and marks the other values as unread. */
  static List<PlacedSecond> withoutMisreadings(List<PlacedSecond> round) {
    int[] left = longestSeries(round, PlacedSecond::playersLeft, Comparator.naturalOrder());
    int[] kills = longestSeries(round, PlacedSecond::kills, Comparator.reverseOrder());
    List<PlacedSecond> cleaned = new ArrayList<>();
    for (int at = 0; at < round.size(); at++) {
      PlacedSecond read = round.get(at);
      HudReading kept = new HudReading(left[at], kills[at], read.phase());
      cleaned.add(new PlacedSecond(read.second(), read.xPx(), read.yPx(), read.score(), kept));
    }
    return cleaned;
  }

  /** The longest series of counts that never rises in the given order. */
  private static int[] longestSeries(
      List<PlacedSecond> round, ToIntFunction<PlacedSecond> counter, Comparator<Integer> order) {
    record Series(int at, int length, @Nullable Series before) {}
    NavigableMap<Integer, Series> longestEndingIn = new TreeMap<>(order);
    Series longest = null;
    for (int at = 0; at < round.size(); at++) {
      int count = counter.applyAsInt(round.get(at));
      if (count != UNREAD) {
        Series before =
            longestEndingIn.tailMap(count, true).values().stream()
                .max(Comparator.comparingInt(Series::length))
                .orElse(null);
        Series series = new Series(at, before == null ? 1 : before.length() + 1, before);
        longestEndingIn.put(count, series);
        longest = longest == null || series.length() > longest.length() ? series : longest;
      }
    }
    int[] kept = new int[round.size()];
    Arrays.fill(kept, UNREAD);
    for (Series series = longest; series != null; series = series.before()) {
      kept[series.at()] = counter.applyAsInt(round.get(series.at()));
    }
    return kept;
  }
}
