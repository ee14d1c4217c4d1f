package org.stormtrace.base.settings;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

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

  /** A list that differs in any item counts as one change. */
  public static List<Change> of(Node settings, Node defaults) {
    return below("", settings, defaults);
  }

  private static List<Change> below(String prefix, Node settings, Node defaults) {
    List<Change> changes = new ArrayList<>();
    for (Map.Entry<String, Node> entry : settings.entries().entrySet()) {
      String key = prefix + entry.getKey();
      Node value = entry.getValue();
      Optional<Node> usual = defaults.find(entry.getKey());
      if (value.hasKeys()) {
        changes.addAll(below(key + ".", value, usual.orElse(Documents.empty(key))));
      } else if (usual.isEmpty() || !Json.compact(value).equals(Json.compact(usual.get()))) {
        changes.add(new Change(key, value.isText() ? value.text() : Json.compact(value)));
      }
    }
    return changes;
  }
}
