package org.stormtrace.extractor.video;

import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EOF;
import static org.bytedeco.ffmpeg.global.avutil.AV_NOPTS_VALUE;
import static org.bytedeco.ffmpeg.global.avutil.av_q2d;

import java.util.Optional;
import org.bytedeco.ffmpeg.avcodec.AVCodecParameters;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVFormatContext;
import org.bytedeco.ffmpeg.global.avcodec;

/** The packets of a file's video, timed in milliseconds from its start. */
final class PacketReader implements AutoCloseable {
  private static final int MAX_FAILURES_IN_A_ROW = 100;
  private static final double MAX_STEP_BACK_S = 1;
  private static final double MAX_GAP_S = 3600;
  private static final double CUT_OFF_S = 1;

  // Far more than the headers between two Matroska blocks.
  private static final long MAX_HEADER_BYTES = 1024;
  private static final double MIN_HOLE_S = 0.25;

  private final VideoFile file;
  private final AVFormatContext context;
  private final StreamFollower follower;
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

  PacketReader(VideoFile file) {
    this.file = file;
    context = file.context();
    follower = new StreamFollower(file);
    matroska = file.isFormat("matroska");
    tickS = av_q2d(file.stream().time_base());
    originS = seconds(file.stream().start_time(), tickS);
  }

  AVCodecParameters parameters() {
    return file.stream().codecpar();
  }

  /** As the file declares it; NaN if it does not. */
  double durationS() {
    double durationS = seconds(context.duration(), 1e-6);
    // These two formats declare their end time, not their length.
    if ((matroska || file.isFormat("flv")) && durationS > startS()) {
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
      int status = follower.read(packet);
      if (status == AVERROR_EOF) {
        return false;
      }
      if (status < 0) {
        corrupt = true;
        failures++;
        continue;
      }
      boolean video = follower.isFollowed(packet);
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

  /** The codec in which the video goes on where it could not be followed, if it does. */
  Optional<String> otherCodec() {
    return follower.otherCodec();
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
    follower.close();
  }
}
