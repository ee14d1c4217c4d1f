package org.stormtrace.fit.movement;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.stormtrace.mapdata.rounds.Round;

/**
 * The players left at each second of a round, without misread digits.
 *
 * @param left from second 0 to the last believable reading; it never rises
 */
public record SurvivorCounts(List<Integer> left, boolean solo) {
  private static final int MIN_READINGS = 20;
  private static final int MAX_PLAYERS = 10_000;

  /** A fall may be this share of the count, or a few players, and more for each second unread. */
  private static final double MAX_FALL_SHARE = 0.06;

  private static final int MAX_FALL = 3;

  /** How many readings in a row may be wrong. */
  private static final int MAX_SKIPPED = 200;

  /**
   * The counts of each whole match, and of each round from a video that shows them. Whole matches
   * are scaled to the one with most players.
   */
  public static List<SurvivorCounts> allOf(List<Round> rounds) {
    int lobby =
        rounds.stream()
            .flatMap(round -> round.whole().stream())
            .flatMap(whole -> whole.playersLeft().stream().limit(1))
            .reduce(0, Math::max);
    return rounds.stream()
        .flatMap(round -> (round.whole().isEmpty() ? of(round) : scaled(round, lobby)).stream())
        .toList();
  }

  private static Optional<SurvivorCounts> scaled(Round round, int lobby) {
    List<Integer> left = round.whole().orElseThrow().playersLeft();
    List<Integer> scaled =
        left.stream().map(count -> Math.round((float) count * lobby / left.get(0))).toList();
    return left.isEmpty()
        ? Optional.empty()
        : Optional.of(new SurvivorCounts(scaled, round.groupSize() <= 1));
  }

  /** Keeps the longest chain of readings that never rises and never plunges. */
  public static Optional<SurvivorCounts> of(Round round) {
    int seconds = LandedRound.seconds(round);
    List<Round.Sample> read =
        round.samples().stream()
            .filter(row -> row.timeS() >= 0 && row.timeS() < seconds)
            .filter(row -> row.place() >= 1 && row.place() <= MAX_PLAYERS)
            .toList();
    int[] lengths = new int[read.size()];
    int[] before = new int[read.size()];
    int last = 0;
    for (int i = 0; i < lengths.length; i++) {
      lengths[i] = 1;
      before[i] = -1;
      for (int j = i - 1; j >= Math.max(0, i - MAX_SKIPPED); j--) {
        if (lengths[j] >= lengths[i] && follows(read.get(j), read.get(i))) {
          lengths[i] = lengths[j] + 1;
          before[i] = j;
        }
      }
      last = lengths[i] > lengths[last] ? i : last;
    }
    if (read.isEmpty() || lengths[last] < Math.max(MIN_READINGS, read.size() / 2)) {
      return Optional.empty();
    }
    Integer[] left = new Integer[read.get(last).timeS() + 1];
    int untilS = left.length;
    for (int i = last; i >= 0; i = before[i]) {
      int fromS = before[i] < 0 ? 0 : read.get(i).timeS();
      Arrays.fill(left, fromS, untilS, read.get(i).place());
      untilS = fromS;
    }
    List<Integer> counts = new ArrayList<>(Arrays.asList(left));
    // The elimination that ends a round is rarely on screen, and late in a match it is one of few.
    int lastCount = left[left.length - 1];
    if (round.won() != Round.UNREAD && lastCount > 1 && left.length + MAX_FALL >= seconds) {
      counts.add(lastCount - 1);
    }
    return Optional.of(new SurvivorCounts(List.copyOf(counts), round.groupSize() == 1));
  }

  /** The players who start a match. Most recordings begin with a few of them gone. */
  public static int lobby(List<SurvivorCounts> rounds) {
    CensoredSample starts = new CensoredSample();
    rounds.forEach(round -> starts.add(round.left().get(0)));
    return (int) starts.quantile(0.9);
  }

  private static boolean follows(Round.Sample earlier, Round.Sample later) {
    int fall = earlier.place() - later.place();
    double allowed = MAX_FALL_SHARE + 0.005 * (later.timeS() - earlier.timeS());
    return fall >= 0 && fall <= MAX_FALL + allowed * earlier.place();
  }
}
