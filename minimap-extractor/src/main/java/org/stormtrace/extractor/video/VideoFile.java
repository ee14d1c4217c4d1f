package org.stormtrace.extractor.video;

import static org.bytedeco.ffmpeg.global.avformat.AV_DISPOSITION_ATTACHED_PIC;
import static org.bytedeco.ffmpeg.global.avformat.av_guess_sample_aspect_ratio;
import static org.bytedeco.ffmpeg.global.avformat.avformat_close_input;
import static org.bytedeco.ffmpeg.global.avformat.avformat_find_stream_info;
import static org.bytedeco.ffmpeg.global.avformat.avformat_open_input;
import static org.bytedeco.ffmpeg.global.avutil.AVMEDIA_TYPE_VIDEO;
import static org.bytedeco.ffmpeg.global.avutil.AV_LOG_QUIET;
import static org.bytedeco.ffmpeg.global.avutil.av_dict_free;
import static org.bytedeco.ffmpeg.global.avutil.av_dict_set;
import static org.bytedeco.ffmpeg.global.avutil.av_log_set_level;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import org.bytedeco.ffmpeg.avcodec.AVCodecParameters;
import org.bytedeco.ffmpeg.avcodec.AVPacketSideData;
import org.bytedeco.ffmpeg.avformat.AVFormatContext;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.avutil.AVRational;
import org.bytedeco.ffmpeg.global.avcodec;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.IntPointer;
import org.stormtrace.base.BadInputException;

/** An open file, and what its header says of its first video stream. */
record VideoFile(Path path, AVFormatContext context, AVStream stream) implements AutoCloseable {
  // None of these follows a reference to another file, as playlists and concat lists do.
  private static final String DEMUXERS = "mov,matroska,flv,live_flv,mpegts";
  private static final int MAX_PIXEL_ASPECT = 4;

  static VideoFile open(Path file) {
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
      if (isVideo(stream)) {
        return new VideoFile(file, context, stream);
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

  static boolean isVideo(AVStream stream) {
    return stream.codecpar().codec_type() == AVMEDIA_TYPE_VIDEO
        && (stream.disposition() & AV_DISPOSITION_ATTACHED_PIC) == 0;
  }

  boolean isFormat(String name) {
    return context.iformat().name().getString().contains(name);
  }

  /** How a decoded picture is to be shown. The shape of its pixels may change within a file. */
  Upright.Display display(AVFrame picture) {
    double aspect = pixelAspect(picture);
    AVCodecParameters parameters = stream.codecpar();
    AVPacketSideData turn =
        avcodec.av_packet_side_data_get(
            parameters.coded_side_data(),
            parameters.nb_coded_side_data(),
            avcodec.AV_PKT_DATA_DISPLAYMATRIX);
    if (turn == null) {
      return new Upright.Display(aspect, false, false, false);
    }
    int[] matrix = new int[9];
    new IntPointer(turn.data()).get(matrix);
    return Upright.Display.of(aspect, matrix);
  }

  private double pixelAspect(AVFrame picture) {
    try (AVRational ratio = av_guess_sample_aspect_ratio(context, stream, picture)) {
      double aspect = ratio.num() <= 0 ? 1 : (double) ratio.num() / ratio.den();
      if (Math.max(aspect, 1 / aspect) > MAX_PIXEL_ASPECT) {
        throw new BadInputException(
            "%s: its pixels have the shape %s:%s, beyond the limit of %s:1 either way"
                .formatted(path, ratio.num(), ratio.den(), MAX_PIXEL_ASPECT));
      }
      return aspect;
    }
  }

  @Override
  public void close() {
    avformat_close_input(context);
  }
}
