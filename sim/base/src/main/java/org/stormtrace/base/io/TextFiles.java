package org.stormtrace.base.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.stormtrace.base.BadInputException;

/** Reads small files, and decodes text as editors and spreadsheets really save it. */
public final class TextFiles {
  private TextFiles() {}

  /** A whole file, refused if it has more than {@code maxBytes}. */
  public static byte[] readBytes(Path file, int maxBytes) {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(maxBytes + 1);
      if (bytes.length > maxBytes) {
        throw new BadInputException(file + ": larger than the limit of " + maxBytes + " bytes");
      }
      return bytes;
    } catch (IOException e) {
      throw BadInputException.cannotRead(file, e);
    }
  }

  /**
   * A whole file as text without a byte order mark, refused if it has more than {@code maxBytes}.
   */
  public static String read(Path file, int maxBytes) {
    return decode(readBytes(file, maxBytes));
  }

  /** Decodes UTF-8, UTF-16 or, failing those, Windows-1252, and drops a byte order mark. */
  public static String decode(byte[] bytes) {
    String text;
    try {
      text = charset(bytes).newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    } catch (CharacterCodingException e) {
      text = new String(bytes, Charset.forName("windows-1252"));
    }
    return text.startsWith("\uFEFF") ? text.substring(1) : text;
  }

  /** The encoding that a file's first two bytes show: UTF-16, with or without a mark, or UTF-8. */
  public static Charset charset(byte[] start) {
    if (start.length >= 2) {
      if ((start[0] == (byte) 0xFF && start[1] == (byte) 0xFE)
          || (start[0] != 0 && start[1] == 0)) {
        return StandardCharsets.UTF_16LE;
      }
      if ((start[0] == (byte) 0xFE && start[1] == (byte) 0xFF)
          || (start[0] == 0 && start[1] != 0)) {
        return StandardCharsets.UTF_16BE;
      }
    }
    return UTF_8;
  }
}
