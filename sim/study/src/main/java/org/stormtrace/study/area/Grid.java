package org.stormtrace.study.area;

import java.util.ArrayList;
import java.util.List;
import org.stormtrace.world.Track;

/** Square cells from the map's top-left corner. They go on beyond its edges, as the bus does. */
public final class Grid {
  /** A cell, by its place from the west and from the north. */
  public record Cell(int column, int row) {
    // A record's own hash gives neighbouring columns the same values.
    @Override
    public int hashCode() {
      return 40_503 * column + row;
    }
  }

  private final long cellMm;
  private final long radiusMm;

  public Grid(InterestSettings settings) {
    cellMm = settings.cellMm();
    radiusMm = settings.radiusMm();
  }

  public Cell cellOf(Track player, int second) {
    return new Cell(index(player.xMm(second)), index(player.yMm(second)));
  }

  /** The cells with a point within the radius of a player. */
  public List<Cell> touchedBy(Track player, int second) {
    long xMm = player.xMm(second);
    long yMm = player.yMm(second);
    List<Cell> cells = new ArrayList<>();
    for (int column = index(xMm - radiusMm); column <= index(xMm + radiusMm); column++) {
      long acrossMm = gapMm(xMm, column);
      for (int row = index(yMm - radiusMm); row <= index(yMm + radiusMm); row++) {
        long downMm = gapMm(yMm, row);
        if (acrossMm * acrossMm + downMm * downMm <= radiusMm * radiusMm) {
          cells.add(new Cell(column, row));
        }
      }
    }
    return cells;
  }

  private int index(long atMm) {
    return (int) Math.floorDiv(atMm, cellMm);
  }

  /** Along one axis. A cell's far edge belongs to the next cell. */
  private long gapMm(long atMm, int index) {
    return Math.max(0, Math.max(index * cellMm - atMm, atMm - ((index + 1) * cellMm - 1)));
  }
}
