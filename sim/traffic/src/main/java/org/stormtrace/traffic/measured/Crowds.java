package org.stormtrace.traffic.measured;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Track;

/**
 * How many others are near each living player, at each second. Players are counted by cells of a
 * grid, so a crowd costs no more than as many players far apart.
 */
final class Crowds {
  /** Nearby is 5 by 5 cells without the corners, which has the area of a circle this wide. */
  private static final double RADIUS_CELLS = Math.sqrt(21 / Math.PI);

  private static final int MAX_CELLS = 1024;
  private static final int MARGIN = 2;

  private Crowds() {}

  /** By player, then by second up to but not including the player's last. */
  static short[][] count(MatchRecord match, double nearbyM) {
    double cellMm = 1000 * Math.max(nearbyM / RADIUS_CELLS, match.mapWidthM() / MAX_CELLS);
    int cells = (int) (1000 * match.mapWidthM() / cellMm) + 1;
    int width = cells + 2 * MARGIN;
    int[] grid = new int[width * width];
    short[][] nearby = new short[match.players()][];
    Arrays.setAll(nearby, player -> new short[match.tracks().get(player).lastSecond()]);
    int[] living = IntStream.range(0, nearby.length).toArray();
    int[] cellOf = new int[living.length];
    int alive = living.length;
    for (int second = 0; alive > 0; second++) {
      int before = alive;
      alive = 0;
      for (int i = 0; i < before; i++) {
        if (second < nearby[living[i]].length) {
          Track track = match.tracks().get(living[i]);
          int cell =
              cell(track.yMm(second) / cellMm, cells) * width
                  + cell(track.xMm(second) / cellMm, cells);
          grid[cell]++;
          cellOf[alive] = cell;
          living[alive++] = living[i];
        }
      }
      for (int i = 0; i < alive; i++) {
        nearby[living[i]][second] = (short) (around(grid, width, cellOf[i]) - 1);
      }
      for (int i = 0; i < alive; i++) {
        grid[cellOf[i]] = 0;
      }
    }
    return nearby;
  }

  // The bus may be off the map.
  private static int cell(double position, int cells) {
    return MARGIN + (int) Math.max(0, Math.min(cells - 1, position));
  }

  private static int around(int[] grid, int width, int cell) {
    int count = 0;
    for (int row = -MARGIN; row <= MARGIN; row++) {
      int at = cell + row * width;
      count += grid[at - 1] + grid[at] + grid[at + 1];
      count += Math.abs(row) < MARGIN ? grid[at - 2] + grid[at + 2] : 0;
    }
    return count;
  }
}
