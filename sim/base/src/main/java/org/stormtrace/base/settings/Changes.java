package org.stormtrace.base.settings;

import java.util.List;
import java.util.stream.Stream;

/** Finds the settings that are not the defaults. */
public final class Changes {
  private Changes() {}

  /** A setting by its dotted key, with its value as {@link Documents#setting} reads it. */
  public record Change(String key, String value) {
    /** As {@code --set} takes it. */
    public String assignment() {
      return key + "=" + value;
    }
  }

  /** A list changes whole. */
  public static List<Change> of(Node settings, Record defaults) {
    return of(settings, Documents.of(defaults));
  }

  public static List<Change> of(Node settings, Node defaults) {
    return below("", settings, defaults).toList();
  }

  private static Stream<Change> below(String prefix, Node settings, Node defaults) {
    return settings.entries().entrySet().stream()
        .flatMap(
            entry -> {
              String key = prefix + entry.getKey();
              Node value = entry.getValue();
              Node usual = defaults.find(entry.getKey()).orElse(null);
              if (value.hasKeys()) {
                return below(key + ".", value, usual == null ? Documents.empty(key) : usual);
              }
              boolean same = usual != null && Json.compact(value).equals(Json.compact(usual));
              return same
                  ? Stream.empty()
                  : Stream.of(new Change(key, value.isText() ? value.text() : Json.compact(value)));
            });
  }
}
