package org.stormtrace.experiment.fleet.link;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.channels.FileChannel;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.io.TemporaryFiles;
import org.stormtrace.network.link.FifoLink;
import org.stormtrace.network.link.Framing;
import org.stormtrace.network.link.Picoseconds;

/**
 * One match's frames in one direction, in time order. Each is an int, as in {@link FrameChunk},
 * with its time within its second and its bytes on the wire. A pool's frames take gigabytes, so
 * they are kept outside the heap, in a temporary file that goes with the process.
 */
public final class FrameFile {
  private static final int SECOND_US = 1_000_000;

  /** As many as one mapping holds. */
  private static final int MAX_FRAMES = 500_000_000;

  private final IntBuffer frames;

  /** The place of each second's first frame, and last the number of frames. */
  private final int[] firstOfSecond;

  /** What framing added in each second. */
  private final long[] framingBytes;

  private FrameFile(IntBuffer frames, int[] firstOfSecond, long[] framingBytes) {
    this.framingBytes = framingBytes;
    this.frames = frames;
    this.firstOfSecond = firstOfSecond;
  }

  long[] counts() {
    return IntStream.range(1, firstOfSecond.length)
        .mapToLong(at -> firstOfSecond[at] - firstOfSecond[at - 1])
        .toArray();
  }

  long[] framingBytes() {
    return framingBytes;
  }

  /** Reads one start of the match. Its times are the fleet's. */
  final class Cursor {
    private final long startUs;
    private int second;
    private int next;

    /** Begins with the first frame at or after a time. */
    Cursor(long startUs, long fromUs) {
      this.startUs = startUs;
      long ageUs = Math.max(0, fromUs - startUs);
      second = (int) Math.min(firstOfSecond.length - 1, ageUs / SECOND_US);
      next = firstOfSecond[second];
      if (second < firstOfSecond.length - 1) {
        int first = FrameChunk.pack((int) (ageUs % SECOND_US), 0);
        while (next < firstOfSecond[second + 1] && frames.get(next) < first) {
          next++;
        }
      }
    }

    /** Adds the frames before a time to a chunk that starts at most a second earlier. */
    void copyBefore(long toUs, long chunkUs, FrameChunk chunk) {
      for (; second < firstOfSecond.length - 1; second++) {
        long secondUs = startUs + (long) second * SECOND_US;
        if (secondUs >= toUs) {
          return;
        }
        int limit = FrameChunk.pack((int) Math.min(SECOND_US, toUs - secondUs), 0);
        int shift = FrameChunk.pack((int) (secondUs - chunkUs), 0);
        for (int end = firstOfSecond[second + 1]; next < end; next++) {
          int frame = frames.get(next);
          if (frame >= limit) {
            return;
          }
          chunk.add(frame + shift);
        }
      }
    }
  }

  static final class Writer implements FifoLink.Tap, AutoCloseable {
    private final FileChannel file;
    private final ByteBuffer block = ByteBuffer.allocate(1 << 18).order(ByteOrder.nativeOrder());
    private final IntStream.Builder firstOfSecond = IntStream.builder();
    private final Framing framing;
    private long[] framingBytes = new long[0];
    private int seconds;
    private long endUs;
    private int count;

    Writer(Framing framing) {
      this.framing = framing;
      file = TemporaryFiles.open(".frames");
    }

    /**
     * An Interest for one of the first packets may come before the match's start, and counts at it.
     */
    @Override
    public void frame(long timePs, int bytes) {
      long timeUs = Math.max(0, timePs / Picoseconds.MICROSECOND);
      for (; timeUs >= endUs; endUs += SECOND_US) {
        firstOfSecond.add(count);
        if (seconds++ == framingBytes.length) {
          framingBytes = Arrays.copyOf(framingBytes, 2 * seconds);
        }
      }
      if (count++ == MAX_FRAMES) {
        throw new BadInputException(
            "a match of the fleet has more than the limit of %s packets in one direction"
                .formatted(MAX_FRAMES));
      }
      if (!block.hasRemaining()) {
        flush();
      }
      int wireBytes = framing.wireBytes(bytes);
      framingBytes[seconds - 1] += wireBytes - bytes;
      block.putInt(FrameChunk.pack((int) (timeUs - endUs + SECOND_US), wireBytes));
    }

    private void flush() {
      try {
        for (block.flip(); block.hasRemaining(); ) {
          file.write(block);
        }
        block.clear();
      } catch (IOException e) {
        throw TemporaryFiles.cannotWrite(e);
      }
    }

    FrameFile finish() {
      flush();
      try {
        ByteBuffer mapped = file.map(FileChannel.MapMode.READ_ONLY, 0, file.size());
        return new FrameFile(
            mapped.order(ByteOrder.nativeOrder()).asIntBuffer(),
            firstOfSecond.add(count).build().toArray(),
            Arrays.copyOf(framingBytes, seconds));
      } catch (IOException e) {
        throw TemporaryFiles.cannotWrite(e);
      }
    }

    @Override
    public void close() {
      try {
        file.close();
      } catch (IOException e) {
        throw TemporaryFiles.cannotWrite(e);
      }
    }
  }
}
