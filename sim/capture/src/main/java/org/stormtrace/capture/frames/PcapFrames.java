package org.stormtrace.capture.frames;

import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Set;

/** Classic pcap: one header, then a record for each frame. */
final class PcapFrames extends Frames {
  private static final int MICROSECONDS = 0xA1B2C3D4;
  private static final int NANOSECONDS = 0xA1B23C4D;
  // Some routers write this kind, whose records have 8 bytes more.
  private static final int MODIFIED = 0xA1B2CD34;
  private static final Set<Integer> MAGICS = Set.of(MICROSECONDS, NANOSECONDS, MODIFIED);

  private final int kind;

  PcapFrames(Path file, CaptureBytes in) throws IOException {
    super(file, in);
    in.order(MAGICS.contains(in.magic()) ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
    kind = in.i32();
    in.skip(16);
    // The upper half tells of frame check sequences.
    linkType = in.i32() & 0xFFFF;
    if (LinkType.of(linkType) == LinkType.FOREIGN) {
      throw LinkType.refusal(file, linkType, 0);
    }
  }

  static boolean begins(int magic) {
    return MAGICS.contains(magic) || MAGICS.contains(Integer.reverseBytes(magic));
  }

  @Override
  boolean next() throws IOException {
    if (!in.has(1)) {
      return false;
    }
    timeUs = in.u32() * 1_000_000 + in.u32() / (kind == NANOSECONDS ? 1000 : 1);
    long storedBytes = in.u32();
    wireBytes = in.u32();
    in.skip(kind == MODIFIED ? 8 : 0);
    readFrame(storedBytes);
    count++;
    return true;
  }
}
