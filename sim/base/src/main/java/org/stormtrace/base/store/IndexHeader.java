package org.stormtrace.base.store;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.io.Product;

/**
 * The keys with which an index begins.
 *
 * @param release the version of stormtrace that made the result's figures
 */
public record IndexHeader(ResultKind kind, int formatVersion, String release) {
  /** The header of a result that is made now. */
  public static IndexHeader of(ResultKind kind) {
    return new IndexHeader(kind, kind.newestVersion(), Product.VERSION);
  }

  /** The text of a whole index: its own checksum, this header, the content, and the files. */
  public String text(Map<String, @Nullable Object> content, Map<String, String> files) {
    Map<String, @Nullable Object> keys = new LinkedHashMap<>();
    keys.put("product", Product.NAME);
    keys.put("format_version", formatVersion);
    kind.tag().ifPresent(tag -> keys.put("kind", tag));
    keys.put("product_version", release);
    keys.putAll(content);
    keys.put("files", files);
    return IndexChecksum.text(keys);
  }
}
