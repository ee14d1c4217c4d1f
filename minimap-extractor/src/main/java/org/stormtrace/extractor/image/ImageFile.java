package org.stormtrace.extractor.image;

import static org.bytedeco.opencv.global.opencv_core.CV_8UC1;
import static org.bytedeco.opencv.global.opencv_imgcodecs.imdecode;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.PointerScope;
import org.bytedeco.opencv.opencv_core.Mat;
import org.stormtrace.base.BadInputException;

/** Decodes a PNG, JPEG, WebP or BMP image of at most 256 MB and 100 megapixels. */
final class ImageFile {
  private static final int MAX_MEGABYTES = 256;
  private static final int MAX_PIXELS = 100_000_000;
  private static final String DAMAGED = ": the image is damaged or cut off";

  private final Path file;
  private final ByteBuffer bytes;

  /** Refuses what the header shows to be unfit, before any native library is loaded. */
  ImageFile(Path file) {
    this.file = file;
    bytes = bytes(file);
    checkSize(
        ImageHeader.pixels(file, bytes)
            .orElseThrow(
                () -> new BadInputException(file + ": not a PNG, JPEG, WebP or BMP image")));
    if (ImageHeader.isCutOff(bytes)) {
      throw new BadInputException(file + DAMAGED);
    }
  }

  // Mapped, since a file may be larger than the heap.
  private static ByteBuffer bytes(Path file) {
    try {
      if (Files.size(file) > MAX_MEGABYTES * 1_000_000L) {
        throw new BadInputException(file + ": over the limit of " + MAX_MEGABYTES + " MB");
      }
      if (!Files.isRegularFile(file)) {
        throw new BadInputException(file + ": not an image file");
      }
      try (FileChannel in = FileChannel.open(file)) {
        return in.map(FileChannel.MapMode.READ_ONLY, 0, in.size());
      }
    } catch (IOException e) {
      throw BadInputException.cannotRead(file, e);
    }
  }

  private void checkSize(long pixels) {
    if (pixels > MAX_PIXELS) {
      throw new BadInputException(
          file + ": over the limit of " + MAX_PIXELS / 1_000_000 + " megapixels");
    }
  }

  /** The pixels in one of OpenCV's {@code IMREAD} modes, for the caller to close. */
  Mat decode(int mode) {
    try (PointerScope scope = new PointerScope()) {
      Mat decoded = decodeOrRefuse(mode);
      // OpenCV reads some headers that ImageIO does not, such as a JPEG's with a broken profile.
      checkSize(decoded.total());
      decoded.retainReference();
      scope.detach(decoded);
      return decoded;
    }
  }

  private Mat decodeOrRefuse(int mode) {
    Mat decoded;
    try {
      decoded = imdecode(new Mat(1, bytes.limit(), CV_8UC1, new BytePointer(bytes)), mode);
    } catch (RuntimeException e) {
      throw new BadInputException(file + DAMAGED, e);
    }
    if (decoded.empty()) {
      throw new BadInputException(file + DAMAGED);
    }
    return decoded;
  }
}
