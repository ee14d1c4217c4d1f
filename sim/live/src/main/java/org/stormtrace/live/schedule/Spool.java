package org.stormtrace.live.schedule;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import org.stormtrace.base.io.TemporaryFiles;

/**
 * A temporary file that is written once and then read, so that a long run takes no more memory than
 * a short one. The system deletes it however the process ends.
 */
public final class Spool implements AutoCloseable {
  private static final int BLOCK_BYTES = 1 << 13;

  private final FileChannel file = TemporaryFiles.open(".live");
  private volatile long bytes;

  public synchronized void append(byte[] more) {
    try {
      for (ByteBuffer rest = ByteBuffer.wrap(more); rest.hasRemaining(); ) {
        file.write(rest);
      }
      bytes += more.length;
    } catch (IOException e) {
      throw TemporaryFiles.cannotWrite(e);
    }
  }

  public long bytes() {
    return bytes;
  }

  /** A stream from the start, whose {@code available()} is 0 only at the end. */
  public InputStream read() {
    return new InputStream() {
      private final ByteBuffer block = ByteBuffer.allocate(BLOCK_BYTES).limit(0);
      private long position;

      @Override
      public int available() throws IOException {
        if (!block.hasRemaining() && position < bytes) {
          position += file.read(block.clear(), position);
          block.flip();
        }
        return block.remaining();
      }

      @Override
      public int read() throws IOException {
        return available() == 0 ? -1 : Byte.toUnsignedInt(block.get());
      }

      @Override
      public int read(byte[] into, int offset, int length) throws IOException {
        if (available() == 0) {
          return -1;
        }
        int count = Math.min(length, block.remaining());
        block.get(into, offset, count);
        return count;
      }
    };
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
