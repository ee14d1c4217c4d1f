package org.stormtrace.base.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.io.Sha256;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Json;
import org.stormtrace.base.settings.Node;

/**
 * The checksum that an index, such as {@code manifest.json}, holds of itself. It covers the values,
 * so an editor may lay them out anew. The first release wrote none.
 *
 * <p>It is the SHA-256 of all the other values, written as JSON without spaces, with the keys in
 * alphabetical order and each fraction as its shortest decimal.
 */
public final class IndexChecksum {
  public static final String KEY = "index_sha256";

  private IndexChecksum() {}

  /** The text of an index with these keys, and with their checksum as the first. */
  public static String text(Object keys) {
    String plain = Json.pretty(keys);
    String checksum = of(Documents.parse("index.json", plain));
    return "{\n  \"" + KEY + "\": \"" + checksum + "\"," + plain.substring(1);
  }

  public static boolean isIn(Node index) {
    return index.find(KEY).isPresent();
  }

  /** Whether the index has a checksum, and other values than those that it was taken of. */
  public static boolean differs(Node index) {
    return index
        .find(KEY)
        .filter(stated -> !stated.isText() || !stated.text().equals(of(index.without(KEY))))
        .isPresent();
  }

  /** Refuses an index that {@link #differs}. */
  public static void check(Path file, Node index) {
    if (differs(index)) {
      throw new BadInputException(
          ("%s: damaged or edited: it does not match its own checksum; restore it or, to"
                  + " keep an edit that you made, delete its key %s")
              .formatted(file, KEY));
    }
  }

  private static String of(Node index) {
    return Sha256.of(Json.canonical(index).getBytes(UTF_8));
  }
}
