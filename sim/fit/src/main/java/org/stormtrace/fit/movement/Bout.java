package org.stormtrace.fit.movement;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;
import org.stormtrace.world.measured.LandingSites;

/**
 * The steps from {@code fromS} to {@code toS} of a round, all of one activity.
 *
 * <p>With the default settings, a player who stays within 5.4 m for 12 s is standing, and a player
 * who gains ground at 2.7 m/s over 7 s is travelling. All other time is looting.
 *
 * @param next what followed; null if the round ended or broke off, so that the bout was longer
 */
record Bout(LandedRound round, int fromS, int toS, Activity activity, @Nullable Activity next) {
  enum Activity {
    LOOT,
    TRAVEL,
    STAND
  }

  static final int WINDOW_S = 7;
  static final int MIN_STAND_S = 12;

  /** Standing keeps within a square of this side, in seconds at the fastest walk. */
  private static final double STAND_BOX_S = 0.6;

  private static final int MIN_TRAVEL_S = 3;
  private static final int MAX_GAP_S = 3;

  /** The least net speed of travel over a step's window, as a share of the fastest walk. */
  private static final double TRAVEL_SHARE = 0.3;

  int seconds() {
    return toS - fromS;
  }

  boolean beginsIn(LandingSites landing) {
    int second = fromS;
    while (!round.onGround(second)) {
      second--;
    }
    return LandingSites.townAt(landing.sites(), round.xM(second), round.yM(second)).isPresent();
  }

  /** Whether both ends of the step that starts at a second were seen. */
  boolean hasStep(int second) {
    return round.onGround(second) && round.onGround(second + 1);
  }

  int stepXPx(int second) {
    return round.xPx(second + 1) - round.xPx(second);
  }

  int stepYPx(int second) {
    return round.yPx(second + 1) - round.yPx(second);
  }

  /** Cuts a round's time on the ground into bouts. */
  static List<Bout> of(LandedRound round, double maxWalkMPerS) {
    int[] seen =
        IntStream.range(round.landS() + 1, round.seconds()).filter(round::onGround).toArray();
    List<Bout> bouts = new ArrayList<>();
    int first = 0;
    for (int i = 1; i <= seen.length; i++) {
      if (i == seen.length
          || seen[i] - seen[i - 1] > MAX_GAP_S + 1
          || round.distanceM(seen[i - 1], seen[i]) > 2 * maxWalkMPerS * (seen[i] - seen[i - 1])) {
        if (seen[i - 1] - seen[first] >= WINDOW_S) {
          cut(round, seen[first], label(round, seen[first], seen[i - 1], maxWalkMPerS), bouts);
        }
        first = i;
      }
    }
    return bouts;
  }

  private static Activity[] label(LandedRound round, int fromS, int toS, double maxWalkMPerS) {
    // For each second, the last one up to it that was seen.
    int[] known = new int[toS - fromS + 1];
    for (int i = 0; i < known.length; i++) {
      known[i] = round.onGround(fromS + i) ? fromS + i : known[i - 1];
    }
    Activity[] labels = new Activity[toS - fromS];
    Arrays.fill(labels, Activity.LOOT);
    markTravel(round, known, TRAVEL_SHARE * maxWalkMPerS, labels);
    markStands(round, known, STAND_BOX_S * maxWalkMPerS, labels);
    return labels;
  }

  private static void markTravel(
      LandedRound round, int[] known, double minMPerS, Activity[] labels) {
    int start = 0;
    for (int i = 0; i <= labels.length; i++) {
      int window = Math.max(0, Math.min(labels.length - WINDOW_S, i - WINDOW_S / 2));
      int before = known[window];
      int after = known[window + WINDOW_S];
      if (i == labels.length || round.distanceM(before, after) < minMPerS * (after - before)) {
        if (i - start >= MIN_TRAVEL_S) {
          Arrays.fill(labels, start, i, Activity.TRAVEL);
        }
        start = i + 1;
      }
    }
  }

  private static void markStands(LandedRound round, int[] known, double boxM, Activity[] labels) {
    int start = 0;
    while (start < labels.length) {
      Envelope box = new Envelope();
      int end = start;
      for (int i = start; i < known.length; i++) {
        box.expandToInclude(round.xM(known[i]), round.yM(known[i]));
        if (box.maxExtent() > boxM) {
          break;
        }
        end = i;
      }
      if (end - start >= MIN_STAND_S) {
        Arrays.fill(labels, start, end, Activity.STAND);
        start = end;
      } else {
        start++;
      }
    }
  }

  private static void cut(LandedRound round, int fromS, Activity[] labels, List<Bout> bouts) {
    int start = 0;
    for (int i = 1; i <= labels.length; i++) {
      if (i == labels.length || labels[i] != labels[start]) {
        Activity next = i == labels.length ? null : labels[i];
        bouts.add(new Bout(round, fromS + start, fromS + i, labels[start], next));
        start = i;
      }
    }
  }
}
