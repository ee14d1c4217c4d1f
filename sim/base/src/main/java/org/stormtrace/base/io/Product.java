package org.stormtrace.base.io;

import java.util.List;
import org.stormtrace.base.BadInputException;

/** The name and version that outputs carry. */
public final class Product {
  public static final String NAME = "stormtrace";
  public static final String VERSION = Resources.text(Product.class, "version.txt").strip();

  /** The releases from whose manifests this one makes the same matches; .ci/compat checks it. */
  private static final List<String> PLAYING_ALIKE = List.of("0.1.0", VERSION);

  private Product() {}

  /** Whether a release is known to make the same match from the same settings as this one. */
  public static boolean playsAlike(String release) {
    return PLAYING_ALIKE.contains(release);
  }

  /** Refuses a stored file of a format version that this release does not know. */
  public static void checkFormatVersion(Object file, int found, int newestKnown) {
    if (found < 1 || found > newestKnown) {
      String ending = found > newestKnown ? "; use a newer release" : ", from 1";
      throw new BadInputException(
          "%s: format_version is %s, but stormtrace %s reads versions up to %s%s"
              .formatted(file, found, VERSION, newestKnown, ending));
    }
  }
}
