package org.stormtrace.base.io;

import java.util.regex.Pattern;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.text.Names;

/** Keeps an address such as {@code s3a://bucket/x} from being taken for a local folder's name. */
public final class LocalPaths {
  // One letter before the colon is a drive of Windows.
  private static final Pattern ADDRESS = Pattern.compile("[A-Za-z][A-Za-z0-9+.-]+:/");

  private LocalPaths() {}

  public static void check(String path) {
    if (ADDRESS.matcher(path).lookingAt()) {
      throw new BadInputException(
          Names.quote(path)
              + " is an address, but stormtrace reads and writes only local files; give a local or"
              + " mounted path, and copy the files yourself");
    }
  }
}
