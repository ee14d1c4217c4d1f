package org.stormtrace.extractor.locate;

import static org.bytedeco.opencv.global.opencv_core.CV_32FC1;
import static org.bytedeco.opencv.global.opencv_imgproc.GaussianBlur;
import static org.bytedeco.opencv.global.opencv_imgproc.INTER_AREA;
import static org.bytedeco.opencv.global.opencv_imgproc.INTER_LINEAR;
import static org.bytedeco.opencv.global.opencv_imgproc.resize;

import org.bytedeco.javacpp.FloatPointer;
import org.bytedeco.opencv.opencv_core.Mat;
import org.bytedeco.opencv.opencv_core.Size;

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
    try (Mat from = toMat();
        Mat to = new Mat();
        Size size = new Size(newWidth, newHeight)) {
      resize(from, to, size, 0, 0, newWidth < width ? INTER_AREA : INTER_LINEAR);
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

  private GreyImage blurred(double sigmaPx) {
    int taps = 2 * (int) Math.ceil(2.5 * sigmaPx) + 1;
    try (Mat from = toMat();
        Mat to = new Mat();
        Size kernel = new Size(taps, taps)) {
      GaussianBlur(from, to, kernel, sigmaPx);
      return of(to);
    }
  }

  /** This picture at the top left of a larger one of zeros. */
  GreyImage padded(int newWidth, int newHeight) {
    GreyImage padded = new GreyImage(newWidth, newHeight);
    for (int y = 0; y < height; y++) {
      System.arraycopy(values, y * width, padded.values, y * newWidth, width);
    }
    return padded;
  }
}
