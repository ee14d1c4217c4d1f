package org.stormtrace.extractor.locate;

import static org.bytedeco.opencv.global.opencv_core.CV_8UC3;
import static org.bytedeco.opencv.global.opencv_imgproc.INTER_AREA;
import static org.bytedeco.opencv.global.opencv_imgproc.resize;

import org.bytedeco.opencv.opencv_core.Mat;
import org.bytedeco.opencv.opencv_core.Size;
import org.stormtrace.extractor.Box;
import org.stormtrace.extractor.image.Frame;

/** A BGR picture on the Java heap. Pixels are numbered row by row. */
final class ColourImage {
  final int width;
  final int height;
  private final byte[] bgr;

  private ColourImage(Mat mat) {
    width = mat.cols();
    height = mat.rows();
    bgr = new byte[3 * width * height];
    if (mat.isContinuous()) {
      mat.data().get(bgr);
    } else {
      try (Mat packed = mat.clone()) {
        packed.data().get(bgr);
      }
    }
  }

  static ColourImage of(Frame frame, Box box) {
    return of(frame, box.x(), box.y(), box.size(), box.size());
  }

  static ColourImage of(Frame frame, int x, int y, int width, int height) {
    try (Mat crop = frame.crop(x, y, width, height)) {
      return new ColourImage(crop);
    }
  }

  /** The frame from its top left up to a right and bottom edge, resampled to a new size. */
  static ColourImage resized(Frame frame, int right, int bottom, int width, int height) {
    try (Mat crop = frame.crop(0, 0, right, bottom);
        Mat small = new Mat(height, width, CV_8UC3);
        Size size = new Size(width, height)) {
      resize(crop, small, size, 0, 0, INTER_AREA);
      return new ColourImage(small);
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
