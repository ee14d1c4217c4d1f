package org.stormtrace.study.area;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Track;

/** Finds the players who need each other's updates. */
public final class Neighbours {
  private Neighbours() {}

  /** By player: the other living ones within the radius, in ascending order. The dead have none. */
  public static int[][] in(MatchRecord match, int second, InterestSettings settings) {
    List<Track> tracks = match.tracks();
    int[] living =
        IntStream.range(0, tracks.size())
            .filter(at -> second < tracks.get(at).lastSecond())
            .toArray();
    long[] xMm = IntStream.of(living).mapToLong(at -> tracks.get(at).xMm(second)).toArray();
    long[] yMm = IntStream.of(living).mapToLong(at -> tracks.get(at).yMm(second)).toArray();
    long radiusMm = settings.radiusMm();
    int[][] neighbours = new int[tracks.size()][0];
    int[] found = new int[living.length];
    for (int a = 0; a < living.length; a++) {
      int count = 0;
      for (int b = 0; b < living.length; b++) {
        long acrossMm = xMm[a] - xMm[b];
        long downMm = yMm[a] - yMm[b];
        if (a != b && acrossMm * acrossMm + downMm * downMm <= radiusMm * radiusMm) {
          found[count++] = living[b];
        }
      }
      neighbours[living[a]] = Arrays.copyOf(found, count);
    }
    return neighbours;
  }
}
