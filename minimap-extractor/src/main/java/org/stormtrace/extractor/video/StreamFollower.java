package org.stormtrace.extractor.video;

import static org.bytedeco.ffmpeg.global.avcodec.av_packet_clone;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_free;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_move_ref;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_unref;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_get_name;
import static org.bytedeco.ffmpeg.global.avformat.av_read_frame;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EOF;
import static org.bytedeco.ffmpeg.global.avutil.AV_NOPTS_VALUE;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.jspecify.annotations.Nullable;

/**
 * Says which of a file's packets are its video. In a transport stream the video's id may change, as
 * it does at an advertisement or where recordings were joined. Another video stream is followed
 * once the first has fallen silent; one that runs beside it is another programme, and never is.
 */
final class StreamFollower implements AutoCloseable {
  /** Longer than interleaving, and shorter than a stream's segment: 1.5 s on the 90 kHz clock. */
  private static final long SILENCE_TICKS = 135_000;

  private static final int MAX_WAITING = 500;

  /** A stream that has alternated with the followed one this often runs beside it. */
  private static final int MAX_TURNS = 3;

  private final VideoFile file;
  private final boolean mayChange;
  private final Deque<AVPacket> waiting = new ArrayDeque<>();
  private final Deque<AVPacket> released = new ArrayDeque<>();
  private final Map<Integer, Integer> turnsByStream = new HashMap<>();
  private int followed;
  private long followedToByte;
  private @Nullable String otherCodec;

  StreamFollower(VideoFile file) {
    this.file = file;
    mayChange = file.isFormat("mpegts");
    followed = file.stream().index();
  }

  /** Fills an empty packet, and gives the status, as {@code av_read_frame} does. */
  int read(AVPacket packet) {
    while (released.isEmpty()) {
      int status = av_read_frame(file.context(), packet);
      if (status == AVERROR_EOF && !waiting.isEmpty()) {
        followWaiting();
      } else if (status < 0 || !mayChange || !isHeldBack(packet)) {
        return status;
      }
    }
    AVPacket next = released.remove();
    av_packet_move_ref(packet, next);
    av_packet_free(next);
    followed = packet.stream_index();
    followedToByte = Math.max(followedToByte, packet.pos());
    return 0;
  }

  /** For the packet that was read last. */
  boolean isFollowed(AVPacket packet) {
    return packet.stream_index() == followed;
  }

  private boolean isHeldBack(AVPacket packet) {
    int index = packet.stream_index();
    if (!VideoFile.isVideo(file.context().streams(index))
        || (index != followed && turnsByStream.getOrDefault(index, 0) >= MAX_TURNS)) {
      return false;
    }
    // FFmpeg gives out a stream's last pictures only when more of it follows, or the file ends.
    if (index == followed) {
      if (!waiting.isEmpty() && packet.pos() > waiting.getFirst().pos()) {
        waiting.stream()
            .map(AVPacket::stream_index)
            .distinct()
            .forEach(other -> turnsByStream.merge(other, 1, Integer::sum));
        free(waiting);
      }
      followedToByte = Math.max(followedToByte, packet.pos());
      return false;
    }
    if (packet.pos() > followedToByte || (packet.pos() < 0 && !waiting.isEmpty())) {
      waiting.add(av_packet_clone(packet));
    }
    av_packet_unref(packet);
    if (isSilenceLong()) {
      followWaiting();
    }
    return true;
  }

  private boolean isSilenceLong() {
    return waiting.size() >= MAX_WAITING
        || (!waiting.isEmpty()
            && waiting.getFirst().dts() != AV_NOPTS_VALUE
            && waiting.getLast().dts() >= waiting.getFirst().dts() + SILENCE_TICKS);
  }

  private void followWaiting() {
    int first = waiting.getFirst().stream_index();
    AVStream next = file.context().streams(first);
    if (next.codecpar().codec_id() != file.stream().codecpar().codec_id()) {
      otherCodec = avcodec_get_name(next.codecpar().codec_id()).getString();
    } else {
      while (!waiting.isEmpty()) {
        AVPacket packet = waiting.remove();
        if (packet.stream_index() == first) {
          released.add(packet);
        } else {
          av_packet_free(packet);
        }
      }
    }
    free(waiting);
  }

  Optional<String> otherCodec() {
    return Optional.ofNullable(otherCodec);
  }

  private static void free(Deque<AVPacket> packets) {
    packets.forEach(packet -> av_packet_free(packet));
    packets.clear();
  }

  @Override
  public void close() {
    free(waiting);
    free(released);
  }
}
