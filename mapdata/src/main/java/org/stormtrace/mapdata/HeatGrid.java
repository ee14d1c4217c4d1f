package org.stormtrace.mapdata;

/** How popular each square cell of the map is: 0 where nobody went, 1 at the most popular spots. */
public final class HeatGrid {
  private final double widthM;
  private final int cellsPerSide;
  private final double[] popularity;
  private final double mean;

  /** Takes the cells row by row from the north-west corner. */
  public HeatGrid(double widthM, int cellsPerSide, double[] popularity) {
    if (cellsPerSide < 1 || popularity.length != cellsPerSide * cellsPerSide) {
      throw new IllegalArgumentException("a heat grid is square");
    }
    this.widthM = widthM;
    this.cellsPerSide = cellsPerSide;
    this.popularity = popularity.clone();
    double sum = 0;
    for (double cell : popularity) {
      sum += cell;
    }
    this.mean = sum / popularity.length;
  }

  /** The mean popularity of all cells, the sea's too. */
  public double mean() {
    return mean;
  }

  public int cellsPerSide() {
    return cellsPerSide;
  }

  public double cell(int column, int row) {
    return popularity[row * cellsPerSide + column];
  }

  /** The popularity of the cell that holds a point; beyond the map, of the nearest cell. */
  public double at(double xM, double yM) {
    return cell(index(xM), index(yM));
  }

  private int index(double metres) {
    return Math.max(0, Math.min(cellsPerSide - 1, (int) (metres / widthM * cellsPerSide)));
  }
}
