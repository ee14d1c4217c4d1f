package org.stormtrace.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.zip.GZIPOutputStream;

/** Packs a test's input with gzip. */
public final class Gzipped {
  private Gzipped() {}

  public static byte[] of(String text) throws IOException {
    return of(text.getBytes(UTF_8));
  }

  public static byte[] of(byte[] content) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(packed)) {
      out.write(content);
    }
    return packed.toByteArray();
  }
}
