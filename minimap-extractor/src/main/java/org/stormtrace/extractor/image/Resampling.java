package org.stormtrace.extractor.image;

import static org.bytedeco.opencv.global.opencv_imgproc.INTER_AREA;
import static org.bytedeco.opencv.global.opencv_imgproc.INTER_LINEAR;
import static org.bytedeco.opencv.global.opencv_imgproc.resize;

import org.bytedeco.opencv.opencv_core.Mat;
import org.bytedeco.opencv.opencv_core.Size;

/** Changes a picture's size: by averaging to shrink it, and by interpolation to enlarge it. */
public final class Resampling {
  private Resampling() {}

  /** A new matrix, which the caller closes. */
  public static Mat resized(Mat picture, int width, int height) {
    Mat resized = new Mat();
    try (Size size = new Size(width, height)) {
      resize(picture, resized, size, 0, 0, width < picture.cols() ? INTER_AREA : INTER_LINEAR);
    }
    return resized;
  }
}
