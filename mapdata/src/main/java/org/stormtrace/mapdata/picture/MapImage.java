package org.stormtrace.mapdata.picture;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.io.TextFiles;

/** A user's square PNG of the whole map, in shades of grey. */
public final class MapImage {
  private static final int MAX_SIDE_PX = 4096;
  private static final int MAX_BYTES = 64 << 20;
  private static final int SIGNATURE_BYTES = 8;

  private final BufferedImage image;
  private final boolean greyscale;

  private MapImage(BufferedImage image) {
    this.image = image;
    this.greyscale = image.getColorModel().getColorSpace().getType() == ColorSpace.TYPE_GRAY;
  }

  public static MapImage read(Path file) {
    byte[] png = TextFiles.readBytes(file, MAX_BYTES);
    ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
    try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(png))) {
      if (png.length < SIGNATURE_BYTES || !reader.getOriginatingProvider().canDecodeInput(in)) {
        throw new BadInputException(file + ": not a PNG image");
      }
      reader.setInput(in, true, true);
      checkSize(file, reader.getWidth(0), reader.getHeight(0));
      return new MapImage(reader.read(0));
    } catch (IOException e) {
      throw new BadInputException(file + ": the PNG image is damaged or cut short", e);
    } finally {
      reader.dispose();
    }
  }

  private static void checkSize(Path file, int width, int height) {
    if (width != height || width > MAX_SIDE_PX) {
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
