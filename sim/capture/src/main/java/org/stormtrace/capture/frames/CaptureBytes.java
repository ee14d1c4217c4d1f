package org.stormtrace.capture.frames;

import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import org.stormtrace.base.io.Gzip;

/** A file's bytes, unzipped if need be, through one buffer that no claimed length can grow. */
public final class CaptureBytes implements Closeable {
  private static final int BUFFER_BYTES = 1 << 16;

  private final InputStream in;
  private final ByteBuffer buffer = ByteBuffer.allocate(BUFFER_BYTES).limit(0);
  private long filled;

  private CaptureBytes(InputStream in) {
    this.in = in;
  }

  public static CaptureBytes open(Path file) throws IOException {
    return new CaptureBytes(Gzip.open(file));
  }

  /** Whether that many more bytes follow, which must fit the buffer. */
  boolean has(int bytes) throws IOException {
    while (buffer.remaining() < bytes) {
      buffer.compact().flip();
      int count = in.read(buffer.array(), buffer.limit(), BUFFER_BYTES - buffer.limit());
      if (count < 0) {
        return false;
      }
      buffer.limit(buffer.limit() + count);
      filled += count;
    }
    return true;
  }

  /** The first four bytes as a big-endian number, still unread; 0 if there are fewer. */
  public int magic() throws IOException {
    return has(4) ? buffer.getInt(0) : 0;
  }

  void order(ByteOrder order) {
    buffer.order(order);
  }

  long position() {
    return filled - buffer.remaining();
  }

  int u8() throws IOException {
    return Byte.toUnsignedInt(need(1).get());
  }

  int u16() throws IOException {
    return Short.toUnsignedInt(need(2).getShort());
  }

  int i32() throws IOException {
    return need(4).getInt();
  }

  long u32() throws IOException {
    return Integer.toUnsignedLong(i32());
  }

  long i64() throws IOException {
    return need(8).getLong();
  }

  /** Passes over {@code bytes}, and keeps as many of the first as {@code head} has room for. */
  void read(long bytes, ByteBuffer head) throws IOException {
    int kept = (int) Math.min(bytes, head.capacity());
    need(kept);
    head.limit(kept).put(0, buffer, buffer.position(), kept);
    skip(bytes);
  }

  void skip(long bytes) throws IOException {
    long left = bytes;
    while (left > 0) {
      int step = (int) Math.min(left, need(1).remaining());
      buffer.position(buffer.position() + step);
      left -= step;
    }
  }

  /** What is still unread. Closing it closes the file. */
  public InputStream rest() {
    return new SequenceInputStream(
        new ByteArrayInputStream(buffer.array(), buffer.position(), buffer.remaining()), in);
  }

  private ByteBuffer need(int bytes) throws IOException {
    if (!has(bytes)) {
      throw new EOFException();
    }
    return buffer;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
