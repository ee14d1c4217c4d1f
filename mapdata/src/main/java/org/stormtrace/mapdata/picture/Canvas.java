package org.stormtrace.mapdata.picture;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.stormtrace.base.io.Resources;

/**
 * A picture with the same pixels on every machine. It does without {@code Graphics2D}, whose text
 * needs the machine's fonts and whose lines depend on the JDK.
 */
final class Canvas {
  /** The characters that {@code letters.png} shows, in black on white and evenly spaced. */
  private static final String LETTERS = " %(),.0123456789=ABCDEFGHIJKLMNOPQRSTUVWXYZm";

  private static final int LETTER_PITCH_PX = 12;
  private static final int LETTER_GAP_PX = 2;
  private static final int BLACK = 0xFF000000;

  private final BufferedImage letters = readLetters();
  private final BufferedImage image;

  Canvas(int width, int height, int rgb) {
    image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    fill(0, 0, width, height, rgb);
  }

  void fill(int left, int top, int width, int height, int rgb) {
    for (int y = Math.max(0, top); y < Math.min(image.getHeight(), top + height); y++) {
      for (int x = Math.max(0, left); x < Math.min(image.getWidth(), left + width); x++) {
        image.setRGB(x, y, rgb);
      }
    }
  }

  void line(double fromX, double fromY, double toX, double toY, int thickness, int rgb) {
    int steps = 1 + (int) Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY));
    for (int step = 0; step <= steps; step++) {
      int x = (int) Math.round(fromX + (toX - fromX) * step / steps);
      int y = (int) Math.round(fromY + (toY - fromY) * step / steps);
      fill(x - thickness / 2, y - thickness / 2, thickness, thickness, rgb);
    }
  }

  /**
   * Writes capitals, digits and a few signs.
   *
   * @param anchor the share of the text that lies left of {@code anchorX}
   */
  void text(String text, int anchorX, int middleY, double anchor, int rgb) {
    int widthPx = text.length() * LETTER_PITCH_PX - LETTER_GAP_PX;
    int left = anchorX - (int) (anchor * widthPx);
    int top = middleY - letters.getHeight() / 2;
    for (int x = 0; x < widthPx; x++) {
      int letter = LETTERS.indexOf(text.charAt(x / LETTER_PITCH_PX));
      for (int y = 0; y < letters.getHeight(); y++) {
        if (letters.getRGB(letter * LETTER_PITCH_PX + x % LETTER_PITCH_PX, y) == BLACK) {
          fill(left + x, top + y, 1, 1, rgb);
        }
      }
    }
  }

  byte[] png() {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (ImageOutputStream out = new MemoryCacheImageOutputStream(file)) {
      ImageIO.write(image, "png", out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return file.toByteArray();
  }

  private static BufferedImage readLetters() {
    byte[] png = Resources.bytes(Canvas.class, "letters.png");
    try {
      return ImageIO.read(new MemoryCacheImageInputStream(new ByteArrayInputStream(png)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
