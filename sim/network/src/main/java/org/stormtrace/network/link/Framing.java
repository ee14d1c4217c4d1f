package org.stormtrace.network.link;

/** What a link adds to each frame. It takes time on the link, and appears in no capture. */
public enum Framing {
  /** Padding to 60 bytes, and then the check sequence (4), the preamble (8) and the gap (12). */
  ETHERNET(60, 24),
  NONE(0, 0);

  final int minFrameBytes;
  final int overheadBytes;

  Framing(int minFrameBytes, int overheadBytes) {
    this.minFrameBytes = minFrameBytes;
    this.overheadBytes = overheadBytes;
  }

  /** The bytes for which a frame occupies a link, given its size in a capture. */
  public int wireBytes(int frameBytes) {
    return Math.max(frameBytes, minFrameBytes) + overheadBytes;
  }
}
