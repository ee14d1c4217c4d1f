package org.stormtrace.spark;

import java.util.regex.Pattern;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.text.Names;

/**
 * Checks the two common kinds of master. {@code spark-submit} looks only at their first letters,
 * and Spark then answers a slip with a stack trace.
 */
final class Master {
  private static final String COUNT = "0*[1-9]\\d{0,8}";
  private static final String PORT =
      "0*([1-9]\\d{0,3}|[1-5]\\d{4}|6[0-4]\\d{3}|65[0-4]\\d\\d|655[0-2]\\d|6553[0-5])";
  private static final String HOST = "([A-Za-z0-9][A-Za-z0-9.-]*|\\[[0-9A-Fa-f:.]+]):" + PORT;
  private static final Pattern WELL_FORMED =
      Pattern.compile(
          String.join(
              "|",
              "local(\\[(\\*|" + COUNT + ")(\\s*,\\s*\\d{1,9})?])?",
              "local-cluster\\[\\s*\\d+\\s*,\\s*\\d+\\s*,\\s*\\d+\\s*]",
              "spark://" + HOST + "(," + HOST + ")*"));

  private Master() {}

  /** Any other kind is left to its cluster manager. */
  static void check(String master) {
    boolean isKnownKind = master.startsWith("local") || master.startsWith("spark");
    if (isKnownKind && !WELL_FORMED.matcher(master).matches()) {
      throw new BadInputException(
          "--master: "
              + Names.quote(master)
              + " is not a master's address; write it like spark://HOST:7077, or local[4]");
    }
  }
}
