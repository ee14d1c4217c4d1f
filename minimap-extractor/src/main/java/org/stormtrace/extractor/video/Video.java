package org.stormtrace.extractor.video;

import java.nio.file.Path;
import java.util.Optional;
import org.stormtrace.extractor.image.ScreenImage;

/**
 * A local video file, sampled once a second by timestamp. The sample of a second is the first
 * picture shown in it, counted from the video's first picture. A second with no picture of its own,
 * or with damaged ones only, has no sample. For one thread at a time.
 *
 * <p>Videos may have 8 or 10 bits, and HDR tone curves are ignored. If the clock steps back, or
 * forward by over an hour, the count of seconds carries on without a break. Of a damaged video, all
 * that can be read is kept, but an mp4 file that has lost its index cannot be read.
 */
public final class Video implements AutoCloseable {
  private final VideoFile file;
  private final PacketReader reader;
  private final Decoder decoder;
  private final NeededPackets packets;
  private final VideoFrame picture = new VideoFrame();
  private int second = -1;
  private int samples;
  private boolean ended;
  private boolean closed;

  private Video(VideoFile file, Decoder decoder) {
    this.file = file;
    this.reader = new PacketReader(file);
    this.decoder = decoder;
    this.packets = new NeededPackets(reader);
  }

  /**
   * Throws {@link org.stormtrace.base.BadInputException} if the file is no video that can be read.
   */
  public static Video open(Path path) {
    VideoFile file = VideoFile.open(path);
    try {
      return new Video(file, new Decoder(path, file.stream().codecpar()));
    } catch (RuntimeException e) {
      file.close();
      throw e;
    }
  }

  /** The length that the file declares; NaN if it declares none. */
  public double durationS() {
    requireOpen();
    return reader.durationS();
  }

  /** Moves to the next sample; false at the end of what can be read. */
  public boolean next() {
    requireOpen();
    while (!ended && decoder.next(packets, picture.frame())) {
      long shown = NeededPackets.second(picture.frame().pts());
      if (shown > second && shown <= Integer.MAX_VALUE) {
        second = (int) shown;
        samples++;
        return true;
      }
    }
    ended = true;
    return false;
  }

  /** The current sample's second. It always rises, though not always by one. */
  public int second() {
    return second;
  }

  /** How many samples there have been so far. */
  public int samples() {
    return samples;
  }

  /**
   * The current sample as it is shown, valid until {@link #next} or {@link #close}. Its size may
   * change.
   */
  public ScreenImage frame() {
    requireOpen();
    if (second < 0 || ended) {
      throw new IllegalStateException("there is no current sample");
    }
    return Upright.of(picture, file.display(picture.frame()));
  }

  /** Once {@link #next} has returned false: what was wrong with the video, in a few words. */
  public Optional<String> damage() {
    requireOpen();
    if (!ended) {
      return Optional.empty();
    }
    if (second < 0) {
      return Optional.of("no picture could be decoded");
    }
    if (reader.otherCodec().isPresent()) {
      return reader.otherCodec().map(codec -> "a part of it is in another codec, " + codec);
    }
    if (reader.cutOff()) {
      return Optional.of("cut off after " + (second + 1) + " s of " + Math.round(durationS()));
    }
    return reader.corrupt() || decoder.corrupt()
        ? Optional.of("corrupt or cut off in places")
        : Optional.empty();
  }

  long picturesDecoded() {
    return decoder.pictures();
  }

  // Freed native memory would crash the process.
  private void requireOpen() {
    if (closed) {
      throw new IllegalStateException("the video is closed");
    }
  }

  @Override
  public void close() {
    if (!closed) {
      closed = true;
      picture.close();
      packets.close();
      decoder.close();
      reader.close();
      file.close();
    }
  }
}
