package org.stormtrace.base.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;

/** Reads files that are built into stormtrace's jars. A name is relative to its owner's package. */
public final class Resources {
  private Resources() {}

  public static byte[] bytes(Class<?> owner, String name) {
    try (InputStream in = Objects.requireNonNull(owner.getResourceAsStream(name), name)) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static String text(Class<?> owner, String name) {
    return new String(bytes(owner, name), UTF_8);
  }
}
