package org.stormtrace.extractor.video;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.bytedeco.ffmpeg.avcodec.AVCodecParameters;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.global.avcodec;

/**
 * Tells from a packet's headers what other pictures need of it. The container's key flag is not
 * enough for H.264 and HEVC, where it also marks the open groups that refer back across it.
 */
final class FrameDependencies {
  /**
   * @param fresh nothing from here on refers to an earlier picture
   * @param disposable no other picture refers to this one
   * @param configures carries parameters that outlive the picture
   */
  record Role(boolean fresh, boolean disposable, boolean configures) {}

  private static final Role PLAIN = new Role(false, false, false);

  private final boolean h264;
  private final boolean hevc;

  /** Bytes of the length before each unit; 0 where start codes part them. */
  private final int lengthBytes;

  private int topLayer;

  FrameDependencies(AVCodecParameters parameters) {
    h264 = parameters.codec_id() == avcodec.AV_CODEC_ID_H264;
    hevc = parameters.codec_id() == avcodec.AV_CODEC_ID_HEVC;
    int at = h264 ? 4 : 21;
    boolean counted = parameters.extradata_size() > at && parameters.extradata().get(0) == 1;
    lengthBytes = counted ? (parameters.extradata().get(at) & 3) + 1 : 0;
  }

  Role of(AVPacket packet) {
    boolean key = (packet.flags() & avcodec.AV_PKT_FLAG_KEY) != 0;
    boolean configures = false;
    for (int i = 0; i < packet.side_data_elems(); i++) {
      configures |= packet.side_data().getPointer(i).type() == avcodec.AV_PKT_DATA_NEW_EXTRADATA;
    }
    if (!h264 && !hevc) {
      return new Role(key, false, configures);
    }
    if (packet.size() == 0) {
      return PLAIN;
    }
    ByteBuffer data =
        packet.data().capacity(packet.size()).asByteBuffer().order(ByteOrder.BIG_ENDIAN);
    // All slices of a picture agree on these points, and parameter sets come before the first.
    for (int at = firstUnit(data); at < data.limit() - 1; at = nextUnit(data, at)) {
      int header = data.get(at) & 0xff;
      int type = h264 ? header & 31 : header >> 1;
      if (h264 && type >= 1 && type <= 5) {
        return new Role(key && type == 5, header >> 5 == 0, configures);
      }
      if (hevc && type < 32) {
        // A non-reference picture may still serve the temporal layers above its own.
        int layer = data.get(at + 1) & 7;
        topLayer = Math.max(topLayer, layer);
        boolean disposable = type <= 14 && type % 2 == 0 && layer == topLayer;
        return new Role(key && (type == 19 || type == 20), disposable, configures);
      }
      configures |= h264 ? type == 7 || type == 8 : type <= 34;
    }
    return new Role(false, false, true);
  }

  /** Whether a packet may be half a picture, which rules out leaving any packet out. */
  static boolean interlaced(AVCodecParameters parameters) {
    return parameters.field_order() > avcodec.AV_FIELD_PROGRESSIVE;
  }

  private int firstUnit(ByteBuffer data) {
    return lengthBytes > 0 ? lengthBytes : nextUnit(data, 0);
  }

  private int nextUnit(ByteBuffer data, int unit) {
    if (lengthBytes > 0) {
      long length = 0;
      for (int i = unit - lengthBytes; i < unit; i++) {
        length = (length << 8) | (data.get(i) & 0xff);
      }
      return (int) Math.min(data.limit(), unit + length + lengthBytes);
    }
    for (int i = unit; i + 3 < data.limit(); i++) {
      if (data.getInt(i) >>> 8 == 1) {
        return i + 3;
      }
    }
    return data.limit();
  }
}
