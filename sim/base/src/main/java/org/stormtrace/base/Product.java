package org.stormtrace.base;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** The name and version that outputs carry. */
public final class Product {
  public static final String NAME = "stormtrace";
  public static final String VERSION = readVersion();

  private Product() {}

  /** Refuses a stored file of a format version that this release does not know. */
  public static void checkFormatVersion(Object file, int found, int newestKnown) {
    if (found < 1 || found > newestKnown) {
      throw new BadInputException(
          file
              + ": format_version is "
              + found
              + ", but stormtrace "
              + VERSION
              + " reads versions up to "
              + newestKnown
              + (found > newestKnown ? "; use a newer release" : ", from 1"));
    }
  }

  private static String readVersion() {
    try (InputStream in = requireNonNull(Product.class.getResourceAsStream("version.txt"))) {
      return new String(in.readAllBytes(), UTF_8).strip();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
