package org.stormtrace.extractor.synthetic;

import static org.bytedeco.ffmpeg.global.avutil.av_make_q;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Objects;
import org.bytedeco.ffmpeg.avcodec.AVCodec;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVFormatContext;
import org.bytedeco.ffmpeg.avformat.AVIOContext;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.global.avcodec;
import org.bytedeco.ffmpeg.global.avformat;
import org.bytedeco.ffmpeg.global.avutil;
import org.jspecify.annotations.Nullable;

/** Writes H.264 with a key frame every two seconds, as streaming sites ask. */
final class Encoder implements AutoCloseable {
  private final AVFormatContext file = new AVFormatContext(null);
  private final AVCodecContext context;
  private final AVStream stream;
  private final AVFrame frame = avutil.av_frame_alloc();
  private final AVPacket packet = avcodec.av_packet_alloc();
  private long frames;

  Encoder(Path out, int width, int height, int fps, long bitsPerS) {
    avutil.av_log_set_level(avutil.AV_LOG_QUIET);
    AVCodec codec = Objects.requireNonNull(avcodec.avcodec_find_encoder_by_name("libopenh264"));
    context = avcodec.avcodec_alloc_context3(codec);
    context.width(width).height(height).pix_fmt(avutil.AV_PIX_FMT_YUV420P);
    context.colorspace(avutil.AVCOL_SPC_BT709).color_range(avutil.AVCOL_RANGE_MPEG);
    context.time_base(av_make_q(1, fps)).framerate(av_make_q(fps, 1)).gop_size(2 * fps);
    context.bit_rate(bitsPerS).rc_max_rate(bitsPerS).qmin(10).qmax(51).thread_count(1);
    context.flags(avcodec.AV_CODEC_FLAG_GLOBAL_HEADER);
    check(avutil.av_opt_set(context.priv_data(), "profile", "high", 0));
    check(avutil.av_opt_set(context.priv_data(), "coder", "cabac", 0));
    check(avutil.av_opt_set(context.priv_data(), "rc_mode", "bitrate", 0));
    check(avcodec.avcodec_open2(context, codec, (AVDictionary) null));

    String url = "file:" + out.toAbsolutePath();
    check(avformat.avformat_alloc_output_context2(file, null, null, url));
    stream = avformat.avformat_new_stream(file, null).time_base(context.time_base());
    check(avcodec.avcodec_parameters_from_context(stream.codecpar(), context));
    AVIOContext output = new AVIOContext(null);
    check(avformat.avio_open(output, url, avformat.AVIO_FLAG_WRITE));
    check(avformat.avformat_write_header(file.pb(output), (AVDictionary) null));
    check(
        avutil.av_frame_get_buffer(frame.width(width).height(height).format(context.pix_fmt()), 0));
  }

  void add(Planes picture) {
    check(avutil.av_frame_make_writable(frame));
    for (int plane = 0; plane < 3; plane++) {
      int width = plane == 0 ? frame.width() : frame.width() / 2;
      int stride = frame.linesize(plane);
      byte[] bytes = picture.plane(plane);
      int rows = bytes.length / width;
      ByteBuffer target = frame.data(plane).capacity((long) stride * rows).asByteBuffer();
      for (int y = 0; y < rows; y++) {
        target.put(y * stride, bytes, y * width, width);
      }
    }
    encode(frame.pts(frames++));
  }

  private void encode(@Nullable AVFrame next) {
    check(avcodec.avcodec_send_frame(context, next));
    while (avcodec.avcodec_receive_packet(context, packet) == 0) {
      avcodec.av_packet_rescale_ts(packet.duration(1), context.time_base(), stream.time_base());
      check(avformat.av_interleaved_write_frame(file, packet));
    }
  }

  private static void check(int status) {
    if (status < 0) {
      throw new IllegalStateException("FFmpeg failed with " + status);
    }
  }

  @Override
  public void close() {
    encode(null);
    check(avformat.av_write_trailer(file));
    check(avformat.avio_close(file.pb()));
    avformat.avformat_free_context(file);
    avcodec.avcodec_free_context(context);
    avcodec.av_packet_free(packet);
    avutil.av_frame_free(frame);
  }
}
