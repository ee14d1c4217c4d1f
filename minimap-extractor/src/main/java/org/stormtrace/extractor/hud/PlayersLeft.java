package org.stormtrace.extractor.hud;

import static org.bytedeco.opencv.global.opencv_imgproc.COLOR_BGR2GRAY;
import static org.bytedeco.opencv.global.opencv_imgproc.INTER_AREA;
import static org.bytedeco.opencv.global.opencv_imgproc.INTER_CUBIC;
import static org.bytedeco.opencv.global.opencv_imgproc.cvtColor;
import static org.bytedeco.opencv.global.opencv_imgproc.resize;

import java.util.List;
import java.util.OptionalInt;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.opencv.opencv_core.Mat;
import org.bytedeco.opencv.opencv_core.Size;
import org.stormtrace.extractor.Box;
import org.stormtrace.extractor.image.Frame;

/**
 * Reads the players-left counter under the minimap, and gives nothing when in doubt.
 *
 * <p>The row holds a storm clock, the counter and the kill count, and moves between versions of the
 * game. So the counter is found by what it stands between: an icon of a person and the next icon.
 * An instance is for one thread at a time.
 */
public final class PlayersLeft implements AutoCloseable {
  /** The strip under the minimap is scaled as if the minimap had this size. */
  private static final double MINIMAP_PX = 280;

  private static final int STRIP_ROWS = 72;

  /** Under this size, digits are less than 9 px high and their holes close. */
  private static final int SMALLEST_MINIMAP_PX = 140;

  /** From the person to the next icon: 77 to 79 for two digits, and a digit more for 100. */
  private static final double NEAREST_ICON = 70;

  private static final double FARTHEST_ICON = 98;

  private final Mat grey = new Mat();
  private final Mat scaled = new Mat();

  /** The number of players left, from 1 to 100; empty where there is none or any doubt. */
  public OptionalInt read(Frame frame, Box box) {
    double scale = MINIMAP_PX / box.size();
    int top = box.y() + box.size();
    int width = Math.min(box.size(), frame.width() - box.x());
    int height = Math.min((int) (STRIP_ROWS / scale), frame.height() - top);
    if (box.size() < SMALLEST_MINIMAP_PX
        || width * scale < NEAREST_ICON
        || height * scale < STRIP_ROWS / 3.0) {
      return OptionalInt.empty();
    }
    try (Mat colour = frame.crop(box.x(), top, width, height);
        Size size = new Size((int) Math.round(width * scale), (int) Math.round(height * scale))) {
      // Brightness alone, because video keeps colour at half the resolution.
      cvtColor(colour, grey, COLOR_BGR2GRAY);
      resize(grey, scaled, size, 0, 0, scale < 1 ? INTER_AREA : INTER_CUBIC);
    }
    return numberIn(strip());
  }

  private Patch strip() {
    Patch strip = new Patch(scaled.cols(), scaled.rows());
    byte[] bytes = new byte[strip.width * strip.height];
    try (BytePointer data = scaled.data()) {
      data.get(bytes);
    }
    for (int y = 0; y < strip.height; y++) {
      for (int x = 0; x < strip.width; x++) {
        strip.set(x, y, (bytes[y * strip.width + x] & 0xff) * (1 / 255.0));
      }
    }
    return strip;
  }

  private static OptionalInt numberIn(Patch strip) {
    List<Icon> icons = Icon.allIn(strip);
    List<Icon> people = icons.stream().filter(Icon::isPerson).toList();
    if (people.size() != 1) {
      return OptionalInt.empty();
    }
    Icon person = people.get(0);
    return icons.stream()
        .filter(icon -> Math.abs(icon.y() - person.y()) <= 4)
        .filter(icon -> icon.x() >= person.x() + NEAREST_ICON)
        .filter(icon -> icon.x() <= person.x() + FARTHEST_ICON)
        .findFirst()
        .map(next -> CounterField.read(strip, person, next))
        .orElse(OptionalInt.empty());
  }

  @Override
  public void close() {
    grey.close();
    scaled.close();
  }
}
