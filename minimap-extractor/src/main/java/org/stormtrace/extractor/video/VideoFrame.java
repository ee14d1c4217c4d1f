package org.stormtrace.extractor.video;

import static org.bytedeco.ffmpeg.global.avutil.av_frame_alloc;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_apply_cropping;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_clone;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;
import static org.bytedeco.ffmpeg.global.swscale.sws_freeContext;
import static org.bytedeco.ffmpeg.global.swscale.sws_getCoefficients;
import static org.bytedeco.ffmpeg.global.swscale.sws_getContext;
import static org.bytedeco.ffmpeg.global.swscale.sws_scale;
import static org.bytedeco.ffmpeg.global.swscale.sws_setColorspaceDetails;
import static org.bytedeco.opencv.global.opencv_core.CV_8UC3;

import java.util.Objects;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.global.avutil;
import org.bytedeco.ffmpeg.global.swscale;
import org.bytedeco.ffmpeg.swscale.SwsContext;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.DoublePointer;
import org.bytedeco.javacpp.IntPointer;
import org.bytedeco.javacpp.PointerPointer;
import org.bytedeco.opencv.opencv_core.Mat;
import org.bytedeco.opencv.opencv_core.Rect;
import org.stormtrace.extractor.image.ScreenImage;

/** The decoder's current picture, converted to BGR one rectangle at a time. */
final class VideoFrame implements ScreenImage, AutoCloseable {
  // With these flags a pixel depends neither on the rectangle asked for nor on the processor.
  private static final int FLAGS =
      swscale.SWS_POINT
          | swscale.SWS_FULL_CHR_H_INT
          | swscale.SWS_ACCURATE_RND
          | swscale.SWS_BITEXACT;
  private static final int ONE = 1 << 16;
  private static final int MAX_STANDARD_DEFINITION_HEIGHT = 576;
  // The converter may write a little past the end of a row.
  private static final int SPARE_COLUMNS = 32;

  private final AVFrame frame = av_frame_alloc();

  AVFrame frame() {
    return frame;
  }

  @Override
  public int width() {
    return frame.width();
  }

  @Override
  public int height() {
    return frame.height();
  }

  @Override
  public Mat crop(int x, int y, int width, int height) {
    if (width < 1 || height < 1) {
      throw new IllegalArgumentException("an empty rectangle");
    }
    Objects.checkFromIndexSize(x, width, width());
    Objects.checkFromIndexSize(y, height, height());
    // Whole chroma samples only.
    int left = x & ~1;
    int top = y & ~1;
    int right = Math.min(width(), (x + width + 1) & ~1);
    int bottom = Math.min(height(), (y + height + 1) & ~1);
    AVFrame part = av_frame_clone(frame);
    try (Mat whole = new Mat(bottom - top, right - left + SPARE_COLUMNS, CV_8UC3);
        Rect wanted = new Rect(x - left, y - top, width, height);
        Mat view = new Mat(whole, wanted)) {
      part.crop_left(left).crop_top(top).crop_right(width() - right).crop_bottom(height() - bottom);
      av_frame_apply_cropping(part, avutil.AV_FRAME_CROP_UNALIGNED);
      convert(part, whole);
      return view.clone();
    } finally {
      av_frame_free(part);
    }
  }

  private void convert(AVFrame part, Mat bgr) {
    int width = part.width();
    int height = part.height();
    SwsContext converter =
        sws_getContext(
            width,
            height,
            part.format(),
            width,
            height,
            avutil.AV_PIX_FMT_BGR24,
            FLAGS,
            null,
            null,
            (DoublePointer) null);
    if (converter == null) {
      throw new IllegalStateException("cannot convert pixel format " + part.format());
    }
    try (PointerPointer<BytePointer> planes = new PointerPointer<>(bgr.data(), null, null, null);
        IntPointer strides = new IntPointer(new int[] {bgr.cols() * 3, 0, 0, 0})) {
      IntPointer matrix = sws_getCoefficients(matrix());
      int fullRange = frame.color_range() == avutil.AVCOL_RANGE_JPEG ? 1 : 0;
      sws_setColorspaceDetails(converter, matrix, fullRange, matrix, 1, 0, ONE, ONE);
      sws_scale(converter, part.data(), part.linesize(), 0, height, planes, strides);
    } finally {
      sws_freeContext(converter);
    }
  }

  // Where the video does not say, players go by its size.
  private int matrix() {
    if (frame.colorspace() != avutil.AVCOL_SPC_UNSPECIFIED) {
      return frame.colorspace();
    }
    return height() > MAX_STANDARD_DEFINITION_HEIGHT
        ? swscale.SWS_CS_ITU709
        : swscale.SWS_CS_ITU601;
  }

  @Override
  public void close() {
    av_frame_free(frame);
  }
}
