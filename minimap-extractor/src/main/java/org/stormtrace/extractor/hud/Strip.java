package org.stormtrace.extractor.hud;

import static org.bytedeco.opencv.global.opencv_imgproc.COLOR_BGR2GRAY;
import static org.bytedeco.opencv.global.opencv_imgproc.INTER_AREA;
import static org.bytedeco.opencv.global.opencv_imgproc.INTER_CUBIC;
import static org.bytedeco.opencv.global.opencv_imgproc.cvtColor;
import static org.bytedeco.opencv.global.opencv_imgproc.resize;

import java.util.Optional;
import org.bytedeco.opencv.opencv_core.Mat;
import org.bytedeco.opencv.opencv_core.Size;
import org.stormtrace.extractor.image.Box;
import org.stormtrace.extractor.image.ScreenImage;

/** The pixels under the minimap, scaled as if the minimap were 280 px wide. */
final class Strip {
  private static final double MINIMAP_PX = 280;
  private static final int ROWS = 72;

  /** The kills may stand out a little to the right of the minimap. */
  private static final int COLUMNS = 290;

  /** Under this size, digits are less than 9 px high and their holes close. */
  private static final int SMALLEST_MINIMAP_PX = 140;

  private final byte[] bgr;
  private final Patch grey;

  private Strip(Mat colour) {
    bgr = bytes(colour);
    grey = new Patch(colour.cols(), colour.rows());
    try (Mat brightness = new Mat()) {
      cvtColor(colour, brightness, COLOR_BGR2GRAY);
      byte[] levels = bytes(brightness);
      for (int y = 0; y < grey.height; y++) {
        for (int x = 0; x < grey.width; x++) {
          grey.set(x, y, (levels[y * grey.width + x] & 0xff) * (1 / 255.0));
        }
      }
    }
  }

  /** Empty if the minimap is too small, or the frame ends too near it. */
  static Optional<Strip> under(ScreenImage frame, Box box) {
    double scale = MINIMAP_PX / box.size();
    int top = box.y() + box.size();
    int width = Math.min((int) (COLUMNS / scale), frame.width() - box.x());
    int height = Math.min((int) (ROWS / scale), frame.height() - top);
    if (box.size() < SMALLEST_MINIMAP_PX || Math.min(width, height) * scale < ROWS / 3.0) {
      return Optional.empty();
    }
    try (Mat colour = frame.crop(box.x(), top, width, height);
        Mat scaled = new Mat();
        Size size = new Size((int) Math.round(width * scale), (int) Math.round(height * scale))) {
      resize(colour, scaled, size, 0, 0, scale < 1 ? INTER_AREA : INTER_CUBIC);
      return Optional.of(new Strip(scaled));
    }
  }

  private static byte[] bytes(Mat mat) {
    byte[] bytes = new byte[mat.cols() * mat.rows() * mat.channels()];
    mat.data().get(bytes);
    return bytes;
  }

  /** Shapes are read from brightness alone, because video keeps colour at half the resolution. */
  Patch grey() {
    return grey;
  }

  /** Channel 0 is blue, 1 green and 2 red, from 0 to 255. Outside the strip all are 0. */
  int colour(int x, int y, int channel) {
    return x < 0 || y < 0 || x >= grey.width || y >= grey.height
        ? 0
        : bgr[3 * (y * grey.width + x) + channel] & 0xff;
  }
}
