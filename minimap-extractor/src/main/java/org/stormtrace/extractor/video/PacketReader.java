package org.stormtrace.extractor.video;

import static org.bytedeco.ffmpeg.global.avformat.AV_DISPOSITION_ATTACHED_PIC;
import static org.bytedeco.ffmpeg.global.avformat.av_read_frame;
import static org.bytedeco.ffmpeg.global.avformat.avformat_close_input;
import static org.bytedeco.ffmpeg.global.avformat.avformat_find_stream_info;
import static org.bytedeco.ffmpeg.global.avformat.avformat_open_input;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EOF;
import static org.bytedeco.ffmpeg.global.avutil.AVMEDIA_TYPE_VIDEO;
import static org.bytedeco.ffmpeg.global.avutil.AV_LOG_QUIET;
import static org.bytedeco.ffmpeg.global.avutil.AV_NOPTS_VALUE;
import static org.bytedeco.ffmpeg.global.avutil.av_dict_free;
import static org.bytedeco.ffmpeg.global.avutil.av_dict_set;
import static org.bytedeco.ffmpeg.global.avutil.av_log_set_level;
import static org.bytedeco.ffmpeg.global.avutil.av_q2d;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import org.bytedeco.ffmpeg.avcodec.AVCodecParameters;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVFormatContext;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.ffmpeg.global.avcodec;
import org.bytedeco.javacpp.BytePointer;
import org.stormtrace.base.BadInputException;

/** The packets of a file's first video stream, timed in milliseconds from that stream's start. */
final class PacketReader implements AutoCloseable {
  // None of these follows a reference to another file, as playlists and concat lists do.
  private static final String DEMUXERS = "mov,matroska,flv,live_flv,mpegts";
  private static final int MAX_FAILURES_IN_A_ROW = 100;
  private static final double MAX_STEP_BACK_S = 1;
  private static final double MAX_GAP_S = 3600;
  private static final double CUT_OFF_S = 1;

  // Far more than the headers between two Matroska blocks.
  private static final long MAX_HEADER_BYTES = 1024;
  private static final double MIN_HOLE_S = 0.25;

  private final AVFormatContext context;
  private final AVStream stream;
  private final int index;
  private final double tickS;
  private double originS;
  private double lastDecodeS = Double.NaN;
  private double lastStepS;
  private double endS = Double.NEGATIVE_INFINITY;
  private boolean corrupt;
  private final boolean matroska;
  private long expectedAt = -1;
  private double shownS = Double.NaN;
  private boolean awaitingKey;

  private PacketReader(AVFormatContext context, AVStream stream) {
    this.context = context;
    this.stream = stream;
    index = stream.index();
    matroska = context.iformat().name().getString().contains("matroska");
    tickS = av_q2d(stream.time_base());
    originS = seconds(stream.start_time(), tickS);
  }

  static PacketReader open(Path file) {
    requireReadable(file);
    av_log_set_level(AV_LOG_QUIET);
    AVFormatContext context = new AVFormatContext(null);
    AVDictionary options = new AVDictionary(null);
    av_dict_set(options, "format_whitelist", DEMUXERS, 0);
    av_dict_set(options, "protocol_whitelist", "file", 0);
    av_dict_set(options, "codec_whitelist", Decoder.NAMES, 0);
    // The prefix keeps a name with a colon from being taken for a protocol.
    byte[] name = ("file:" + file.toAbsolutePath() + "\0").getBytes(fileNameCharset());
    try (BytePointer url = new BytePointer(name)) {
      if (avformat_open_input(context, url, null, options) < 0) {
        throw new BadInputException(
            file + ": not an mp4, mkv, webm, flv or ts video, or its index is missing");
      }
    } finally {
      av_dict_free(options);
    }
    // A failure here may be damage further in; what comes before it can still be read.
    avformat_find_stream_info(context, (AVDictionary) null);
    for (int i = 0; i < context.nb_streams(); i++) {
      AVStream stream = context.streams(i);
      if (stream.codecpar().codec_type() == AVMEDIA_TYPE_VIDEO
          && (stream.disposition() & AV_DISPOSITION_ATTACHED_PIC) == 0) {
        return new PacketReader(context, stream);
      }
    }
    avformat_close_input(context);
    throw new BadInputException(file + ": holds no video stream");
  }

  private static void requireReadable(Path file) {
    try {
      // Opening a pipe would wait for ever.
      if (!Files.readAttributes(file, BasicFileAttributes.class).isRegularFile()) {
        throw new BadInputException(file + ": not a video: not a regular file");
      }
      try (InputStream in = Files.newInputStream(file)) {
        if (in.read() < 0) {
          throw new BadInputException(file + ": not a video: the file is empty");
        }
      }
    } catch (IOException e) {
      throw BadInputException.cannotRead(file, e);
    }
  }

  private static Charset fileNameCharset() {
    return File.separatorChar == '\\'
        ? StandardCharsets.UTF_8
        : Charset.forName(System.getProperty("sun.jnu.encoding", "UTF-8"));
  }

  AVCodecParameters parameters() {
    return stream.codecpar();
  }

  /** As the file declares it; NaN if it does not. */
  double durationS() {
    double durationS = seconds(context.duration(), 1e-6);
    String format = context.iformat().name().getString();
    // These two formats declare their end time, not their length.
    if ((matroska || format.contains("flv")) && durationS > startS()) {
      durationS -= startS();
    }
    return durationS > 0 ? durationS : Double.NaN;
  }

  private double startS() {
    return seconds(context.start_time(), 1e-6);
  }

  /** Fills an empty packet; false at the end of what can be read. */
  boolean read(AVPacket packet) {
    int failures = 0;
    while (failures < MAX_FAILURES_IN_A_ROW) {
      int status = av_read_frame(context, packet);
      if (status == AVERROR_EOF) {
        return false;
      }
      if (status < 0) {
        corrupt = true;
        failures++;
        continue;
      }
      boolean video = packet.stream_index() == index;
      // Sound counts too: it may outlast the picture in a whole file.
      double unitS = video ? tickS : av_q2d(context.streams(packet.stream_index()).time_base());
      if (packet.pts() != AV_NOPTS_VALUE) {
        endS = Math.max(endS, (packet.pts() + packet.duration()) * unitS);
      }
      if (!video) {
        expectedAt += packet.size();
      } else if (!followsHole(packet)) {
        corrupt |= (packet.flags() & avcodec.AV_PKT_FLAG_CORRUPT) != 0;
        retime(packet);
        return true;
      }
      avcodec.av_packet_unref(packet);
    }
    return false;
  }

  /**
   * The Matroska reader skips damage without a word, to a place that need not be a key frame. That
   * shows as time and bytes missing at once.
   */
  private boolean followsHole(AVPacket packet) {
    double showS = seconds(packet.pts(), tickS);
    if (matroska && showS - shownS > MIN_HOLE_S && packet.pos() - expectedAt > MAX_HEADER_BYTES) {
      corrupt = true;
      awaitingKey = true;
    }
    shownS = showS;
    expectedAt = packet.pos() + packet.size();
    awaitingKey &= (packet.flags() & avcodec.AV_PKT_FLAG_KEY) == 0;
    return awaitingKey;
  }

  private void retime(AVPacket packet) {
    double showS = seconds(packet.pts(), tickS);
    double decodeS = seconds(packet.dts(), tickS);
    if (Double.isNaN(originS)) {
      originS = showS;
    }
    if (!Double.isNaN(decodeS)) {
      double stepS = decodeS - lastDecodeS;
      if (stepS < -MAX_STEP_BACK_S || stepS > MAX_GAP_S) {
        // The clock was reset, as where recordings were joined: time goes on from here.
        originS += stepS - lastStepS;
      } else if (stepS > 0) {
        lastStepS = stepS;
      }
      lastDecodeS = decodeS;
    }
    packet.pts(millis(showS));
    packet.dts(millis(decodeS));
  }

  private long millis(double timeS) {
    return Double.isNaN(timeS - originS) ? AV_NOPTS_VALUE : Math.round((timeS - originS) * 1000);
  }

  private static double seconds(long stamp, double tickS) {
    return stamp == AV_NOPTS_VALUE ? Double.NaN : stamp * tickS;
  }

  boolean corrupt() {
    return corrupt;
  }

  /** After the last packet: whether the file ends before it says it does. */
  boolean cutOff() {
    return endS - startS() < durationS() - CUT_OFF_S;
  }

  @Override
  public void close() {
    avformat_close_input(context);
  }
}
