package org.stormtrace.traffic.background;

import org.stormtrace.base.Check;
import org.stormtrace.base.text.Names;

/**
 * How a source shows in tables and captures.
 *
 * @param name its label in the {@code source} column
 * @param upPrefixHex the bytes with which a client's payload starts in a capture; the rest is zeros
 * @param downPrefixHex the same for the server's payload
 */
public record Service(String name, int serverPort, String upPrefixHex, String downPrefixHex) {
  public Service {
    Check.that(
        name.matches("[A-Za-z0-9][A-Za-z0-9._-]{0,63}"),
        "name",
        "must be 1 to 64 letters, digits, dots, hyphens or underscores, not " + Names.quote(name));
    Check.range("server_port", serverPort, 1, 65_535);
    checkHex("up_prefix_hex", upPrefixHex);
    checkHex("down_prefix_hex", downPrefixHex);
  }

  /** A service whose payloads are all zeros. */
  public Service(String name, int serverPort) {
    this(name, serverPort, "", "");
  }

  private static void checkHex(String key, String hex) {
    Check.that(
        hex.length() % 2 == 0 && hex.matches("\\p{XDigit}{0,512}"),
        key,
        "must be up to 256 bytes in hexadecimal");
  }
}
