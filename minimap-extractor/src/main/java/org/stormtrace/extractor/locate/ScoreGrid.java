package org.stormtrace.extractor.locate;

import java.util.Arrays;

/** Scores on a grid, from which the highest are taken one by one. */
final class ScoreGrid {
  private final GreyImage scores;

  /** The highest score of each row, so that taking a cell reads only the rows near it again. */
  private final float[] rowHighs;

  record Cell(int x, int y, float score) {}

  /** Takes over the picture, and changes it. */
  ScoreGrid(GreyImage scores) {
    this.scores = scores;
    rowHighs = new float[scores.height];
    for (int y = 0; y < scores.height; y++) {
      rowHighs[y] = scores.values[highestInRow(y)];
    }
  }

  /** The highest cell. It and the cells up to {@code radius} away are then set to 0. */
  Cell takeHighest(int radius) {
    int y = highest(rowHighs, 0, rowHighs.length);
    int x = highestInRow(y) - y * scores.width;
    Cell cell = new Cell(x, y, rowHighs[y]);
    int from = Math.max(0, x - radius);
    int to = Math.min(scores.width, x + radius + 1);
    for (int row = Math.max(0, y - radius); row <= Math.min(scores.height - 1, y + radius); row++) {
      Arrays.fill(scores.values, row * scores.width + from, row * scores.width + to, 0);
      rowHighs[row] = scores.values[highestInRow(row)];
    }
    return cell;
  }

  private int highestInRow(int y) {
    return highest(scores.values, y * scores.width, (y + 1) * scores.width);
  }

  private static int highest(float[] values, int from, int to) {
    int best = from;
    float high = values[from];
    for (int i = from + 1; i < to; i++) {
      if (values[i] > high) {
        high = values[i];
        best = i;
      }
    }
    return best;
  }
}
