package org.stormtrace.extractor.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;

/** Looks at an image before OpenCV decodes it, since a small file can claim gigabytes. */
final class ImageHeader {
  private static final int WEBP_HEADER_BYTES = 30;

  private ImageHeader() {}

  /** The number of pixels: 0 if the header cannot be read, and empty for an unknown format. */
  static OptionalLong pixels(Path file, ByteBuffer bytes) {
    if (has(bytes, 0, "RIFF") && has(bytes, 8, "WEBP")) {
      return OptionalLong.of(bytes.limit() < WEBP_HEADER_BYTES ? 0 : webpPixels(bytes));
    }
    for (String format : List.of("png", "jpeg", "bmp")) {
      ImageReader reader = ImageIO.getImageReadersByFormatName(format).next();
      try (ImageInputStream in = new FileImageInputStream(file.toFile())) {
        if (bytes.limit() >= Long.BYTES && reader.getOriginatingProvider().canDecodeInput(in)) {
          reader.setInput(in, true, true);
          return OptionalLong.of((long) reader.getWidth(0) * reader.getHeight(0));
        }
      } catch (IOException | RuntimeException e) {
        return OptionalLong.of(0);
      } finally {
        reader.dispose();
      }
    }
    return OptionalLong.empty();
  }

  /** OpenCV refuses any image that ends too soon, but prints its own errors for all but JPEG. */
  static boolean isCutOff(ByteBuffer bytes) {
    if (has(bytes, 1, "PNG")) {
      return IntStream.range(0, bytes.limit())
          .noneMatch(back -> has(bytes, bytes.limit() - back, "IEND"));
    }
    ByteBuffer data = littleEndian(bytes);
    return (has(bytes, 0, "BM") && bytes.limit() < data.getInt(2))
        || (has(bytes, 0, "RIFF") && bytes.limit() < data.getInt(4) + 8L);
  }

  // ImageIO has no reader for WebP, and OpenCV gives no size without decoding.
  private static long webpPixels(ByteBuffer bytes) {
    ByteBuffer data = littleEndian(bytes);
    if (has(bytes, 12, "VP8X")) {
      return ((data.getInt(24) & 0xffffff) + 1L) * ((data.getInt(26) >>> 8) + 1L);
    }
    if (has(bytes, 12, "VP8L")) {
      int bits = data.getInt(21);
      return ((bits & 0x3fff) + 1L) * (((bits >> 14) & 0x3fff) + 1L);
    }
    return (long) (data.getChar(26) & 0x3fff) * (data.getChar(28) & 0x3fff);
  }

  private static ByteBuffer littleEndian(ByteBuffer bytes) {
    return bytes.duplicate().order(ByteOrder.LITTLE_ENDIAN);
  }

  private static boolean has(ByteBuffer bytes, int at, String text) {
    return at + text.length() <= bytes.limit()
        && bytes.slice(at, text.length()).equals(ByteBuffer.wrap(text.getBytes(ISO_8859_1)));
  }
}
