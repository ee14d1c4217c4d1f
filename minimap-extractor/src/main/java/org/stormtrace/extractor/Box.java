package org.stormtrace.extractor;

import org.stormtrace.base.settings.Check;

/** The square of a frame that shows the minimap, in pixels from the top left. */
public record Box(int x, int y, int size) {
  public Box {
    Check.range("x", x, 0, 100_000);
    Check.range("y", y, 0, 100_000);
    Check.range("size", size, 32, 100_000);
  }

  public boolean fits(Frame frame) {
    return x + size <= frame.width() && y + size <= frame.height();
  }
}
