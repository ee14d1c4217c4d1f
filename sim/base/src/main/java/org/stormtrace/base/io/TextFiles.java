package org.stormtrace.base.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.ErrorReportConfiguration;
import com.fasterxml.jackson.core.JsonEncoding;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.core.io.ContentReference;
import com.fasterxml.jackson.core.io.IOContext;
import com.fasterxml.jackson.core.json.ByteSourceJsonBootstrapper;
import com.fasterxml.jackson.core.util.BufferRecycler;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.stormtrace.base.BadInputException;

/**
 * The one place where a user's bytes become text. It reads UTF-8 and UTF-16, with or without a byte
 * order mark, and Windows-1252, in which Excel saves tables.
 */
public final class TextFiles {
  private static final int START_BYTES = 4;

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

  /** A whole file's bytes as text, without a byte order mark. */
  public static String decode(byte[] bytes) {
    return withoutMark(decodeOrWindows1252(bytes, unicodeEncoding(bytes)));
  }

  /** A table of any length as a stream of text. Byte order marks are left in. */
  static Reader decodeTable(InputStream table) throws IOException {
    PushbackInputStream in =
        new PushbackInputStream(table, START_BYTES) {
          // Buffers ask this, and a pipe that was opened as a file answers with an error.
          @Override
          public int available() {
            return 0;
          }
        };
    byte[] start = in.readNBytes(START_BYTES);
    in.unread(start);
    Charset charset = unicodeEncoding(start);
    return charset.equals(UTF_8) ? new MixedTable(in) : new InputStreamReader(in, charset);
  }

  static String withoutMark(String text) {
    return text.startsWith("\uFEFF") ? text.substring(1) : text;
  }

  /** Jackson tells UTF-8 from UTF-16 by the first bytes, with or without a byte order mark. */
  private static Charset unicodeEncoding(byte[] bytes) {
    // It looks for a mark only if it has four bytes, so a shorter file is padded.
    byte[] start = {' ', ' ', ' ', ' '};
    System.arraycopy(bytes, 0, start, 0, Math.min(bytes.length, START_BYTES));
    try (IOContext context =
        new IOContext(
            StreamReadConstraints.defaults(),
            StreamWriteConstraints.defaults(),
            ErrorReportConfiguration.defaults(),
            new BufferRecycler(),
            ContentReference.unknown(),
            false)) {
      JsonEncoding found =
          new ByteSourceJsonBootstrapper(context, start, 0, START_BYTES).detectEncoding();
      // Only binary files look like UTF-32. Read as UTF-8, their zeros get them refused.
      return found.bits() == 16 ? Charset.forName(found.getJavaName()) : UTF_8;
    } catch (IOException notText) {
      return UTF_8;
    }
  }

  // This rule is ours, since ICU and juniversalchardet misread some names in Windows-1252.
  private static String decodeOrWindows1252(byte[] bytes, Charset charset) {
    String text = new String(bytes, charset);
    return Arrays.equals(text.getBytes(charset), bytes)
        ? text
        : new String(bytes, Charset.forName("windows-1252"));
  }

  /** Tables are pieced together from several files, so each cell may be UTF-8 or Windows-1252. */
  private static final class MixedTable extends Reader {
    private static final int BLOCK_BYTES = 1 << 14;
    // A byte order mark, a quoted cell, or a bare cell, which may hold the commas of a sentence.
    private static final Pattern CELL =
        Pattern.compile("\\xEF\\xBB\\xBF|\"[^\"\n]*\"|([^\",;|\t\r\n]++|, )++");

    private final InputStream in;
    private final byte[] block = new byte[BLOCK_BYTES];
    private final ByteArrayOutputStream lines = new ByteArrayOutputStream();
    private Reader decoded = Reader.nullReader();

    MixedTable(InputStream in) {
      this.in = new BufferedInputStream(in, 512);
    }

    @Override
    public int read(char[] into, int offset, int length) throws IOException {
      int count = decoded.read(into, offset, length);
      if (count < 0) {
        readLines();
        decoded = new StringReader(decodeLines());
        count = decoded.read(into, offset, length);
      }
      return count;
    }

    @Override
    public void close() throws IOException {
      in.close();
    }

    /** A block of bytes, and the rest of its last line unless that is longer than any row. */
    private void readLines() throws IOException {
      lines.reset();
      lines.write(block, 0, in.readNBytes(block, 0, BLOCK_BYTES));
      for (int next = in.read(); next >= 0; next = in.read()) {
        lines.write(next);
        if (next == '\n' || next == '\r' || lines.size() > BLOCK_BYTES + 4 * RowBuffer.MAX_CHARS) {
          break;
        }
      }
    }

    private String decodeLines() {
      String text = lines.toString(UTF_8);
      return text.indexOf('\uFFFD') < 0
          ? text
          : CELL.matcher(lines.toString(ISO_8859_1))
              .replaceAll(
                  cell ->
                      Matcher.quoteReplacement(
                          decodeOrWindows1252(cell.group().getBytes(ISO_8859_1), UTF_8)));
    }
  }
}
