package org.stormtrace.base.io;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.stormtrace.base.BadInputException;

/** Unpacks a file that gzip has packed, which its first bytes tell, and not its name. */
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

  /** A file's content as a stream, for one too large to hold. Damage shows as it is read. */
  public static InputStream open(Path file) throws IOException {
    InputStream in = new BufferedInputStream(Files.newInputStream(file));
    try {
      in.mark(2);
      boolean packed = isPacked(in.readNBytes(2));
      in.reset();
      return packed ? new Unpacked(in) : in;
    } catch (IOException e) {
      in.close();
      throw e;
    }
  }

  /** Says in plain words what zlib's messages mean. */
  private static final class Unpacked extends GZIPInputStream {
    Unpacked(InputStream in) throws IOException {
      super(in, 1 << 16);
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
      try {
        return super.read(bytes, offset, length);
      } catch (EOFException | ZipException e) {
        throw new IOException("the gzipped data is damaged or cut off; copy the file again", e);
      }
    }
  }

  public static boolean isPacked(byte[] start) {
    return start.length >= 2 && start[0] == 0x1f && start[1] == (byte) 0x8b;
  }
}
