package org.stormtrace.extractor.locate;

import org.bytedeco.opencv.opencv_core.Mat;
import org.stormtrace.extractor.image.ScreenImage;

/** A BGR picture on the Java heap. Pixels are numbered row by row. */
final class ColourImage {
  final int width;
  final int height;
  private final byte[] bgr;

  private ColourImage(Mat mat) {
    width = mat.cols();
    height = mat.rows();
    bgr = new byte[3 * width * height];
    // Every crop is a new matrix, so its rows follow each other without gaps.
    mat.data().get(bgr);
  }

  static ColourImage of(ScreenImage frame, int x, int y, int width, int height) {
    try (Mat crop = frame.crop(x, y, width, height)) {
      return new ColourImage(crop);
    }
  }

  /** A rectangle of the frame, resampled to a new size. */
  static ColourImage resized(
      ScreenImage frame, int x, int y, int width, int height, int newWidth, int newHeight) {
    try (Mat resized = frame.crop(x, y, width, height, newWidth, newHeight)) {
      return new ColourImage(resized);
    }
  }

  int blue(int pixel) {
    return bgr[3 * pixel] & 0xff;
  }

  int green(int pixel) {
    return bgr[3 * pixel + 1] & 0xff;
  }

  int red(int pixel) {
    return bgr[3 * pixel + 2] & 0xff;
  }

  /** The darkest channel, which is bright only in white. */
  int whiteness(int pixel) {
    return Math.min(blue(pixel), Math.min(green(pixel), red(pixel)));
  }

  /** The difference of two pixels, summed over the channels. */
  int difference(int a, int b) {
    return Math.abs(blue(a) - blue(b)) + Math.abs(green(a) - green(b)) + Math.abs(red(a) - red(b));
  }

  boolean isGrey() {
    for (int pixel = 0; pixel < width * height; pixel++) {
      if (Math.abs(red(pixel) - green(pixel)) > 4 || Math.abs(blue(pixel) - green(pixel)) > 4) {
        return false;
      }
    }
    return true;
  }
}
