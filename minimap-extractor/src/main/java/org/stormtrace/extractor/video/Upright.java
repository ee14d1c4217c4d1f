package org.stormtrace.extractor.video;

import static org.bytedeco.opencv.global.opencv_core.BORDER_REPLICATE;
import static org.bytedeco.opencv.global.opencv_core.CV_64FC1;
import static org.bytedeco.opencv.global.opencv_imgproc.INTER_LINEAR;
import static org.bytedeco.opencv.global.opencv_imgproc.WARP_INVERSE_MAP;
import static org.bytedeco.opencv.global.opencv_imgproc.warpAffine;

import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.util.Objects;
import org.bytedeco.javacpp.DoublePointer;
import org.bytedeco.opencv.opencv_core.Mat;
import org.bytedeco.opencv.opencv_core.Scalar;
import org.bytedeco.opencv.opencv_core.Size;
import org.stormtrace.extractor.image.ScreenImage;

/** A stored picture as a player shows it: with square pixels, and turned as the file asks. */
final class Upright implements ScreenImage {
  /**
   * How a file asks for its pictures to be shown.
   *
   * @param pixelAspect a stored pixel's width over its height
   * @param transposed whether stored rows become columns
   * @param backX whether the stored x runs against the shown axis that it becomes; so too {@code
   *     backY}
   */
  record Display(double pixelAspect, boolean transposed, boolean backX, boolean backY) {
    static final Display AS_STORED = new Display(1, false, false, false);

    /** From FFmpeg's display matrix, to the nearest quarter turn. */
    static Display of(double pixelAspect, int[] matrix) {
      boolean transposed = Math.abs((long) matrix[1]) > Math.abs((long) matrix[0]);
      return new Display(
          pixelAspect, transposed, matrix[transposed ? 1 : 0] < 0, matrix[transposed ? 3 : 4] < 0);
    }
  }

  private final ScreenImage stored;
  private final int width;
  private final int height;
  private final AffineTransform shownToStored = new AffineTransform();

  private Upright(ScreenImage stored, Display display) {
    this.stored = stored;
    // Pixels are stretched and never merged, so that no detail is lost.
    int across = (int) Math.round(stored.width() * Math.max(1, display.pixelAspect()));
    int down = (int) Math.round(stored.height() / Math.min(1, display.pixelAspect()));
    width = display.transposed() ? down : across;
    height = display.transposed() ? across : down;
    shownToStored.translate(
        display.backX() ? stored.width() : 0, display.backY() ? stored.height() : 0);
    shownToStored.scale(
        (display.backX() ? -1.0 : 1.0) * stored.width() / across,
        (display.backY() ? -1.0 : 1.0) * stored.height() / down);
    if (display.transposed()) {
      shownToStored.concatenate(new AffineTransform(0, 1, 1, 0, 0, 0));
    }
  }

  static ScreenImage of(ScreenImage stored, Display display) {
    return display.equals(Display.AS_STORED) ? stored : new Upright(stored, display);
  }

  @Override
  public int width() {
    return width;
  }

  @Override
  public int height() {
    return height;
  }

  @Override
  public Mat crop(int x, int y, int cropWidth, int cropHeight) {
    Objects.checkFromIndexSize(x, cropWidth, width);
    Objects.checkFromIndexSize(y, cropHeight, height);
    Rectangle needed =
        shownToStored
            .createTransformedShape(new Rectangle(x, y, cropWidth, cropHeight))
            .getBounds();
    needed.grow(1, 1);
    needed = needed.intersection(new Rectangle(stored.width(), stored.height()));
    // OpenCV counts from the middle of a pixel, and the transform from its corner.
    AffineTransform way = AffineTransform.getTranslateInstance(-needed.x - 0.5, -needed.y - 0.5);
    way.concatenate(shownToStored);
    way.translate(x + 0.5, y + 0.5);
    Mat shown = new Mat();
    try (Mat part = stored.crop(needed.x, needed.y, needed.width, needed.height);
        Mat matrix = new Mat(2, 3, CV_64FC1);
        Size size = new Size(cropWidth, cropHeight);
        Scalar unused = new Scalar()) {
      new DoublePointer(matrix.data())
          .put(
              way.getScaleX(),
              way.getShearX(),
              way.getTranslateX(),
              way.getShearY(),
              way.getScaleY(),
              way.getTranslateY());
      warpAffine(
          part, shown, matrix, size, INTER_LINEAR | WARP_INVERSE_MAP, BORDER_REPLICATE, unused);
    }
    return shown;
  }
}
