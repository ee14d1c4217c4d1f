package org.stormtrace.study.cost;

import java.util.Arrays;

/** A message that is sent when a stay begins, and again at a fixed interval while it lasts. */
public final class Refreshes {
  private final int[] countByAgeS;

  public Refreshes(double intervalS, int durationS) {
    long intervalUs = Math.round(intervalS * 1e6);
    countByAgeS = new int[durationS];
    Arrays.setAll(
        countByAgeS, ageS -> (int) (within(ageS + 1, intervalUs) - within(ageS, intervalUs)));
  }

  private static long within(int seconds, long intervalUs) {
    return (seconds * 1_000_000L + intervalUs - 1) / intervalUs;
  }

  /** How many are sent in one second of a stay; its first second has the age 0. */
  public long due(int ageS) {
    return countByAgeS[ageS];
  }
}
