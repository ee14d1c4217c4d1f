package org.stormtrace.extractor.video;

import static org.bytedeco.ffmpeg.global.avcodec.av_packet_free;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_alloc_context3;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_find_decoder_by_name;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_free_context;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_get_name;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_open2;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_parameters_to_context;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_receive_frame;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_send_packet;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EAGAIN;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EOF;

import java.nio.file.Path;
import java.util.List;
import org.bytedeco.ffmpeg.avcodec.AVCodec;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avcodec.AVCodecParameters;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;

/** Decodes packets into undamaged pictures, in the order in which they are shown. */
final class Decoder implements AutoCloseable {
  static final String NAMES = "h264,hevc,vp8,vp9,libaom-av1";

  private static final int MAX_WIDTH = 8192;
  private static final int MAX_HEIGHT = 4352;
  private static final long MAX_PIXELS = (long) MAX_WIDTH * MAX_HEIGHT;
  private static final int MAX_FAILURES_IN_A_ROW = 100;
  private static final int AGAIN = AVERROR_EAGAIN();

  private final AVCodecContext context;
  private boolean draining;
  private boolean started;
  private boolean awaitingKey;
  private boolean corrupt;
  private long pictures;

  Decoder(Path file, AVCodecParameters parameters) {
    String format = avcodec_get_name(parameters.codec_id()).getString();
    // FFmpeg's own AV1 decoder works only with a graphics card.
    String name = format.equals("av1") ? "libaom-av1" : format;
    AVCodec codec =
        List.of(NAMES.split(",", -1)).contains(name) ? avcodec_find_decoder_by_name(name) : null;
    if (codec == null) {
      throw new BadInputException(
          file + ": the video's codec is " + format + "; expected H.264, HEVC, VP8, VP9 or AV1");
    }
    if ((long) parameters.width() * parameters.height() > MAX_PIXELS) {
      throw new BadInputException(
          "%s: %s x %s pixels is more than the limit of %s x %s"
              .formatted(file, parameters.width(), parameters.height(), MAX_WIDTH, MAX_HEIGHT));
    }
    context = avcodec_alloc_context3(codec);
    int status = avcodec_parameters_to_context(context, parameters);
    context.max_pixels(MAX_PIXELS).thread_count(0);
    if (status < 0 || avcodec_open2(context, codec, (AVDictionary) null) < 0) {
      avcodec_free_context(context);
      throw new BadInputException(file + ": the header of its " + format + " video is corrupt");
    }
  }

  /** Fills the frame with the next picture that is not known to be damaged; false at the end. */
  boolean next(NeededPackets packets, AVFrame frame) {
    int failures = 0;
    while (true) {
      int status = avcodec_receive_frame(context, frame);
      if (status == 0) {
        pictures++;
        if (sound(frame)) {
          return true;
        }
      } else if (status == AVERROR_EOF || (draining && status == AGAIN)) {
        return false;
      } else if (status == AGAIN) {
        failures = 0;
        send(packets.next());
      } else {
        fail();
        if (++failures > MAX_FAILURES_IN_A_ROW) {
          return false;
        }
      }
    }
  }

  private void send(@Nullable AVPacket packet) {
    draining = packet == null;
    if (avcodec_send_packet(context, packet) < 0) {
      fail();
    }
    if (packet != null) {
      av_packet_free(packet);
    }
  }

  // Decoders patch damage with older pixels, which would show where the player was before.
  private boolean sound(AVFrame frame) {
    if (frame.decode_error_flags() != 0 || (frame.flags() & AVFrame.AV_FRAME_FLAG_CORRUPT) != 0) {
      fail();
      return false;
    }
    started = true;
    awaitingKey &= (frame.flags() & AVFrame.AV_FRAME_FLAG_KEY) == 0;
    return !awaitingKey;
  }

  // A recording of a live stream may begin between key frames, which is no damage.
  private void fail() {
    corrupt |= started;
    awaitingKey = started;
  }

  boolean corrupt() {
    return corrupt;
  }

  long pictures() {
    return pictures;
  }

  @Override
  public void close() {
    avcodec_free_context(context);
  }
}
