package org.stormtrace.extractor.locate;

import static org.bytedeco.opencv.global.opencv_core.CV_32FC1;
import static org.bytedeco.opencv.global.opencv_core.CV_8UC1;
import static org.bytedeco.opencv.global.opencv_imgproc.GaussianBlur;
import static org.bytedeco.opencv.global.opencv_imgproc.medianBlur;

import java.util.Arrays;
import org.bytedeco.javacpp.FloatPointer;
import org.bytedeco.opencv.opencv_core.Mat;
import org.bytedeco.opencv.opencv_core.Size;
import org.stormtrace.extractor.image.Resampling;

/** A picture of one channel on the Java heap, row by row, and the filters that matching needs. */
final class GreyImage {
  /** Added to the local variance, so that the noise of a flat area is not blown up to detail. */
  private static final float NOISE_VARIANCE = 3;

  final int width;
  final int height;
  final float[] values;

  GreyImage(int width, int height) {
    this.width = width;
    this.height = height;
    values = new float[width * height];
  }

  /**
   * The channel that is matched. Green counts against it, so that roads, roofs and water stand out
   * from all plants, whose shades change whenever a map is repainted.
   */
  static GreyImage of(ColourImage pixels, boolean grey) {
    float red = grey ? 0.299f : 0.7f;
    float green = grey ? 0.587f : -0.7f;
    float blue = grey ? 0.114f : 0.5f;
    GreyImage plane = new GreyImage(pixels.width, pixels.height);
    for (int i = 0; i < plane.values.length; i++) {
      plane.values[i] = red * pixels.red(i) + green * pixels.green(i) + blue * pixels.blue(i);
    }
    return plane;
  }

  static GreyImage of(Mat mat) {
    GreyImage plane = new GreyImage(mat.cols(), mat.rows());
    new FloatPointer(mat.data()).get(plane.values);
    return plane;
  }

  /** A new matrix, which the caller closes. */
  Mat toMat() {
    Mat mat = new Mat(height, width, CV_32FC1);
    new FloatPointer(mat.data()).put(values);
    return mat;
  }

  GreyImage resized(int newWidth, int newHeight) {
    if (newWidth == width && newHeight == height) {
      return this;
    }
    try (Mat from = toMat();
        Mat to = Resampling.resized(from, newWidth, newHeight)) {
      return of(to);
    }
  }

  /** Band-passed and divided by the local contrast, which takes out tint, shade and exposure. */
  GreyImage detail(double sigmaPx) {
    GreyImage band = blurred(0.6);
    GreyImage background = blurred(sigmaPx);
    GreyImage squares = new GreyImage(width, height);
    for (int i = 0; i < values.length; i++) {
      band.values[i] -= background.values[i];
      squares.values[i] = band.values[i] * band.values[i];
    }
    GreyImage variance = squares.blurred(1.5 * sigmaPx);
    for (int i = 0; i < values.length; i++) {
      band.values[i] /= (float) Math.sqrt(variance.values[i] + NOISE_VARIANCE);
    }
    return band;
  }

  /** The median of the square around each pixel, to two levels. */
  GreyImage median(int sidePx) {
    try (Mat mat = toMat();
        Mat bytes = new Mat()) {
      // OpenCV takes wide medians of bytes only, and the matched channel runs from -179 to 306.
      mat.convertTo(bytes, CV_8UC1, 0.5, 96);
      medianBlur(bytes, bytes, sidePx);
      bytes.convertTo(mat, CV_32FC1, 2, -192);
      return of(mat);
    }
  }

  /** Sets to 0 all that lies at least this far from each side, and returns this picture. */
  GreyImage withoutCentre(int insetPx) {
    for (int y = insetPx; y < height - insetPx; y++) {
      Arrays.fill(values, y * width + insetPx, (y + 1) * width - insetPx, 0);
    }
    return this;
  }

  GreyImage minus(GreyImage other) {
    GreyImage difference = new GreyImage(width, height);
    for (int i = 0; i < values.length; i++) {
      difference.values[i] = values[i] - other.values[i];
    }
    return difference;
  }

  /** From the lowest value to the highest. */
  double range() {
    float low = values[0];
    float high = low;
    for (float value : values) {
      low = Math.min(low, value);
      high = Math.max(high, value);
    }
    return high - low;
  }

  double meanSquare() {
    double sum = 0;
    for (float value : values) {
      sum += value * value;
    }
    return sum / values.length;
  }

  /** With a picture of the same size. Both must have a mean of about 0, as detail does. */
  double correlation(GreyImage other) {
    double sum = 0;
    for (int i = 0; i < values.length; i++) {
      sum += values[i] * other.values[i];
    }
    return sum / values.length / Math.sqrt(1e-9 + meanSquare() * other.meanSquare());
  }

  private GreyImage blurred(double sigmaPx) {
    int taps = 2 * (int) Math.ceil(2.5 * sigmaPx) + 1;
    try (Mat from = toMat();
        Mat to = new Mat();
        Size kernel = new Size(taps, taps)) {
      GaussianBlur(from, to, kernel, sigmaPx);
      return of(to);
    }
  }

  /** A rectangle that overlaps this picture; what lies outside the picture is 0. */
  GreyImage part(int left, int top, int partWidth, int partHeight) {
    GreyImage part = new GreyImage(partWidth, partHeight);
    int from = Math.max(0, left);
    int length = Math.min(width, left + partWidth) - from;
    for (int y = Math.max(0, top); y < Math.min(height, top + partHeight); y++) {
      System.arraycopy(
          values, y * width + from, part.values, (y - top) * partWidth + from - left, length);
    }
    return part;
  }
}
