package org.stormtrace.mapdata.pack;

import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.io.TableReader;
import org.stormtrace.base.text.Names;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.mapdata.HeatGrid;

/**
 * {@code heat.csv}: a matrix whose header gives the x of each cell's centre, and whose column
 * {@code y_m} gives the y.
 */
public final class HeatTable {
  public static final int MAX_CELLS_PER_SIDE = 1000;

  private static final String Y = "y_m";

  private HeatTable() {}

  public static String text(HeatGrid heat, double widthM) {
    int side = heat.cellsPerSide();
    StringBuilder text = new StringBuilder(Y);
    for (int column = 0; column < side; column++) {
      text.append(',').append(centre(column, widthM / side));
    }
    for (int row = 0; row < side; row++) {
      text.append('\n').append(centre(row, widthM / side));
      for (int column = 0; column < side; column++) {
        text.append(',').append(Numbers.text(heat.cell(column, row)));
      }
    }
    return text.append('\n').toString();
  }

  public static HeatGrid read(String source, byte[] bytes, double widthM) {
    try (TableReader table = TableReader.open(source, new ByteArrayInputStream(bytes), Y)) {
      int y = table.column(Y);
      int[] columns = columnsFromWest(table, widthM);
      int side = columns.length;
      double[] popularity = new double[side * side];
      BitSet seen = new BitSet();
      while (table.next()) {
        int row = cellAt(table.number(y), side, widthM);
        if (row < 0 || seen.get(row)) {
          throw table.error(
              y,
              Names.quote(table.text(y))
                  + (row < 0 ? notACentre(side, widthM) : " is given twice"));
        }
        seen.set(row);
        readRow(table, columns, popularity, row * side);
      }
      if (seen.cardinality() < side) {
        throw new BadInputException(
            ("%s: the grid must be square, but has %s columns and %s rows; the row for y_m"
                    + " %s is missing")
                .formatted(
                    source, side, seen.cardinality(), centre(seen.nextClearBit(0), widthM / side)));
      }
      return new HeatGrid(widthM, side, popularity);
    }
  }

  private static void readRow(TableReader table, int[] columns, double[] popularity, int offset) {
    for (int i = 0; i < columns.length; i++) {
      double value = table.number(columns[i]);
      if (value < 0 || value > 1) {
        throw table.error(columns[i], "popularity must be from 0 to 1, not " + Numbers.text(value));
      }
      popularity[offset + i] = value;
    }
  }

  private static int[] columnsFromWest(TableReader table, double widthM) {
    List<Integer> numbered = new ArrayList<>();
    for (int column = 0; column < table.columns().size(); column++) {
      String name = table.columns().get(column);
      if (!name.isEmpty() && Character.isDigit(name.charAt(0))) {
        numbered.add(column);
      }
    }
    int side = numbered.size();
    if (side < 1 || side > MAX_CELLS_PER_SIDE) {
      throw table.error(
          "the header must give the x of 1 to " + MAX_CELLS_PER_SIDE + " cells, not " + side);
    }
    int[] columns = new int[side];
    Arrays.fill(columns, -1);
    for (int column : numbered) {
      int cell;
      try {
        cell =
            cellAt(Double.parseDouble(table.columns().get(column).replace(',', '.')), side, widthM);
      } catch (NumberFormatException e) {
        throw table.error(column, "the name is not a number");
      }
      if (cell < 0 || columns[cell] >= 0) {
        throw table.error(
            column, "this x" + (cell < 0 ? notACentre(side, widthM) : " is given twice"));
      }
      columns[cell] = column;
    }
    return columns;
  }

  // A quarter of a cell either way leaves room for rounded centres.
  private static int cellAt(double metres, int side, double widthM) {
    double cells = metres / widthM * side;
    int cell = (int) cells;
    return cell >= 0 && cell < side && Math.abs(cells - cell - 0.5) <= 0.25 ? cell : -1;
  }

  private static String notACentre(int side, double widthM) {
    return " is not the centre of a cell: %s cells across %s m have centres from %s to %s"
        .formatted(
            side, Numbers.text(widthM), centre(0, widthM / side), centre(side - 1, widthM / side));
  }

  private static String centre(int cell, double cellM) {
    return Numbers.text(Math.rint((cell + 0.5) * cellM * 100) / 100);
  }
}
