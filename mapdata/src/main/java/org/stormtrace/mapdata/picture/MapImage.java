package org.stormtrace.mapdata.picture;

import static java.util.Objects.requireNonNull;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.io.TextFiles;

/** A user's square PNG of the whole map, in shades of grey. */
public final class MapImage {
  private static final int MAX_SIDE_PX = 4096;
  private static final int MAX_BYTES = 64 << 20;
  private static final long SIGNATURE = 0x89504E470D0A1A0AL;
  private static final int WIDTH_OFFSET = 16;

  private final BufferedImage image;
  private final boolean greyscale;

  private MapImage(BufferedImage image) {
    this.image = image;
    this.greyscale = image.getColorModel().getColorSpace().getType() == ColorSpace.TYPE_GRAY;
  }

  public static MapImage read(Path file) {
    byte[] png = TextFiles.readBytes(file, MAX_BYTES);
    ByteBuffer bytes = ByteBuffer.wrap(png);
    if (bytes.limit() < WIDTH_OFFSET + 8 || bytes.getLong(0) != SIGNATURE) {
      throw new BadInputException(file + ": not a PNG image");
    }
    int width = bytes.getInt(WIDTH_OFFSET);
    int height = bytes.getInt(WIDTH_OFFSET + 4);
    if (width != height || width < 1 || width > MAX_SIDE_PX) {
      throw new BadInputException(
          file
              + ": is "
              + width
              + " x "
              + height
              + " px; it must be square, and at most "
              + MAX_SIDE_PX
              + " px wide");
    }
    return new MapImage(decode(file, png));
  }

  private static BufferedImage decode(Path file, byte[] png) {
    try {
      return requireNonNull(
          ImageIO.read(new MemoryCacheImageInputStream(new ByteArrayInputStream(png))));
    } catch (IOException e) {
      throw new BadInputException(file + ": the PNG image is damaged or cut short", e);
    }
  }

  public int side() {
    return image.getWidth();
  }

  /** From 0 for black or transparent to 255 for white. */
  public int grey(int x, int y) {
    if (greyscale) {
      // getRGB would apply a gamma curve to these.
      ColorModel model = image.getColorModel();
      return sample(x, y, 0) * (model.hasAlpha() ? sample(x, y, 1) : 255) / 255;
    }
    int argb = image.getRGB(x, y);
    int luma = (299 * (argb >> 16 & 255) + 587 * (argb >> 8 & 255) + 114 * (argb & 255)) / 1000;
    return luma * (argb >>> 24) / 255;
  }

  private int sample(int x, int y, int band) {
    return image.getRaster().getSample(x, y, band)
        * 255
        / ((1 << image.getColorModel().getComponentSize(band)) - 1);
  }
}
