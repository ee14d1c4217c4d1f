package org.stormtrace.analysis.fit.movement;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The steps from {@code fromS} to {@code toS} of a trail, all of one activity.
 *
 * @param next what followed; null if the trail ended or broke off, so that the bout was longer
 */
record Bout(Trail trail, int fromS, int toS, Activity activity, @Nullable Activity next) {
  enum Activity {
    LOOT,
    TRAVEL,
    STAND
  }

  static final int WINDOW_S = 7;
  static final int MIN_STAND_S = 8;
  private static final int MIN_TRAVEL_S = 3;
  private static final int MAX_GAP_S = 3;

  /**
   * Travel gains ground at this share of the fastest walk or more, over the window about a step.
   */
  private static final double TRAVEL_SHARE = 0.36;

  int seconds() {
    return toS - fromS;
  }

  /** Whether both ends of the step that starts at a second were seen. */
  boolean hasStep(int second) {
    return trail.onGround(second) && trail.onGround(second + 1);
  }

  int stepXPx(int second) {
    return trail.xPx(second + 1) - trail.xPx(second);
  }

  int stepYPx(int second) {
    return trail.yPx(second + 1) - trail.yPx(second);
  }

  /** Cuts a trail's time on the ground into bouts. */
  static List<Bout> of(Trail trail, double maxWalkMPerS) {
    int[] seen =
        IntStream.range(trail.landS() + 1, trail.seconds()).filter(trail::onGround).toArray();
    List<Bout> bouts = new ArrayList<>();
    int first = 0;
    for (int i = 1; i <= seen.length; i++) {
      if (i == seen.length
          || seen[i] - seen[i - 1] > MAX_GAP_S + 1
          || trail.distanceM(seen[i - 1], seen[i]) > 2 * maxWalkMPerS * (seen[i] - seen[i - 1])) {
        if (seen[i - 1] - seen[first] >= WINDOW_S) {
          cut(trail, seen[first], label(trail, seen[first], seen[i - 1], maxWalkMPerS), bouts);
        }
        first = i;
      }
    }
    return bouts;
  }

  private static Activity[] label(Trail trail, int fromS, int toS, double maxWalkMPerS) {
    // For each second, the last one up to it that was seen.
    int[] known = new int[toS - fromS + 1];
    for (int i = 0; i < known.length; i++) {
      known[i] = trail.onGround(fromS + i) ? fromS + i : known[i - 1];
    }
    Activity[] labels = new Activity[toS - fromS];
    Arrays.fill(labels, Activity.LOOT);
    markRuns(
        labels,
        Activity.TRAVEL,
        MIN_TRAVEL_S,
        i -> {
          int start = Math.max(0, Math.min(labels.length - WINDOW_S, i - WINDOW_S / 2));
          int before = known[start];
          int after = known[start + WINDOW_S];
          return trail.distanceM(before, after) >= TRAVEL_SHARE * maxWalkMPerS * (after - before);
        });
    markRuns(
        labels, Activity.STAND, MIN_STAND_S, i -> trail.distanceM(known[i], known[i + 1]) == 0);
    return labels;
  }

  private static void markRuns(Activity[] labels, Activity activity, int minS, IntPredicate holds) {
    int start = 0;
    for (int i = 0; i <= labels.length; i++) {
      if (i == labels.length || !holds.test(i)) {
        if (i - start >= minS) {
          Arrays.fill(labels, start, i, activity);
        }
        start = i + 1;
      }
    }
  }

  private static void cut(Trail trail, int fromS, Activity[] labels, List<Bout> bouts) {
    int start = 0;
    for (int i = 1; i <= labels.length; i++) {
      if (i == labels.length || labels[i] != labels[start]) {
        bouts.add(
            new Bout(
                trail,
                fromS + start,
                fromS + i,
                labels[start],
                i == labels.length ? null : labels[i]));
        start = i;
      }
    }
  }
}
