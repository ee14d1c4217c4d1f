package org.stormtrace.base.io;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;
import org.stormtrace.base.BadInputException;

/** Unpacks a whole file that gzip has packed, which its first bytes tell, and not its name. */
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

  static boolean isPacked(byte[] start) {
    return start.length >= 2 && start[0] == 0x1f && start[1] == (byte) 0x8b;
  }
}
