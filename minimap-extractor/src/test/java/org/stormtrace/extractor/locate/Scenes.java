package org.stormtrace.extractor.locate;

import static org.bytedeco.opencv.global.opencv_core.*;
import static org.bytedeco.opencv.global.opencv_imgcodecs.*;
import static org.bytedeco.opencv.global.opencv_imgproc.*;

import java.nio.file.Path;
import java.util.Random;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.IntPointer;
import org.bytedeco.opencv.opencv_core.Mat;
import org.bytedeco.opencv.opencv_core.Point;
import org.bytedeco.opencv.opencv_core.Point2f;
import org.bytedeco.opencv.opencv_core.Rect;
import org.bytedeco.opencv.opencv_core.Scalar;
import org.bytedeco.opencv.opencv_core.Size;
import org.stormtrace.extractor.image.StillFrame;

/** Composes maps and frames in memory. Call it inside a PointerScope. */
final class Scenes {

  private Scenes() {}

  /** Blots and roads of random colours: a map, or the scenery behind a minimap. */
  static Mat landscape(int width, int height, long seed) {
    Random random = new Random(seed);
    Mat land = new Mat(height, width, CV_8UC3, new Scalar(50, 140, 90, 0));
    for (int i = 0; i < width * height / 600; i++) {
      Scalar colour =
          new Scalar(random.nextInt(130), 70 + random.nextInt(120), 40 + random.nextInt(130), 0);
      Point at = new Point(random.nextInt(width), random.nextInt(height));
      if (i % 8 == 0) {
        Point to = new Point(at.x() + random.nextInt(120) - 60, at.y() + random.nextInt(120) - 60);
        line(land, at, to, colour, 3, LINE_AA, 0);
      } else {
        circle(land, at, 3 + random.nextInt(12), colour, FILLED, LINE_AA, 0);
      }
    }
    return land;
  }

  /** The map around a position, with a storm's tint and edge, a line to safety and a marker. */
  static Mat minimap(Mat map, double x, double y, int spanPx, int size) {
    Mat minimap = cut(map, x, y, spanPx, size);
    Mat storm = part(minimap, 0, 0, size / 3, size);
    addWeighted(
        storm, 0.55, new Mat(storm.size(), CV_8UC3, new Scalar(220, 40, 170, 0)), 0.45, 0, storm);
    Point centre = new Point(size / 2, size / 2);
    circle(minimap, new Point(2 * size, size / 4), size * 5 / 4, Scalar.all(255), 2, LINE_AA, 0);
    line(minimap, centre, new Point(size * 3 / 4, size * 2 / 5), Scalar.all(255), 1, LINE_AA, 0);
    return withMarker(minimap);
  }

  /** The map around a position, with only the marker on it. */
  static Mat calmMinimap(Mat map, double x, double y, int spanPx, int size) {
    return withMarker(cut(map, x, y, spanPx, size));
  }

  /** The map around a position, with nothing drawn on it. */
  static Mat cut(Mat map, double x, double y, int spanPx, int size) {
    Mat cut = new Mat();
    getRectSubPix(
        map, new Size(spanPx, spanPx), new Point2f((float) x - 0.5f, (float) y - 0.5f), cut);
    return resized(cut, size, size);
  }

  private static Mat withMarker(Mat minimap) {
    return withMarker(minimap, 0xffffff);
  }

  /** Draws a marker of a colour, given as 0xRRGGBB, on the picture itself. */
  static Mat withMarker(Mat minimap, int rgb) {
    int size = minimap.cols();
    Point centre = new Point(size / 2, size / 2);
    circle(minimap, centre, size / 28, Scalar.all(20), FILLED, LINE_AA, 0);
    circle(minimap, centre, size / 36, colour(rgb), FILLED, LINE_AA, 0);
    return minimap;
  }

  static Scalar colour(int rgb) {
    return new Scalar(rgb & 0xff, rgb >> 8 & 0xff, rgb >> 16, 0);
  }

  static Mat pasted(Mat background, Mat picture, int x, int y) {
    Mat frame = background.clone();
    picture.copyTo(part(frame, x, y, picture.cols(), picture.rows()));
    return frame;
  }

  static Mat part(Mat mat, int x, int y, int width, int height) {
    return new Mat(mat, new Rect(x, y, width, height));
  }

  static Mat resized(Mat mat, int width, int height) {
    Mat resized = new Mat();
    resize(
        mat,
        resized,
        new Size(width, height),
        0,
        0,
        width < mat.cols() ? INTER_AREA : INTER_LINEAR);
    return resized;
  }

  static Mat compressed(Mat mat) {
    BytePointer bytes = new BytePointer();
    imencode(".jpg", mat, bytes, new IntPointer(new int[] {IMWRITE_JPEG_QUALITY, 40}));
    return imdecode(new Mat(1, (int) bytes.limit(), CV_8UC1, bytes), IMREAD_COLOR);
  }

  static Mat read(Path file) {
    try (StillFrame frame = StillFrame.read(file)) {
      return frame.crop(0, 0, frame.width(), frame.height());
    }
  }
}
