package org.stormtrace.base.settings;

import java.util.List;
import java.util.stream.Stream;

/** Finds the settings that are not the defaults. */
public final class Changes {
  private Changes() {}

  /**
   * Each is {@code dotted.key=value}, as {@link Documents#setting} reads it. A list changes whole.
   */
  public static List<String> of(Node settings, Record defaults) {
    return of(settings, Documents.of(defaults));
  }

  public static List<String> of(Node settings, Node defaults) {
    return below("", settings, defaults).toList();
  }

  private static Stream<String> below(String prefix, Node settings, Node defaults) {
    return settings.entries().entrySet().stream()
        .flatMap(
            entry -> {
              String key = prefix + entry.getKey();
              Node value = entry.getValue();
              Node usual = defaults.find(entry.getKey()).orElse(null);
              if (usual != null && !value.isText() && !value.isList() && !value.isNull()) {
                return below(key + ".", value, usual);
              }
              boolean same = usual != null && Json.compact(value).equals(Json.compact(usual));
              return same
                  ? Stream.empty()
                  : Stream.of(key + "=" + (value.isText() ? value.text() : Json.compact(value)));
            });
  }
}
