package org.stormtrace.bundle.table;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.stream.LongStream;

/** Buffered ASCII with its own number formatting, since a match has tens of millions of numbers. */
public final class TextOut {
  public static final int DEFAULT_BUFFER_BYTES = 1 << 16;

  /** Room that one number may need. */
  private static final int NUMBER_BYTES = 24;

  private static final byte[] TRIPLES = new byte[3000];
  private static final long[] POWERS =
      LongStream.iterate(1, power -> 10 * power).limit(19).toArray();

  static {
    for (int i = 0; i < 1000; i++) {
      TRIPLES[3 * i] = (byte) ('0' + i / 100);
      TRIPLES[3 * i + 1] = (byte) ('0' + i / 10 % 10);
      TRIPLES[3 * i + 2] = (byte) ('0' + i % 10);
    }
  }

  private final OutputStream file;
  private final byte[] buffer;
  private int size;

  public TextOut(OutputStream file) {
    this(file, DEFAULT_BUFFER_BYTES);
  }

  /** The buffer must hold the longest single piece that is put. */
  public TextOut(OutputStream file, int bufferBytes) {
    this.file = file;
    this.buffer = new byte[bufferBytes];
  }

  /** A buffer size for one of many files that share a budget. */
  public static int shareOf(int budgetBytes, int files) {
    return Math.max(256, Math.min(DEFAULT_BUFFER_BYTES, budgetBytes / files));
  }

  public static byte[] ascii(String text) {
    return text.getBytes(US_ASCII);
  }

  public TextOut put(char letter) {
    reserve(1);
    buffer[size++] = (byte) letter;
    return this;
  }

  public TextOut put(String text) {
    return put(ascii(text));
  }

  public TextOut put(byte[] text) {
    reserve(text.length);
    System.arraycopy(text, 0, buffer, size, text.length);
    size += text.length;
    return this;
  }

  public TextOut number(long value) {
    return value < 0
        ? put('-').digits(-value, countDigits(-value))
        : digits(value, countDigits(value));
  }

  /** {@code scaled} divided by ten to the power of {@code decimals}, with all those decimals. */
  public TextOut decimal(long scaled, int decimals) {
    if (scaled < 0) {
      put('-');
    }
    long magnitude = Math.abs(scaled);
    return number(magnitude / POWERS[decimals])
        .put('.')
        .digits(magnitude % POWERS[decimals], decimals);
  }

  /** Metres, to the millimetre. */
  TextOut metres(double metres) {
    return decimal(Math.round(metres * 1000), 3);
  }

  /** Exactly {@code count} digits, with leading zeros. */
  public TextOut digits(long value, int count) {
    reserve(NUMBER_BYTES);
    int at = size + count;
    for (; at - size >= 3; value /= 1000) {
      int triple = 3 * (int) (value % 1000);
      buffer[--at] = TRIPLES[triple + 2];
      buffer[--at] = TRIPLES[triple + 1];
      buffer[--at] = TRIPLES[triple];
    }
    for (int last = 3 * (int) value + 2; at > size; last--) {
      buffer[--at] = TRIPLES[last];
    }
    size += count;
    return this;
  }

  public void flush() {
    try {
      file.write(buffer, 0, size);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    size = 0;
  }

  public static int countDigits(long value) {
    // 1233 / 4096 is log10(2), so this is the count or one less.
    int estimate = ((64 - Long.numberOfLeadingZeros(value | 1)) * 1233) >>> 12;
    return (value | 1) >= POWERS[estimate] ? estimate + 1 : estimate;
  }

  private void reserve(int bytes) {
    if (size + bytes > buffer.length) {
      flush();
    }
  }
}
