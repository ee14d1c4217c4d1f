package org.stormtrace.extractor.locate;

import static org.bytedeco.opencv.global.opencv_core.DFT_INVERSE;
import static org.bytedeco.opencv.global.opencv_core.DFT_REAL_OUTPUT;
import static org.bytedeco.opencv.global.opencv_core.DFT_SCALE;
import static org.bytedeco.opencv.global.opencv_core.dft;
import static org.bytedeco.opencv.global.opencv_core.getOptimalDFTSize;
import static org.bytedeco.opencv.global.opencv_core.mulSpectrums;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.bytedeco.opencv.opencv_core.Mat;

/** Correlates a small template with every place of a small map, whose spectrum it keeps. */
final class CoarseMap {
  /** The least mean square that a place is taken to have, or open sea would match anything. */
  static final double MIN_ENERGY = 0.1;

  private static final int MARGIN_PX = 24;
  private static final int PEAK_RADIUS_PX = 3;

  private final GreyImage map;
  private final GreyImage spectrum;
  private final Map<Integer, GreyImage> weightsBySize = new ConcurrentHashMap<>();

  /**
   * The best place for a template's centre, in coarse pixels.
   *
   * @param runnerUp the best score away from that place
   */
  record Peak(double x, double y, double score, double runnerUp) {}

  CoarseMap(GreyImage map) {
    this.map = map;
    GreyImage padded =
        map.padded(
            getOptimalDFTSize(map.width + MARGIN_PX), getOptimalDFTSize(map.height + MARGIN_PX));
    try (Mat mat = padded.toMat()) {
      dft(mat, mat);
      spectrum = GreyImage.of(mat);
    }
  }

  Peak search(GreyImage template) {
    return search(template, 0, 0, Math.max(map.width, map.height));
  }

  /** Searches the square that reaches {@code reach} pixels to each side of a place. */
  Peak search(GreyImage template, int x, int y, int reach) {
    GreyImage scores = scores(template);
    int left = Math.max(0, Math.min(map.width - 1, x - reach));
    int top = Math.max(0, Math.min(map.height - 1, y - reach));
    int right = Math.min(map.width - 1, x + reach);
    int bottom = Math.min(map.height - 1, y + reach);
    int best = highest(scores, left, top, right, bottom);
    double score = scores.values[best];
    int bestX = best % map.width;
    int bestY = best / map.width;
    int from = Math.max(left, bestX - PEAK_RADIUS_PX);
    int to = Math.min(right, bestX + PEAK_RADIUS_PX) + 1;
    int lastRow = Math.min(bottom, bestY + PEAK_RADIUS_PX);
    for (int row = Math.max(top, bestY - PEAK_RADIUS_PX); row <= lastRow && from < to; row++) {
      Arrays.fill(scores.values, row * map.width + from, row * map.width + to, 0);
    }
    double half = template.width % 2 * 0.5;
    return new Peak(
        bestX + half,
        bestY + half,
        score,
        scores.values[highest(scores, left, top, right, bottom)]);
  }

  private static int highest(GreyImage scores, int left, int top, int right, int bottom) {
    int best = top * scores.width + left;
    float high = scores.values[best];
    for (int y = top; y <= bottom; y++) {
      for (int i = y * scores.width + left; i <= y * scores.width + right; i++) {
        if (scores.values[i] > high) {
          high = scores.values[i];
          best = i;
        }
      }
    }
    return best;
  }

  private GreyImage scores(GreyImage template) {
    GreyImage products;
    try (Mat mat = template.padded(spectrum.width, spectrum.height).toMat();
        Mat whole = spectrum.toMat()) {
      dft(mat, mat, 0, template.height);
      mulSpectrums(whole, mat, mat, 0, true);
      dft(mat, mat, DFT_INVERSE | DFT_SCALE | DFT_REAL_OUTPUT, 0);
      products = GreyImage.of(mat);
    }
    double energy = 1e-6;
    for (float value : template.values) {
      energy += value * value;
    }
    float scale = (float) (1 / Math.sqrt(energy));
    float[] weights = weightsBySize.computeIfAbsent(template.width, this::weights).values;
    int half = template.width / 2;
    GreyImage scores = new GreyImage(map.width, map.height);
    for (int y = 0; y < map.height; y++) {
      // A template that hangs over the top or left of the map has wrapped around.
      int row = Math.floorMod(y - half, products.height) * products.width;
      int at = y * map.width;
      System.arraycopy(products.values, row + products.width - half, scores.values, at, half);
      System.arraycopy(products.values, row, scores.values, at + half, map.width - half);
    }
    for (int i = 0; i < weights.length; i++) {
      scores.values[i] *= scale * weights[i];
    }
    return scores;
  }

  /** One over the norm of the map under a template that is centred on each pixel. */
  private GreyImage weights(int size) {
    int stride = map.width + 1;
    double[] sums = new double[stride * (map.height + 1)];
    for (int y = 0; y < map.height; y++) {
      double row = 0;
      for (int x = 0; x < map.width; x++) {
        double value = map.values[y * map.width + x];
        row += value * value;
        sums[(y + 1) * stride + x + 1] = sums[y * stride + x + 1] + row;
      }
    }
    GreyImage weights = new GreyImage(map.width, map.height);
    for (int y = 0; y < map.height; y++) {
      int top = Math.max(0, y - size / 2) * stride;
      int bottom = Math.min(map.height, y - size / 2 + size) * stride;
      for (int x = 0; x < map.width; x++) {
        int left = Math.max(0, x - size / 2);
        int right = Math.min(map.width, x - size / 2 + size);
        double energy =
            sums[bottom + right] - sums[bottom + left] - sums[top + right] + sums[top + left];
        weights.values[y * map.width + x] =
            (float) (1 / Math.sqrt(Math.max(energy, MIN_ENERGY * size * size)));
      }
    }
    return weights;
  }
}
