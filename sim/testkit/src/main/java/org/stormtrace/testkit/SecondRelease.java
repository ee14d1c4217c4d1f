package org.stormtrace.testkit;

import java.io.IOException;
import java.nio.file.Path;

/** The results that the second release stored. Their folder's README lists them. */
public final class SecondRelease {
  private static final Path FOLDER = Outside.root().resolve("sim/testkit/src/test/resources/v2");

  private SecondRelease() {}

  /** A copy of one of them inside {@code parent}. */
  public static Path copy(String name, Path parent) throws IOException {
    return VersionOne.copy(FOLDER, name, parent);
  }
}
