package org.stormtrace.mapdata.picture;

import java.nio.file.Path;

/** A user's picture of the whole map, in shades of grey. */
public final class MapImage {
  /** A larger picture is shrunk to this: a pack's outlines are true to a thousandth of the map. */
  public static final int MAX_SIDE_PX = 4096;

  /** A crop by hand may miss the square by this much. */
  private static final int SQUARE_TOLERANCE_PERCENT = 1;

  private final int width;
  private final byte[] greys;

  /** Opens an image file, or refuses it. */
  public interface Reader {
    MapImage read(Path file);
  }

  /** Takes over the pixels, row by row. */
  public MapImage(int width, byte[] greys) {
    this.width = width;
    this.greys = greys;
  }

  public int width() {
    return width;
  }

  public int height() {
    return greys.length / width;
  }

  public boolean has(int x, int y) {
    return x >= 0 && y >= 0 && x < width && y < height();
  }

  /** From 0 for black or transparent to 255 for white. */
  public int grey(int x, int y) {
    return greys[y * width + x] & 255;
  }

  /** The height over the width, or exactly 1 if that is all but so. */
  public double tallness() {
    boolean square = 100 * Math.abs(height() - width) <= SQUARE_TOLERANCE_PERCENT * width;
    return square ? 1 : (double) height() / width;
  }
}
