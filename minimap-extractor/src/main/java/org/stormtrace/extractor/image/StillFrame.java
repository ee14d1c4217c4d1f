package org.stormtrace.extractor.image;

import static org.bytedeco.opencv.global.opencv_core.CV_8UC3;
import static org.bytedeco.opencv.global.opencv_imgcodecs.IMREAD_COLOR;

import java.nio.file.Path;
import org.bytedeco.javacpp.PointerScope;
import org.bytedeco.opencv.opencv_core.Mat;
import org.bytedeco.opencv.opencv_core.Rect;

/** A screenshot or a map image, held in native memory until it is closed. */
public final class StillFrame implements ScreenImage, AutoCloseable {
  private final Mat bgr;

  private StillFrame(Mat bgr) {
    this.bgr = bgr;
  }

  /** Reads a PNG, JPEG, WebP or BMP image of at most 256 MB and 100 megapixels. Drops alpha. */
  public static StillFrame read(Path file) {
    return new StillFrame(new ImageFile(file).decode(IMREAD_COLOR));
  }

  /** A copy of an 8-bit BGR matrix, which stays the caller's to close. */
  public static StillFrame of(Mat bgr) {
    if (bgr.empty() || bgr.type() != CV_8UC3) {
      throw new IllegalArgumentException("not an 8-bit BGR matrix: " + bgr);
    }
    return new StillFrame(bgr.clone());
  }

  /** A whole frame at another size. It outlives any {@link PointerScope} that is open. */
  public static StillFrame resized(ScreenImage frame, int width, int height) {
    return new StillFrame(
        frame.crop(0, 0, frame.width(), frame.height(), width, height).retainReference());
  }

  @Override
  public int width() {
    return bgr.cols();
  }

  @Override
  public int height() {
    return bgr.rows();
  }

  @Override
  public Mat crop(int x, int y, int width, int height) {
    return crop(x, y, width, height, width, height);
  }

  @Override
  public Mat crop(int x, int y, int width, int height, int newWidth, int newHeight) {
    try (Rect rect = new Rect(x, y, width, height);
        Mat view = new Mat(bgr, rect)) {
      return Resampling.resized(view, newWidth, newHeight);
    }
  }

  @Override
  public void close() {
    bgr.close();
  }
}
