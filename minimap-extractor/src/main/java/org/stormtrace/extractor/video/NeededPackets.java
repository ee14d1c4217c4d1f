package org.stormtrace.extractor.video;

import static org.bytedeco.ffmpeg.global.avcodec.av_packet_alloc;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_free;
import static org.bytedeco.ffmpeg.global.avutil.AV_NOPTS_VALUE;

import java.util.ArrayDeque;
import java.util.Deque;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.jspecify.annotations.Nullable;

/**
 * The packets that the samples need, in decoding order. A packet that is no sample is held until a
 * sample follows that may refer to it, and dropped if a key frame that cuts off all references
 * comes first.
 */
final class NeededPackets implements AutoCloseable {
  // Twice the most pictures that H.264 and HEVC may reorder.
  private static final int LOOK_AHEAD = 32;
  private static final int MAX_HELD = 256;
  // Containers round timestamps to the millisecond, and the start's too.
  private static final int SLACK_MS = 1;

  private record Entry(AVPacket packet, long timeMs, FrameDependencies.Role role) {}

  private final PacketReader reader;
  private final FrameDependencies dependencies;
  private final Deque<Entry> ahead = new ArrayDeque<>();
  private final Deque<AVPacket> held = new ArrayDeque<>();
  private final Deque<AVPacket> needed = new ArrayDeque<>();
  private final Deque<Long> sampled = new ArrayDeque<>();
  private boolean keepAll;
  private boolean ended;

  NeededPackets(PacketReader reader) {
    this.reader = reader;
    this.dependencies = new FrameDependencies(reader.parameters());
    this.keepAll = FrameDependencies.interlaced(reader.parameters());
  }

  /** The second that a timestamp falls in; negative before the start and for no timestamp. */
  static long second(long timeMs) {
    return timeMs == AV_NOPTS_VALUE ? -1 : Math.floorDiv(timeMs + SLACK_MS, 1000);
  }

  /** The next packet, which the caller frees; null at the end. */
  @Nullable AVPacket next() {
    while (needed.isEmpty()) {
      readAhead();
      Entry entry = ahead.poll();
      if (entry == null) {
        return null;
      }
      sort(entry);
    }
    return needed.poll();
  }

  private void readAhead() {
    while (!ended && ahead.size() <= LOOK_AHEAD) {
      AVPacket packet = av_packet_alloc();
      ended = !reader.read(packet);
      if (ended) {
        av_packet_free(packet);
      } else {
        keepAll |= packet.pts() == AV_NOPTS_VALUE;
        ahead.add(new Entry(packet, packet.pts(), dependencies.of(packet)));
      }
    }
  }

  private void sort(Entry entry) {
    if (entry.role().fresh()) {
      free(held);
    }
    boolean sample = isFirstOfItsSecond(entry);
    if (sample || keepAll || entry.role().configures() || held.size() >= MAX_HELD) {
      needed.addAll(held);
      held.clear();
      needed.add(entry.packet());
    } else if (entry.role().disposable()) {
      av_packet_free(entry.packet());
    } else {
      held.add(entry.packet());
    }
  }

  private boolean isFirstOfItsSecond(Entry entry) {
    long second = second(entry.timeMs());
    if (second < 0 || sampled.contains(second)) {
      return false;
    }
    for (Entry later : ahead) {
      if (later.timeMs() < entry.timeMs() && second(later.timeMs()) == second) {
        return false;
      }
    }
    sampled.add(second);
    if (sampled.size() > LOOK_AHEAD) {
      sampled.remove();
    }
    return true;
  }

  private static void free(Deque<AVPacket> packets) {
    packets.forEach(packet -> av_packet_free(packet));
    packets.clear();
  }

  @Override
  public void close() {
    ahead.forEach(entry -> av_packet_free(entry.packet()));
    ahead.clear();
    free(held);
    free(needed);
  }
}
