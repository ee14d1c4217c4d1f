package org.stormtrace.experiment.fleet.link;

import java.util.Arrays;
import org.stormtrace.network.link.Picoseconds;

/**
 * The frames of all matches in up to a second, to be put in time order. Each is an int: bits 0 to
 * 10 are its bytes, and bits 11 to 30 its microsecond.
 */
final class FrameChunk {
  private static final int BYTES_BITS = 11;
  private static final int DIGIT_BITS = 10;
  private static final int DIGIT_MASK = (1 << DIGIT_BITS) - 1;

  private final int[] starts = new int[DIGIT_MASK + 2];
  private int[] frames = new int[1 << 12];
  private int[] spare = new int[0];
  private int size;

  static int pack(int timeUs, int bytes) {
    return timeUs << BYTES_BITS | bytes;
  }

  void clear() {
    size = 0;
  }

  void add(int frame) {
    if (size == frames.length) {
      frames = Arrays.copyOf(frames, 2 * size);
    }
    frames[size++] = frame;
  }

  /** A radix sort, in which frames of one microsecond keep the order that they came in. */
  void sort() {
    spare = spare.length < size ? new int[frames.length] : spare;
    scatter(frames, spare, BYTES_BITS);
    scatter(spare, frames, BYTES_BITS + DIGIT_BITS);
  }

  private void scatter(int[] from, int[] to, int shift) {
    Arrays.fill(starts, 0);
    for (int at = 0; at < size; at++) {
      starts[(from[at] >>> shift & DIGIT_MASK) + 1]++;
    }
    for (int digit = 1; digit < starts.length; digit++) {
      starts[digit] += starts[digit - 1];
    }
    for (int at = 0; at < size; at++) {
      to[starts[from[at] >>> shift & DIGIT_MASK]++] = from[at];
    }
  }

  int size() {
    return size;
  }

  /** From the chunk's start. */
  long timePs(int at) {
    return (frames[at] >>> BYTES_BITS) * Picoseconds.MICROSECOND;
  }

  int bytes(int at) {
    return frames[at] & ((1 << BYTES_BITS) - 1);
  }
}
