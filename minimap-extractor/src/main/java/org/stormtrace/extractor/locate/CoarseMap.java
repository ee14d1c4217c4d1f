package org.stormtrace.extractor.locate;

import static org.bytedeco.opencv.global.opencv_imgproc.TM_CCORR;
import static org.bytedeco.opencv.global.opencv_imgproc.matchTemplate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.bytedeco.opencv.opencv_core.Mat;

/** Correlates a small template with every place of a small map, or of a window in it. */
final class CoarseMap {
  static final double SIGMA_PX = 1.6;

  /** The least mean square that a place is taken to have, or open sea would match anything. */
  static final double MIN_ENERGY = 0.1;

  private static final int PEAK_RADIUS_PX = 3;
  private static final int PEAKS = 4;

  private final GreyImage map;

  /** A place for a template's centre, in coarse pixels. */
  record Peak(double x, double y, double score) {}

  /** The best places, best first, each of them away from the others. */
  record Peaks(List<Peak> ranked) {
    Peak best() {
      return ranked.get(0);
    }

    boolean leadsBy(double ratio) {
      return best().score() > 0 && best().score() >= ratio * ranked.get(1).score();
    }
  }

  CoarseMap(GreyImage plane) {
    map = plane.detail(SIGMA_PX);
  }

  Peaks search(GreyImage template) {
    return search(template, 0, 0, Math.max(map.width, map.height));
  }

  /** Searches the square that reaches {@code reach} pixels to each side of a place. */
  Peaks search(GreyImage template, int x, int y, int reach) {
    int left = Math.max(0, Math.min(map.width - 1, x - reach));
    int top = Math.max(0, Math.min(map.height - 1, y - reach));
    int width = Math.max(1, Math.min(map.width, x + reach + 1) - left);
    int height = Math.max(1, Math.min(map.height, y + reach + 1) - top);
    int size = template.width;
    GreyImage scores =
        scores(
            map.part(left - size / 2, top - size / 2, width + size - 1, height + size - 1),
            template);
    double half = size % 2 * 0.5;
    List<Peak> peaks = new ArrayList<>();
    while (peaks.size() < PEAKS) {
      int best = highest(scores.values);
      int column = best % width;
      int row = best / width;
      peaks.add(new Peak(left + column + half, top + row + half, scores.values[best]));
      eraseAround(scores, column, row);
    }
    return new Peaks(peaks);
  }

  private static void eraseAround(GreyImage scores, int x, int y) {
    int from = Math.max(0, x - PEAK_RADIUS_PX);
    int to = Math.min(scores.width, x + PEAK_RADIUS_PX + 1);
    int lastRow = Math.min(scores.height - 1, y + PEAK_RADIUS_PX);
    for (int row = Math.max(0, y - PEAK_RADIUS_PX); row <= lastRow; row++) {
      Arrays.fill(scores.values, row * scores.width + from, row * scores.width + to, 0);
    }
  }

  private static int highest(float[] scores) {
    int best = 0;
    float high = scores[0];
    for (int i = 1; i < scores.length; i++) {
      if (scores[i] > high) {
        high = scores[i];
        best = i;
      }
    }
    return best;
  }

  /** The correlation at each place where the template lies wholly in the window. */
  private static GreyImage scores(GreyImage window, GreyImage template) {
    GreyImage scores;
    try (Mat large = window.toMat();
        Mat small = template.toMat();
        Mat products = new Mat()) {
      matchTemplate(large, small, products, TM_CCORR);
      scores = GreyImage.of(products);
    }
    double templateEnergy = 1e-6 + template.meanSquare() * template.values.length;
    int size = template.width;
    double least = MIN_ENERGY * size * size;
    // The map's energy under the template, as running sums: down each column, then along the row.
    double[] columns = new double[window.width + 1];
    for (int y = 0; y < size - 1; y++) {
      addSquares(window, y, 1, columns);
    }
    for (int y = 0; y < scores.height; y++) {
      addSquares(window, y + size - 1, 1, columns);
      double energy = Arrays.stream(columns, 0, size).sum();
      for (int x = 0; x < scores.width; x++) {
        scores.values[y * scores.width + x] /=
            (float) Math.sqrt(templateEnergy * (energy > least ? energy : least));
        energy += columns[x + size] - columns[x];
      }
      addSquares(window, y, -1, columns);
    }
    return scores;
  }

  private static void addSquares(GreyImage window, int row, double sign, double[] columns) {
    for (int x = 0; x < window.width; x++) {
      double value = window.values[row * window.width + x];
      columns[x] += sign * value * value;
    }
  }
}
