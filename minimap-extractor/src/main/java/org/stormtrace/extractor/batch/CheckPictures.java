package org.stormtrace.extractor.batch;

import static org.bytedeco.opencv.global.opencv_core.BORDER_CONSTANT;
import static org.bytedeco.opencv.global.opencv_core.copyMakeBorder;
import static org.bytedeco.opencv.global.opencv_imgcodecs.imencode;
import static org.bytedeco.opencv.global.opencv_imgproc.FILLED;
import static org.bytedeco.opencv.global.opencv_imgproc.FONT_HERSHEY_SIMPLEX;
import static org.bytedeco.opencv.global.opencv_imgproc.LINE_8;
import static org.bytedeco.opencv.global.opencv_imgproc.LINE_AA;
import static org.bytedeco.opencv.global.opencv_imgproc.circle;
import static org.bytedeco.opencv.global.opencv_imgproc.line;
import static org.bytedeco.opencv.global.opencv_imgproc.putText;
import static org.bytedeco.opencv.global.opencv_imgproc.rectangle;

import java.util.List;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.PointerScope;
import org.bytedeco.opencv.opencv_core.Mat;
import org.bytedeco.opencv.opencv_core.Point;
import org.bytedeco.opencv.opencv_core.Scalar;
import org.stormtrace.extractor.image.Box;
import org.stormtrace.extractor.image.ScreenImage;

/** Pictures with which a user checks the results at a glance. */
final class CheckPictures {
  private static final int WIDTH_PX = 800;

  private CheckPictures() {}

  /** A frame with the minimap's box drawn in. */
  static byte[] box(ScreenImage frame, Box box) {
    try (PointerScope scope = new PointerScope()) {
      double scale = Math.min(1, (double) WIDTH_PX / frame.width());
      Mat picture = scaled(frame, scale);
      Point topLeft = point(box.x(), box.y(), scale);
      Point bottomRight = point(box.x() + box.size() - 1, box.y() + box.size() - 1, scale);
      rectangle(picture, topLeft, bottomRight, new Scalar(255, 0, 255, 0), 2, LINE_8, 0);
      return png(picture, "--box " + box.text());
    }
  }

  /** A round's path over the dimmed map; stretches without a position are thin and white. */
  static byte[] path(ScreenImage map, List<PlacedSecond> round, String caption) {
    try (PointerScope scope = new PointerScope()) {
      double scale = (double) WIDTH_PX / map.width();
      Mat picture = scaled(map, scale);
      picture.convertTo(picture, -1, 0.55, 0);
      Scalar yellow = new Scalar(0, 230, 255, 0);
      Point last = point(round.get(0).xPx(), round.get(0).yPx(), scale);
      circle(picture, last, 6, grey(255), 2, LINE_AA, 0);
      for (int at = 1; at < round.size(); at++) {
        Point next = point(round.get(at).xPx(), round.get(at).yPx(), scale);
        boolean gap = round.get(at).second() - round.get(at - 1).second() > 2;
        line(picture, last, next, gap ? grey(255) : yellow, gap ? 1 : 2, LINE_AA, 0);
        last = next;
      }
      circle(picture, last, 4, new Scalar(255, 0, 255, 0), FILLED, LINE_AA, 0);
      return png(picture, caption + "   ring: start, dot: end, white: not seen");
    }
  }

  private static Mat scaled(ScreenImage frame, double scale) {
    int width = frame.width();
    int height = frame.height();
    return frame.crop(
        0, 0, width, height, (int) Math.ceil(width * scale), (int) Math.ceil(height * scale));
  }

  private static Scalar grey(double level) {
    return new Scalar(level, level, level, 0);
  }

  private static Point point(double x, double y, double scale) {
    return new Point((int) Math.round(x * scale), (int) Math.round(y * scale));
  }

  private static byte[] png(Mat picture, String caption) {
    Mat framed = new Mat();
    copyMakeBorder(picture, framed, 0, 26, 0, 0, BORDER_CONSTANT, grey(0));
    Point start = new Point(8, framed.rows() - 8);
    putText(framed, caption, start, FONT_HERSHEY_SIMPLEX, 0.5, grey(255), 1, LINE_AA, false);
    BytePointer encoded = new BytePointer();
    imencode(".png", framed, encoded);
    byte[] bytes = new byte[(int) encoded.limit()];
    encoded.get(bytes);
    return bytes;
  }
}
