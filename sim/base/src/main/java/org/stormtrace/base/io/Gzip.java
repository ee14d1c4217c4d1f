package org.stormtrace.base.io;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.stormtrace.base.BadInputException;

/** Unpacks gzipped files. They are recognised by their first bytes, and not by their names. */
public final class Gzip {
  private Gzip() {}

  /**
   * The content of gzipped bytes, refused beyond {@code maxBytes}. Other bytes stay as they are.
   *
   * @param file what messages call the bytes
   */
  public static byte[] unpackIfPacked(Object file, byte[] bytes, int maxBytes) {
    if (!isPacked(bytes)) {
      return bytes;
    }
    try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(bytes))) {
      byte[] content = in.readNBytes(maxBytes + 1);
      if (content.length > maxBytes) {
        throw new BadInputException(
            file + ": larger than the limit of " + maxBytes + " bytes when unpacked");
      }
      return content;
    } catch (EOFException e) {
      throw new BadInputException(file + ": the gzipped data is cut off; copy the file again", e);
    } catch (IOException e) {
      throw new BadInputException(file + ": the gzipped data is damaged: " + e.getMessage(), e);
    }
  }

  /**
   * A file's content as a stream, unpacked if it is gzipped. Reading it throws an {@link
   * EOFException} if the gzipped data is cut off, and a {@link ZipException} if that is damaged.
   */
  public static InputStream open(Path file) throws IOException {
    PushbackInputStream in =
        new PushbackInputStream(Files.newInputStream(file), 2) {
          // GZIPInputStream reads a further member only if this is positive, and a pipe cannot
          // tell.
          @Override
          public int available() {
            return 1;
          }
        };
    try {
      byte[] start = in.readNBytes(2);
      in.unread(start);
      return isPacked(start) ? new GZIPInputStream(in, 1 << 16) : in;
    } catch (IOException e) {
      in.close();
      throw e;
    }
  }

  static boolean isPacked(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return isPacked(in.readNBytes(2));
    }
  }

  public static boolean isPacked(byte[] start) {
    return start.length >= 2 && start[0] == 0x1f && start[1] == (byte) 0x8b;
  }
}
