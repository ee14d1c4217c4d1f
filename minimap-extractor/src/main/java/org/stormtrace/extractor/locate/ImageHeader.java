package org.stormtrace.extractor.locate;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.OptionalLong;
import java.util.Set;

/** Reads an image's size before it is decoded, since a small file can claim gigabytes. */
final class ImageHeader {
  private static final int JPEG_SCAN = 0xda;

  private ImageHeader() {}

  /** The number of pixels: 0 for a damaged header, and empty for an unknown format. */
  static OptionalLong pixels(byte[] bytes) {
    ByteBuffer big = ByteBuffer.wrap(bytes);
    ByteBuffer little = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    try {
      if (isPng(bytes)) {
        return OptionalLong.of(Math.abs((long) big.getInt(16) * big.getInt(20)));
      }
      if (isJpeg(bytes)) {
        int at = jpegSegment(big, Set.of(0xc0, 0xc1, 0xc2, 0xc3, 0xc9, 0xca, 0xcb));
        return OptionalLong.of((long) big.getChar(at + 5) * big.getChar(at + 7));
      }
      if (has(bytes, 0, "RIFF") && has(bytes, 8, "WEBP")) {
        return OptionalLong.of(webpPixels(bytes, little));
      }
      if (has(bytes, 0, "BM")) {
        return OptionalLong.of(
            little.getInt(14) == 12
                ? (long) little.getChar(18) * little.getChar(20)
                : Math.abs((long) little.getInt(18) * little.getInt(22)));
      }
      return OptionalLong.empty();
    } catch (IndexOutOfBoundsException e) {
      return OptionalLong.of(0);
    }
  }

  /** Whether an image ends too soon. A decoder may fill the missing rows with grey. */
  static boolean isCutOff(byte[] bytes) {
    try {
      if (isJpeg(bytes)) {
        return !hasAfter(bytes, jpegSegment(ByteBuffer.wrap(bytes), Set.of(JPEG_SCAN)), "\377\331");
      }
      if (isPng(bytes)) {
        return !hasAfter(bytes, 0, "IEND");
      }
      ByteBuffer little = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
      return bytes.length < (has(bytes, 0, "BM") ? little.getInt(2) : little.getInt(4) + 8L);
    } catch (IndexOutOfBoundsException e) {
      return true;
    }
  }

  private static long webpPixels(byte[] bytes, ByteBuffer data) {
    if (has(bytes, 12, "VP8X")) {
      return ((data.getInt(24) & 0xffffff) + 1L) * ((data.getInt(26) >>> 8) + 1L);
    }
    if (has(bytes, 12, "VP8L")) {
      int bits = data.getInt(21);
      return ((bits & 0x3fff) + 1L) * (((bits >> 14) & 0x3fff) + 1L);
    }
    return (long) (data.getChar(26) & 0x3fff) * (data.getChar(28) & 0x3fff);
  }

  private static int jpegSegment(ByteBuffer data, Set<Integer> kinds) {
    int at = 2;
    while (true) {
      int kind = data.get(at + 1) & 0xff;
      if (data.get(at) != -1 || kind == 0xff || kind == 0) {
        at++; // Padding between segments.
      } else if (kinds.contains(kind)) {
        return at;
      } else {
        at += 2 + data.getChar(at + 2);
      }
    }
  }

  private static boolean isPng(byte[] bytes) {
    return has(bytes, 0, "\211PNG");
  }

  private static boolean isJpeg(byte[] bytes) {
    return has(bytes, 0, "\377\330\377");
  }

  private static boolean hasAfter(byte[] bytes, int from, String text) {
    for (int at = bytes.length - text.length(); at >= from; at--) {
      if (has(bytes, at, text)) {
        return true;
      }
    }
    return false;
  }

  private static boolean has(byte[] bytes, int at, String text) {
    for (int i = 0; i < text.length(); i++) {
      if (at + i >= bytes.length || (bytes[at + i] & 0xff) != text.charAt(i)) {
        return false;
      }
    }
    return true;
  }
}
