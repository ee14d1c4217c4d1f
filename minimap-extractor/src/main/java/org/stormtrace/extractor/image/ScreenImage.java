package org.stormtrace.extractor.image;

import org.bytedeco.opencv.opencv_core.Mat;

/**
 * A screenshot, or one picture of a video, whose pixels are converted only where they are asked
 * for.
 */
public interface ScreenImage {
  int width();

  int height();

  /** A rectangle inside the frame as a new 8-bit BGR matrix, which the caller closes. */
  Mat crop(int x, int y, int width, int height);

  /** The same, resampled to a new size. */
  default Mat crop(int x, int y, int width, int height, int newWidth, int newHeight) {
    try (Mat crop = crop(x, y, width, height)) {
      return Resampling.resized(crop, newWidth, newHeight);
    }
  }
}
