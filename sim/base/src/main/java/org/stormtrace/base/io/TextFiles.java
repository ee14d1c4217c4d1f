package org.stormtrace.base.io;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.UnsupportedCharsetException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipException;
import org.mozilla.universalchardet.ReaderFactory;
import org.stormtrace.base.BadInputException;
import org.yaml.snakeyaml.reader.UnicodeReader;

/**
 * The one place where a user's bytes become text. The library juniversalchardet detects one
 * encoding for the whole file, and drops the byte order mark.
 */
public final class TextFiles {
  /** The most bytes of a stream that are held in memory, so that they can be read twice. */
  static final int MAX_HELD_BYTES = 8 << 20;

  /** What the library takes if it recognises no encoding. Excel saves Western tables in it. */
  private static final Charset DEFAULT = Charset.forName("windows-1252");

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

  /** A whole file as text, refused if it has more than {@code maxBytes}. */
  public static String read(Path file, int maxBytes) {
    return decode(file, readBytes(file, maxBytes));
  }

  /** As {@link #read}, for a file that stormtrace wrote in Unicode, which needs no detection. */
  public static String readUnicode(Path file, int maxBytes) {
    StringWriter text = new StringWriter();
    try {
      new UnicodeReader(new ByteArrayInputStream(readBytes(file, maxBytes))).transferTo(text);
    } catch (IOException e) {
      throw unreadable(file, e);
    }
    return text.toString();
  }

  /** A whole file's bytes as text. Errors name {@code source}. */
  public static String decode(Object source, byte[] bytes) {
    StringWriter text = new StringWriter(bytes.length);
    try {
      ReaderFactory.createBufferedReader(bytes, DEFAULT).transferTo(text);
    } catch (IOException | UnsupportedCharsetException e) {
      throw unreadable(source, e);
    }
    return text.toString();
  }

  /** A file of any length, gzipped or not, as a stream of text. */
  public static Reader open(Path file) throws IOException {
    return Files.isRegularFile(file) && !Gzip.isPacked(file)
        ? ReaderFactory.createBufferedReader(file.toFile(), DEFAULT)
        : open(Gzip.open(file));
  }

  /**
   * Takes over a stream that can be read only once. Detection needs a pass of its own, so a stream
   * that is too long to hold must be UTF-8, or UTF-16 with a byte order mark.
   */
  static Reader open(InputStream in) throws IOException {
    boolean held = true;
    try {
      byte[] start = in.readNBytes(MAX_HELD_BYTES + 1);
      held = start.length <= MAX_HELD_BYTES;
      return held
          ? ReaderFactory.createBufferedReader(start, DEFAULT)
          : new UnicodeReader(new SequenceInputStream(new ByteArrayInputStream(start), in));
    } finally {
      if (held) {
        in.close();
      }
    }
  }

  /** The error for a failure to read, unpack or decode a file. */
  public static BadInputException unreadable(Object source, Exception cause) {
    if (cause instanceof EOFException || cause instanceof ZipException) {
      return new BadInputException(
          source + ": the gzipped data is damaged or cut off; copy the file again", cause);
    }
    return cause instanceof IOException failure && !(cause instanceof CharacterCodingException)
        ? BadInputException.cannotRead(source, failure)
        : new BadInputException(
            source + ": not text in an encoding that can be read; save it as UTF-8", cause);
  }
}
