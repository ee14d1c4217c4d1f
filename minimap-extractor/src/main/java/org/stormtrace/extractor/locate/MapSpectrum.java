package org.stormtrace.extractor.locate;

import static org.bytedeco.opencv.global.opencv_core.DFT_REAL_OUTPUT;
import static org.bytedeco.opencv.global.opencv_core.DFT_SCALE;
import static org.bytedeco.opencv.global.opencv_core.dft;
import static org.bytedeco.opencv.global.opencv_core.getOptimalDFTSize;
import static org.bytedeco.opencv.global.opencv_core.idft;
import static org.bytedeco.opencv.global.opencv_core.mulSpectrums;

import java.util.ArrayList;
import java.util.List;
import org.bytedeco.javacpp.FloatPointer;
import org.bytedeco.opencv.opencv_core.Mat;

/**
 * The Fourier transform of a map, in overlapping tiles. It is computed once, so that correlating a
 * template with the whole map takes only one inverse transform for each tile.
 */
final class MapSpectrum implements AutoCloseable {
  /** Larger tiles outgrow the processor's cache, and smaller ones are mostly overlap. */
  private static final int MAX_STEP_PX = 276;

  private record Tile(int left, int top, Mat spectrum) {}

  private final int width;
  private final int height;
  private final int marginPx;
  private final int tilePx;
  private final int stepPx;
  private final List<Tile> tiles = new ArrayList<>();

  MapSpectrum(GreyImage map, int maxTemplatePx) {
    width = map.width;
    height = map.height;
    marginPx = maxTemplatePx / 2;
    int longer = Math.max(width, height);
    int across = (longer + MAX_STEP_PX - 1) / MAX_STEP_PX;
    // Real transforms of an even length take half the time.
    tilePx = 2 * getOptimalDFTSize((longer + across - 1) / across / 2 + 1 + marginPx);
    stepPx = tilePx - 2 * marginPx;
    for (int top = 0; top < height; top += stepPx) {
      for (int left = 0; left < width; left += stepPx) {
        Mat spectrum = transformed(map, left - marginPx, top - marginPx);
        tiles.add(new Tile(left, top, spectrum.retainReference()));
      }
    }
  }

  /** For each pixel of the map, the sum of products with a template that is centred there. */
  GreyImage products(GreyImage template) {
    GreyImage products = new GreyImage(width, height);
    float[] ofTile = new float[tilePx * stepPx];
    int corner = template.width / 2 - marginPx;
    try (Mat kernel = transformed(template, corner, corner);
        Mat product = new Mat()) {
      for (Tile tile : tiles) {
        int rows = Math.min(stepPx, height - tile.top());
        int columns = Math.min(stepPx, width - tile.left());
        mulSpectrums(tile.spectrum(), kernel, product, 0, true);
        idft(product, product, DFT_SCALE | DFT_REAL_OUTPUT, rows);
        new FloatPointer(product.data()).get(ofTile);
        for (int y = 0; y < rows; y++) {
          int to = (tile.top() + y) * width + tile.left();
          System.arraycopy(ofTile, y * tilePx, products.values, to, columns);
        }
      }
    }
    return products;
  }

  private Mat transformed(GreyImage picture, int left, int top) {
    Mat mat = picture.part(left, top, tilePx, tilePx).toMat();
    dft(mat, mat);
    return mat;
  }

  @Override
  public void close() {
    tiles.forEach(tile -> tile.spectrum().close());
  }
}
