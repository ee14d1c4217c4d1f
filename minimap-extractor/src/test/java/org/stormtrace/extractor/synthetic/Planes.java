package org.stormtrace.extractor.synthetic;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;

/** A picture as an encoder takes it: Y, then U and V at half size, in BT.709's limited range. */
final class Planes {
  private final int width;
  private final int height;
  private final byte[][] planes;

  Planes(int width, int height) {
    this.width = width;
    this.height = height;
    planes =
        new byte[][] {
          new byte[width * height], new byte[width * height / 4], new byte[width * height / 4]
        };
  }

  static Planes of(BufferedImage image) {
    Planes planes = new Planes(image.getWidth(), image.getHeight());
    planes.paint(image, 0, 0);
    return planes;
  }

  byte[] plane(int index) {
    return planes[index];
  }

  /** Takes over a window of a larger picture. */
  void copy(Planes source, int left, int top) {
    for (int plane = 0; plane < 3; plane++) {
      int half = plane == 0 ? 0 : 1;
      for (int y = 0; y < height >> half; y++) {
        int from = (y + (top >> half)) * (source.width >> half) + (left >> half);
        System.arraycopy(
            source.planes[plane], from, planes[plane], y * (width >> half), width >> half);
      }
    }
  }

  /** The image must be of {@code TYPE_INT_RGB}. */
  void paint(BufferedImage image, int left, int top) {
    int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    int at = 0;
    for (int y = top; y < top + image.getHeight(); y++) {
      for (int x = left; x < left + image.getWidth(); x++) {
        int rgb = pixels[at++];
        int red = (rgb >> 16) & 0xff;
        int blue = rgb & 0xff;
        double luma = 0.2126 * red + 0.7152 * ((rgb >> 8) & 0xff) + 0.0722 * blue;
        planes[0][y * width + x] = (byte) (16.5 + luma * (219.0 / 255));
        if (((x | y) & 1) == 0) {
          int chroma = (y / 2) * (width / 2) + x / 2;
          planes[1][chroma] = (byte) (128.5 + (blue - luma) * (224 / 255.0 / 1.8556));
          planes[2][chroma] = (byte) (128.5 + (red - luma) * (224 / 255.0 / 1.5748));
        }
      }
    }
  }
}
