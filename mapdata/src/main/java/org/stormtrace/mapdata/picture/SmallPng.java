package org.stormtrace.mapdata.picture;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.io.TextFiles;

/** Reads the usual mask, a PNG that needs no shrinking, without any native library. */
public final class SmallPng {
  private static final int SIGNATURE_BYTES = 8;
  private static final int MAX_PIPED_BYTES = 64 << 20;

  private SmallPng() {}

  /** Empty for another format, and for a larger picture. */
  public static Optional<MapImage> read(Path file) {
    ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
    try (ImageInputStream in = open(file)) {
      boolean tooShort = in.read(new byte[SIGNATURE_BYTES]) < SIGNATURE_BYTES;
      in.seek(0);
      if (tooShort || !reader.getOriginatingProvider().canDecodeInput(in)) {
        return Optional.empty();
      }
      reader.setInput(in, true, true);
      return Math.max(reader.getWidth(0), reader.getHeight(0)) > MapImage.MAX_SIDE_PX
          ? Optional.empty()
          : Optional.of(greys(reader.read(0)));
    } catch (IOException e) {
      throw new BadInputException(file + ": the PNG image is damaged or cut short", e);
    } finally {
      reader.dispose();
    }
  }

  private static ImageInputStream open(Path file) {
    if (!Files.isRegularFile(file)) {
      byte[] piped = TextFiles.readBytes(file, MAX_PIPED_BYTES);
      return new MemoryCacheImageInputStream(new ByteArrayInputStream(piped));
    }
    try {
      return new FileImageInputStream(file.toFile());
    } catch (IOException e) {
      throw BadInputException.cannotRead(file, e);
    }
  }

  private static MapImage greys(BufferedImage image) {
    int width = image.getWidth();
    byte[] greys = new byte[width * image.getHeight()];
    for (int at = 0; at < greys.length; at++) {
      greys[at] = (byte) grey(image, at % width, at / width);
    }
    return new MapImage(width, greys);
  }

  private static int grey(BufferedImage image, int x, int y) {
    ColorModel model = image.getColorModel();
    if (model.getColorSpace().getType() == ColorSpace.TYPE_GRAY) {
      // getRGB would apply a gamma curve to these.
      return sample(image, x, y, 0) * (model.hasAlpha() ? sample(image, x, y, 1) : 255) / 255;
    }
    int argb = image.getRGB(x, y);
    int luma = (299 * (argb >> 16 & 255) + 587 * (argb >> 8 & 255) + 114 * (argb & 255)) / 1000;
    return luma * (argb >>> 24) / 255;
  }

  private static int sample(BufferedImage image, int x, int y, int band) {
    return image.getRaster().getSample(x, y, band)
        * 255
        / ((1 << image.getColorModel().getComponentSize(band)) - 1);
  }
}
