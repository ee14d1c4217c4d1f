package org.stormtrace.extractor.image;

import static org.bytedeco.opencv.global.opencv_core.CV_16U;
import static org.bytedeco.opencv.global.opencv_core.CV_8U;
import static org.bytedeco.opencv.global.opencv_core.extractChannel;
import static org.bytedeco.opencv.global.opencv_core.multiply;
import static org.bytedeco.opencv.global.opencv_imgcodecs.IMREAD_GRAYSCALE;
import static org.bytedeco.opencv.global.opencv_imgcodecs.IMREAD_UNCHANGED;
import static org.bytedeco.opencv.global.opencv_imgproc.COLOR_BGRA2GRAY;
import static org.bytedeco.opencv.global.opencv_imgproc.cvtColor;

import java.nio.file.Path;
import org.bytedeco.javacpp.PointerScope;
import org.bytedeco.opencv.opencv_core.Mat;
import org.stormtrace.mapdata.picture.MapImage;
import org.stormtrace.mapdata.picture.SmallPng;

/** Reads masks and map images for map packs, in every format that the extractor takes. */
public final class MapImages {
  private static final int ALPHA = 3;

  private MapImages() {}

  public static MapImage read(Path file) {
    return SmallPng.read(file).orElseGet(() -> shrunk(new ImageFile(file)));
  }

  private static MapImage shrunk(ImageFile file) {
    try (PointerScope scope = new PointerScope();
        Mat whole = greys(file)) {
      double scale =
          Math.min(1, (double) MapImage.MAX_SIDE_PX / Math.max(whole.cols(), whole.rows()));
      int width = (int) Math.max(1, Math.round(scale * whole.cols()));
      int height = (int) Math.max(1, Math.round(scale * whole.rows()));
      byte[] greys = new byte[width * height];
      Resampling.resized(whole, width, height).data().get(greys);
      return new MapImage(width, greys);
    }
  }

  /** What is transparent becomes black. */
  private static Mat greys(ImageFile file) {
    try (Mat stored = file.decode(IMREAD_UNCHANGED)) {
      if (stored.channels() > ALPHA) {
        Mat greys = new Mat();
        Mat alpha = new Mat();
        cvtColor(stored, greys, COLOR_BGRA2GRAY);
        extractChannel(stored, alpha, ALPHA);
        double full = stored.depth() == CV_16U ? 65_535 : 255;
        multiply(greys, alpha, greys, 255 / full / full, CV_8U);
        return greys;
      }
    }
    // The mode that keeps transparency ignores how a camera was held, so decode it again.
    return file.decode(IMREAD_GRAYSCALE);
  }
}
