package org.stormtrace.mapdata.picture;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.jcraft.jzlib.DeflaterOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;
import org.stormtrace.base.io.Resources;

/**
 * A picture drawn and compressed in plain Java: it needs no fonts or display, and is the same bytes
 * everywhere.
 */
final class Canvas {
  private static final int LETTER_WIDTH = 5;
  private static final int LETTER_HEIGHT = 7;
  private static final int LETTER_PITCH = LETTER_WIDTH + 1;
  private static final int LETTER_SCALE = 2;
  private static final byte FILTER_UP = 2;
  private static final List<String> LETTERS = readLetters();

  private final int width;
  private final int height;
  private final int[] pixels;

  Canvas(int width, int height, int rgb) {
    this.width = width;
    this.height = height;
    pixels = new int[width * height];
    Arrays.fill(pixels, rgb);
  }

  void fill(int left, int top, int wide, int high, int rgb) {
    for (int y = Math.max(0, top); y < Math.min(height, top + high); y++) {
      for (int x = Math.max(0, left); x < Math.min(width, left + wide); x++) {
        pixels[y * width + x] = rgb;
      }
    }
  }

  // Java2D sets other pixels for the same line, which would change every pack's picture.
  void line(double fromX, double fromY, double toX, double toY, int thickness, int rgb) {
    int steps = 1 + (int) Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY));
    for (int step = 0; step <= steps; step++) {
      int x = (int) Math.round(fromX + (toX - fromX) * step / steps);
      int y = (int) Math.round(fromY + (toY - fromY) * step / steps);
      fill(x - thickness / 2, y - thickness / 2, thickness, thickness, rgb);
    }
  }

  /**
   * Writes capitals, digits and a few signs. Java2D would need the machine's fonts.
   *
   * @param anchor the share of the text that lies left of {@code x}
   */
  void text(String text, int x, int middleY, double anchor, int rgb) {
    int left = x - (int) (anchor * (text.length() * LETTER_PITCH - 1) * LETTER_SCALE);
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) != ' ') {
        letter(
            text.charAt(i),
            left + i * LETTER_PITCH * LETTER_SCALE,
            middleY - LETTER_HEIGHT * LETTER_SCALE / 2,
            rgb);
      }
    }
  }

  // ImageIO packs the same pixels into other bytes, with whichever zlib the machine has.
  byte[] png() {
    try {
      ByteArrayOutputStream packed = new ByteArrayOutputStream();
      try (OutputStream deflater = new DeflaterOutputStream(packed)) {
        for (int y = 0; y < height; y++) {
          deflater.write(filteredRow(y));
        }
      }
      ByteArrayOutputStream file = new ByteArrayOutputStream();
      file.writeBytes(new byte[] {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'});
      // 8 bits for each of red, green and blue; not interlaced.
      chunk(
          file,
          "IHDR",
          ByteBuffer.allocate(13).putInt(width).putInt(height).put((byte) 8).put((byte) 2).array());
      chunk(file, "IDAT", packed.toByteArray());
      chunk(file, "IEND", new byte[0]);
      return file.toByteArray();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private byte[] filteredRow(int y) {
    byte[] row = new byte[1 + 3 * width];
    row[0] = FILTER_UP;
    for (int x = 0; x < width; x++) {
      int above = y == 0 ? 0 : pixels[(y - 1) * width + x];
      for (int channel = 0; channel < 3; channel++) {
        int shift = 16 - 8 * channel;
        row[1 + 3 * x + channel] = (byte) ((pixels[y * width + x] >> shift) - (above >> shift));
      }
    }
    return row;
  }

  private static void chunk(ByteArrayOutputStream file, String type, byte[] data) {
    byte[] chunk =
        ByteBuffer.allocate(8 + data.length)
            .putInt(data.length)
            .put(type.getBytes(US_ASCII))
            .put(data)
            .array();
    CRC32 checksum = new CRC32();
    checksum.update(chunk, 4, chunk.length - 4);
    file.writeBytes(chunk);
    file.writeBytes(ByteBuffer.allocate(4).putInt((int) checksum.getValue()).array());
  }

  // In letters.txt, each line of letters has their drawings in the seven lines below it.
  private void letter(char letter, int left, int top, int rgb) {
    for (int line = 0; line < LETTERS.size(); line += LETTER_HEIGHT + 1) {
      int start = LETTERS.get(line).indexOf(letter);
      if (start >= 0) {
        for (int y = 0; y < LETTER_HEIGHT; y++) {
          for (int x = 0; x < LETTER_WIDTH; x++) {
            if (LETTERS.get(line + 1 + y).charAt(start + x) == '#') {
              fill(
                  left + x * LETTER_SCALE, top + y * LETTER_SCALE, LETTER_SCALE, LETTER_SCALE, rgb);
            }
          }
        }
        return;
      }
    }
    throw new IllegalArgumentException("no drawing for " + letter);
  }

  private static List<String> readLetters() {
    return Resources.text(Canvas.class, "letters.txt").lines().toList();
  }
}
