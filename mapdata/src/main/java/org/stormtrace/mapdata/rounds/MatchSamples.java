package org.stormtrace.mapdata.rounds;

import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;
import org.stormtrace.mapdata.positions.Fix;
import org.stormtrace.mapdata.positions.PlayerMode;
import org.stormtrace.mapdata.settings.HeatmapSettings;

/**
 * A player's positions as the samples of a round. Whole matches have millions, so they are kept as
 * columns. Immutable.
 */
final class MatchSamples extends AbstractList<Round.Sample> implements RandomAccess {
  private final int[] timeS;
  private final float[] xPx;
  private final float[] yPx;
  private final boolean[] trusted;

  MatchSamples(List<Fix> fixes, HeatmapSettings settings) {
    timeS = new int[fixes.size()];
    xPx = new float[timeS.length];
    yPx = new float[timeS.length];
    trusted = new boolean[timeS.length];
    for (int i = 0; i < timeS.length; i++) {
      Fix fix = fixes.get(i);
      // Times near a half would round now up and now down, so a step's own length decides.
      long byStep = i == 0 ? 0 : timeS[i - 1] + Math.round(fix.timeS() - fixes.get(i - 1).timeS());
      timeS[i] =
          (int) (i > 0 && Math.abs(byStep - fix.timeS()) < 1 ? byStep : Math.round(fix.timeS()));
      xPx[i] = (float) settings.pixels(fix.xM());
      yPx[i] = (float) settings.pixels(fix.yM());
      trusted[i] = fix.doing() != PlayerMode.GROUND || reachM(fix) <= settings.widthM();
    }
  }

  /** The least width of a map that holds the position; infinite if it is west or north of any. */
  static double reachM(Fix fix) {
    return Math.min(fix.xM(), fix.yM()) < 0
        ? Double.POSITIVE_INFINITY
        : Math.max(fix.xM(), fix.yM());
  }

  @Override
  public Round.Sample get(int i) {
    int unread = Round.UNREAD;
    return new Round.Sample(timeS[i], xPx[i], yPx[i], trusted[i], unread, unread, unread, unread);
  }

  @Override
  public int size() {
    return timeS.length;
  }
}
