package org.stormtrace.capture.frames;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;

/** A cursor over the frames of a capture file. A file that ends early gives an EOFException. */
public abstract class Frames implements PacketSource {
  /** The time of a frame that was stored without one. */
  public static final long NO_TIME = Long.MIN_VALUE;

  // Wireshark's own limit. A longer claim is damage, and not a file that was cut off.
  private static final int MAX_FRAME_BYTES = 262_144;

  // The longest Wi-Fi frame, which can have packets' headers all through it.
  private static final int HEAD_BYTES = 12_288;

  final Path file;
  final CaptureBytes in;

  /** The start of the frame, up to the limit; enough for its headers. */
  final ByteBuffer head = ByteBuffer.allocate(HEAD_BYTES);

  // The link type as the file numbers it.
  int linkType = 1;
  int interfaceNumber;
  long timeUs;
  long wireBytes;

  /** The whole frames so far. */
  long count;

  Frames(Path file, CaptureBytes in) {
    this.file = file;
    this.in = in;
  }

  /** Reads the file's header; null if the file is neither pcap nor pcapng. */
  public static @Nullable Frames open(Path file, CaptureBytes in) throws IOException {
    int magic = in.magic();
    if (magic == PcapngFrames.SECTION) {
      return new PcapngFrames(file, in);
    }
    return PcapFrames.begins(magic) ? new PcapFrames(file, in) : null;
  }

  /** Whether a file's first four bytes, as a big-endian number, are those of pcap or pcapng. */
  public static boolean isMagic(int magic) {
    return magic == PcapngFrames.SECTION || PcapFrames.begins(magic);
  }

  @Override
  public final void read(FrameAccount account, BiConsumer<Packet, Marks> out) throws IOException {
    new Dissector(this, account, out).readAll();
  }

  /** Moves to the next frame, if there is one. */
  abstract boolean next() throws IOException;

  final void readFrame(long storedBytes) throws IOException {
    if (storedBytes > MAX_FRAME_BYTES) {
      throw damaged(
          "a frame claims " + storedBytes + " bytes, and the limit is " + MAX_FRAME_BYTES);
    }
    in.read(storedBytes, head);
  }

  final BadInputException damaged(String cause) {
    return new BadInputException(
        file + ": damaged near byte " + in.position() + ", after " + count + " frames: " + cause);
  }
}
