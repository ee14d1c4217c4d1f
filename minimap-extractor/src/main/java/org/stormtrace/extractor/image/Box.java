package org.stormtrace.extractor.image;

import java.util.regex.Pattern;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.Check;
import org.stormtrace.base.text.Names;

/** The square of a frame that shows the minimap, in pixels from the top left. */
public record Box(int x, int y, int size) {
  public Box {
    Check.range("x", x, 0, 100_000);
    Check.range("y", y, 0, 100_000);
    Check.range("size", size, 32, 100_000);
  }

  /** Reads left, top and side, as in {@code 1615,25,280}. */
  public static Box parse(String text) {
    int[] numbers =
        Pattern.compile("\\d{1,6}")
            .matcher(text)
            .results()
            .mapToInt(number -> Integer.parseInt(number.group()))
            .toArray();
    if (numbers.length != 3 || !text.matches("[\\d,() ]+")) {
      throw new BadInputException(
          Names.quote(text) + " is not left, top and side in pixels, as in 1615,25,280");
    }
    return new Box(numbers[0], numbers[1], numbers[2]);
  }

  /** As {@link #parse} reads it. */
  public String text() {
    return x + "," + y + "," + size;
  }

  /** Whether the box lies inside a frame of this size. */
  public boolean fits(int frameWidth, int frameHeight) {
    return x + size <= frameWidth && y + size <= frameHeight;
  }
}
