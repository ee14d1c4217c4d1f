package org.stormtrace.base.io;

import org.stormtrace.base.BadInputException;

/** The name and version that outputs carry. */
public final class Product {
  public static final String NAME = "stormtrace";
  public static final String VERSION = Resources.text(Product.class, "version.txt").strip();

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
}
