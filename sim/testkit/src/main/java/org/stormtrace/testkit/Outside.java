package org.stormtrace.testkit;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/**
 * What some tests need from outside the repository. Absent, it skips the test; in CI it fails it.
 */
public final class Outside {
  private Outside() {}

  /** The root of the checkout. */
  public static Path root() {
    return Path.of(
        requireNonNull(System.getProperty("stormtrace.root"), "run the tests with Maven"));
  }

  /** A file or folder of the real data, given relative to {@code ../shared}. */
  public static Path shared(String relative) {
    Path path = root().resolveSibling("shared").resolve(relative);
    require(Files.exists(path), "../shared/" + relative + " is absent");
    return path;
  }

  /** The POSIX shell. The launcher needs it too, so the quick tier may use it. */
  public static Path shell() {
    return onPath("sh");
  }

  /** A program on the PATH, for a test that is marked {@link Full}. */
  public static Path program(String name) {
    checkFullTier(name);
    return onPath(name);
  }

  private static void checkFullTier(String program) {
    if (Tier.isQuick()) {
      throw new AssertionError("a test that starts " + program + " must be marked @Full");
    }
  }

  private static Path onPath(String name) {
    Optional<Path> found = programs(name).findFirst();
    require(found.isPresent(), name + " is not installed");
    return found.orElseThrow();
  }

  /** The first Python on the PATH that has the given modules. */
  public static Path python(String... modules) {
    checkFullTier("python3");
    String imports = "import " + String.join(", ", modules);
    Optional<Path> found =
        programs("python3")
            .filter(python -> succeeds(python.toString(), "-c", imports))
            .findFirst();
    require(found.isPresent(), "no python3 can " + imports);
    return found.orElseThrow();
  }

  private static Stream<Path> programs(String name) {
    return Pattern.compile(File.pathSeparator)
        .splitAsStream(System.getenv().getOrDefault("PATH", ""))
        .map(folder -> Path.of(folder, name))
        .filter(Files::isExecutable);
  }

  private static boolean succeeds(String... command) {
    try {
      return new ProcessBuilder(command)
              .redirectError(ProcessBuilder.Redirect.DISCARD)
              .start()
              .onExit()
              .join()
              .exitValue()
          == 0;
    } catch (IOException e) {
      return false;
    }
  }

  /** Skips the test unless {@code present}; fails it if STORMTRACE_SKIP_NOTHING is set. */
  public static void require(boolean present, String reason) {
    if (!present && System.getenv("STORMTRACE_SKIP_NOTHING") != null) {
      throw new AssertionError(reason + ", and STORMTRACE_SKIP_NOTHING is set");
    }
    Assumptions.assumeTrue(present, reason);
  }
}
