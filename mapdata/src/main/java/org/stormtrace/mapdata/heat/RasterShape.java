package org.stormtrace.mapdata.heat;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;

/**
 * A shape as the set cells of a square raster. Growing and shrinking it takes little memory however
 * tangled it is, which is not so for polygons; but it is true only to a cell.
 */
final class RasterShape {
  final int side;

  /** Row by row, with a clear bit after each row so that no run goes on into the next. */
  private final BitSet bits = new BitSet();

  /** Says which cells are set. */
  interface Raster {
    boolean isSet(int column, int row);
  }

  /** Takes set cells that lie side by side, up to but without {@code to}. */
  interface RunSink {
    void accept(int row, int from, int to);
  }

  private RasterShape(int side) {
    this.side = side;
  }

  static RasterShape of(int side, Raster raster) {
    RasterShape cells = new RasterShape(side);
    for (int row = 0; row < side; row++) {
      for (int column = 0; column < side; column++) {
        cells.bits.set(cells.bit(column, row), raster.isSet(column, row));
      }
    }
    return cells;
  }

  private int bit(int column, int row) {
    return row * (side + 1) + column;
  }

  private boolean isSet(int column, int row) {
    return Math.min(column, row) >= 0 && Math.max(column, row) < side && bits.get(bit(column, row));
  }

  void forEachRun(RunSink sink) {
    int from = bits.nextSetBit(0);
    while (from >= 0) {
      int to = bits.nextClearBit(from);
      int row = from / (side + 1);
      sink.accept(row, from - bit(0, row), to - bit(0, row));
      from = bits.nextSetBit(to);
    }
  }

  int runs() {
    int[] runs = {0};
    forEachRun((row, from, to) -> runs[0]++);
    return runs[0];
  }

  /** Grown by a disc; with a negative radius, shrunk by one. The raster keeps its size. */
  RasterShape grown(double radiusCells) {
    if (radiusCells < 0) {
      return inverted().grown(-radiusCells).inverted();
    }
    RasterShape grown = new RasterShape(side);
    int reach = (int) Math.min(side, radiusCells);
    forEachRun(
        (row, from, to) -> {
          for (int y = Math.max(0, row - reach); y <= Math.min(side - 1, row + reach); y++) {
            int dx = (int) Math.sqrt(radiusCells * radiusCells - (y - row) * (y - row));
            grown.bits.set(bit(Math.max(0, from - dx), y), bit(Math.min(side, to + dx), y));
          }
        });
    return grown;
  }

  private RasterShape inverted() {
    return of(side, (column, row) -> !isSet(column, row));
  }

  /** With so many clear cells added on every side. */
  RasterShape padded(int margin) {
    return of(side + 2 * margin, (column, row) -> isSet(column - margin, row - margin));
  }

  /** With half as many cells a side, each of them set if most of its four parts are. */
  RasterShape halved() {
    return of(
        (side + 1) / 2,
        (column, row) -> {
          int set = 0;
          for (int part = 0; part < 4; part++) {
            set += isSet(2 * column + part % 2, 2 * row + part / 2) ? 1 : 0;
          }
          // The first part breaks a tie, so that the shape neither grows nor shrinks.
          return set > 2 || (set == 2 && isSet(2 * column, 2 * row));
        });
  }

  /** With all that it encloses set too. */
  RasterShape filled() {
    RasterShape unreached = padded(1).inverted();
    Deque<int[]> shore = new ArrayDeque<>();
    shore.add(new int[] {0, 0});
    while (!shore.isEmpty()) {
      int[] at = shore.remove();
      if (unreached.isSet(at[0], at[1])) {
        unreached.bits.clear(unreached.bit(at[0], at[1]));
        for (int step : new int[] {-1, 1}) {
          shore.add(new int[] {at[0] + step, at[1]});
          shore.add(new int[] {at[0], at[1] + step});
        }
      }
    }
    return of(side, (column, row) -> isSet(column, row) || unreached.isSet(column + 1, row + 1));
  }
}
