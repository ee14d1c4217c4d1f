package org.stormtrace.extractor.image;

import static org.bytedeco.opencv.global.opencv_core.CV_8UC1;
import static org.bytedeco.opencv.global.opencv_core.CV_8UC3;
import static org.bytedeco.opencv.global.opencv_imgcodecs.IMREAD_COLOR;
import static org.bytedeco.opencv.global.opencv_imgcodecs.imdecode;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.PointerScope;
import org.bytedeco.opencv.opencv_core.Mat;
import org.bytedeco.opencv.opencv_core.Rect;
import org.stormtrace.base.BadInputException;

/** A screenshot or a map image, held in native memory until it is closed. */
public final class StillFrame implements Frame, AutoCloseable {
  private static final int MAX_MEGABYTES = 256;
  private static final int MAX_PIXELS = 100_000_000;
  private static final String DAMAGED = ": the image is damaged or cut off";

  private final Mat bgr;

  private StillFrame(Mat bgr) {
    this.bgr = bgr;
  }

  /** Reads a PNG, JPEG, WebP or BMP image of at most 256 MB and 100 megapixels. Drops alpha. */
  public static StillFrame read(Path file) {
    ByteBuffer bytes = bytes(file);
    long pixels =
        ImageHeader.pixels(file, bytes)
            .orElseThrow(
                () -> new BadInputException(file + ": not a PNG, JPEG, WebP or BMP image"));
    if (pixels > MAX_PIXELS) {
      throw tooLarge(file);
    }
    if (ImageHeader.isCutOff(bytes)) {
      throw new BadInputException(file + DAMAGED);
    }
    // OpenCV reads some headers that ImageIO does not, such as a JPEG's with a broken profile.
    StillFrame frame = decode(file, bytes);
    if (frame.bgr.total() > MAX_PIXELS) {
      frame.close();
      throw tooLarge(file);
    }
    return frame;
  }

  private static BadInputException tooLarge(Path file) {
    return new BadInputException(
        file + ": over the limit of " + MAX_PIXELS / 1_000_000 + " megapixels");
  }

  private static StillFrame decode(Path file, ByteBuffer bytes) {
    try (PointerScope scope = new PointerScope()) {
      Mat encoded = new Mat(1, bytes.limit(), CV_8UC1, new BytePointer(bytes));
      Mat decoded = imdecode(encoded, IMREAD_COLOR);
      if (!decoded.empty()) {
        decoded.retainReference();
        scope.detach(decoded);
        return new StillFrame(decoded);
      }
    } catch (RuntimeException e) {
      throw new BadInputException(file + DAMAGED, e);
    }
    throw new BadInputException(file + DAMAGED);
  }

  /** A copy of an 8-bit BGR matrix, which stays the caller's to close. */
  public static StillFrame of(Mat bgr) {
    if (bgr.empty() || bgr.type() != CV_8UC3) {
      throw new IllegalArgumentException("not an 8-bit BGR matrix: " + bgr);
    }
    return new StillFrame(bgr.clone());
  }

  /** A whole frame at another size. It outlives any {@link PointerScope} that is open. */
  public static StillFrame resized(Frame frame, int width, int height) {
    return new StillFrame(
        frame.crop(0, 0, frame.width(), frame.height(), width, height).retainReference());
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

  @Override
  public int width() {
    return bgr.cols();
  }

  @Override
  public int height() {
    return bgr.rows();
  }

  @Override
  public Mat crop(int x, int y, int width, int height) {
    return crop(x, y, width, height, width, height);
  }

  @Override
  public Mat crop(int x, int y, int width, int height, int newWidth, int newHeight) {
    try (Rect rect = new Rect(x, y, width, height);
        Mat view = new Mat(bgr, rect)) {
      return Resampling.resized(view, newWidth, newHeight);
    }
  }

  @Override
  public void close() {
    bgr.close();
  }
}
