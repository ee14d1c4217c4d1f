package org.stormtrace.extractor.locate;

import static org.bytedeco.opencv.global.opencv_imgproc.TM_CCORR;
import static org.bytedeco.opencv.global.opencv_imgproc.matchTemplate;

import java.util.ArrayList;
import java.util.List;
import org.bytedeco.opencv.opencv_core.Mat;

/** Correlates a small template with every place of a small map, or of a window in it. */
final class CoarseMap implements AutoCloseable {
  static final double SIGMA_PX = 1.6;

  /** The least mean square that a place is taken to have, or open sea would match anything. */
  static final double MIN_ENERGY = 0.1;

  private static final int PEAK_RADIUS_PX = 3;
  private static final int PEAKS = 4;

  private final GreyImage map;
  private final MapSpectrum spectrum;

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

  CoarseMap(GreyImage plane, int maxTemplatePx) {
    map = plane.detail(SIGMA_PX);
    spectrum = new MapSpectrum(map, maxTemplatePx);
  }

  /** Searches the whole map. */
  Peaks search(GreyImage template) {
    return peaks(spectrum.products(template), template, 0, 0);
  }

  /** Searches the square that reaches {@code reach} pixels to each side of a place. */
  Peaks search(GreyImage template, int x, int y, int reach) {
    int left = Math.max(0, Math.min(map.width - 1, x - reach));
    int top = Math.max(0, Math.min(map.height - 1, y - reach));
    int width = Math.max(1, Math.min(map.width, x + reach + 1) - left);
    int height = Math.max(1, Math.min(map.height, y + reach + 1) - top);
    int size = template.width;
    GreyImage window =
        map.part(left - size / 2, top - size / 2, width + size - 1, height + size - 1);
    try (Mat large = window.toMat();
        Mat small = template.toMat();
        Mat products = new Mat()) {
      matchTemplate(large, small, products, TM_CCORR);
      return peaks(GreyImage.of(products), template, left, top);
    }
  }

  /** The best of a rectangle of places, from the template's sum of products at each of them. */
  private Peaks peaks(GreyImage products, GreyImage template, int left, int top) {
    int size = template.width;
    double templateEnergy = 1e-6 + template.meanSquare() * template.values.length;
    ScoreGrid scores = scores(products, size, left - size / 2, top - size / 2);
    double half = size % 2 * 0.5;
    List<Peak> peaks = new ArrayList<>();
    while (peaks.size() < PEAKS) {
      ScoreGrid.Cell best = scores.takeHighest(PEAK_RADIUS_PX);
      double score =
          Math.copySign(Math.sqrt(Math.abs(best.score()) / templateEnergy), best.score());
      peaks.add(new Peak(left + best.x() + half, top + best.y() + half, score));
    }
    return new Peaks(peaks);
  }

  /**
   * Turns each product p into p |p| / e, where e is the map's energy under the template. That ranks
   * the places as their correlations do, and takes no square root.
   *
   * @param left where the template's corner lies at the first place; so too {@code top}
   */
  private ScoreGrid scores(GreyImage products, int size, int left, int top) {
    // The energy comes from running sums: down each column, then along the row.
    double[] columns = new double[products.width + size];
    for (int y = 0; y < size - 1; y++) {
      addSquares(left, top + y, 1, columns);
    }
    for (int y = 0; y < products.height; y++) {
      addSquares(left, top + y + size - 1, 1, columns);
      scoreRow(products, y, size, columns);
      addSquares(left, top + y, -1, columns);
    }
    return new ScoreGrid(products);
  }

  private static void scoreRow(GreyImage products, int y, int size, double[] columns) {
    double least = MIN_ENERGY * size * size;
    double energy = 0;
    for (int x = 0; x < size; x++) {
      energy += columns[x];
    }
    float[] values = products.values;
    int start = y * products.width;
    for (int x = 0; x < products.width; x++) {
      float product = values[start + x];
      values[start + x] = (float) (product * Math.abs(product) / (energy > least ? energy : least));
      energy += columns[x + size] - columns[x];
    }
  }

  private void addSquares(int left, int row, double sign, double[] columns) {
    if (row < 0 || row >= map.height) {
      return;
    }
    int start = row * map.width + left;
    int end = Math.min(columns.length, map.width - left);
    for (int x = Math.max(0, -left); x < end; x++) {
      double value = map.values[start + x];
      columns[x] += sign * value * value;
    }
  }

  @Override
  public void close() {
    spectrum.close();
  }
}
