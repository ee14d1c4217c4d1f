package org.stormtrace.base.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.io.Gzip;
import org.stormtrace.base.io.Sha256;

/** Recognises a text file whose line ends were changed by Git or an editor. */
public final class LineEnds {
  private static final byte[] UTF_8_MARK = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF};
  private static final List<String> ENDS = List.of("\n", "\r\n");

  private LineEnds() {}

  /**
   * Whether a file once had this SHA-256, but for LF against CRLF, its last line end, and an added
   * byte order mark.
   */
  public static boolean onlyChanged(Path file, String sha256) {
    if (file.toString().matches("(?s).*\\.(parquet|pcap|png)")) {
      return false;
    }
    try {
      byte[] start = start(file);
      if (Gzip.isPacked(start)) {
        return false;
      }
      boolean hasMark = Arrays.equals(start, UTF_8_MARK);
      for (int skipped : hasMark ? List.of(UTF_8_MARK.length, 0) : List.of(0)) {
        for (String end : ENDS) {
          if (checksums(file, skipped, end).contains(sha256)) {
            return true;
          }
        }
      }
      return false;
    } catch (IOException e) {
      throw BadInputException.cannotRead(file, e);
    }
  }

  private static byte[] start(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return in.readNBytes(UTF_8_MARK.length);
    }
  }

  /**
   * The file's checksums if its lines ended in {@code end}: without and with one after the last.
   */
  private static List<String> checksums(Path file, int skipped, String end) throws IOException {
    MessageDigest open = Sha256.digest();
    MessageDigest closed = Sha256.digest();
    try (InputStream in = Files.newInputStream(file)) {
      in.skipNBytes(skipped);
      // A block's last line end is held back, since it may be half of one, or the file's last.
      String held = "";
      for (byte[] block = in.readNBytes(1 << 16);
          block.length > 0;
          block = in.readNBytes(1 << 16)) {
        String text = (held + new String(block, StandardCharsets.ISO_8859_1)).replace("\r\n", "\n");
        held = text.endsWith("\n") ? "\r\n" : text.endsWith("\r") ? "\r" : "";
        byte[] bytes =
            text.substring(0, text.length() - (held.isEmpty() ? 0 : 1))
                .replace("\n", end)
                .getBytes(StandardCharsets.ISO_8859_1);
        open.update(bytes);
        closed.update(bytes);
      }
      if (held.equals("\r")) {
        return List.of();
      }
    }
    return List.of(
        HexFormat.of().formatHex(open.digest()),
        HexFormat.of().formatHex(closed.digest(end.getBytes(UTF_8))));
  }
}
