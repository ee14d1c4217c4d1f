package org.stormtrace.base.settings;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.apache.commons.text.StringSubstitutor;
import org.apache.commons.text.WordUtils;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.About;
import org.stormtrace.base.Plugin;

/** Prints a settings record as YAML to edit, with each setting's {@link About} above it. */
public final class CommentedYaml {
  private static final int COMMENT_WIDTH = 96;

  private CommentedYaml() {}

  public static String of(Record settings) {
    return of(settings, Map.of());
  }

  /** {@code lists} holds the names that take the place of {@code {key}} in the comments. */
  public static String of(Record settings, Map<String, List<String>> lists) {
    StringBuilder out = new StringBuilder();
    StringSubstitutor names =
        new StringSubstitutor(
            key -> lists.containsKey(key) ? String.join(", ", lists.get(key)) : null,
            "{",
            "}",
            '\\');
    section(out, settings, "", names);
    return out.toString().stripLeading();
  }

  private static void section(
      StringBuilder out, Record settings, String indent, StringSubstitutor names) {
    for (Map.Entry<String, @Nullable Object> setting : Keys.valuesOf(settings).entrySet()) {
      Object value = setting.getValue();
      boolean nested =
          ComponentSettings.existIn(value)
              || (value instanceof ComponentSettings components && !components.byKey().isEmpty());
      out.append(nested && indent.isEmpty() ? "\n" : "");
      Optional<About> about = Keys.annotation(settings, setting.getKey(), About.class);
      String comment =
          value instanceof Plugin component ? component.help() : about.map(About::value).orElse("");
      WordUtils.wrap(names.replace(comment), COMMENT_WIDTH - indent.length(), "\n", false)
          .replaceAll("\\R", "\n")
          .lines()
          .forEach(line -> out.append(indent).append("# ").append(line).append('\n'));
      out.append(indent).append(setting.getKey()).append(':');
      if (nested) {
        section(out.append('\n'), (Record) requireNonNull(value), indent + "  ", names);
      } else if (value instanceof List<?> items
          && !items.isEmpty()
          && (items.get(0) instanceof Record || items.get(0) instanceof List)) {
        out.append('\n');
        items.forEach(item -> out.append(indent).append("  - ").append(inline(item)).append('\n'));
      } else {
        out.append(' ').append(inline(value)).append('\n');
      }
    }
  }

  private static String inline(@Nullable Object value) {
    if (value instanceof Record owner) {
      StringJoiner entries = new StringJoiner(", ", "{", "}");
      Keys.valuesOf(owner).forEach((key, item) -> entries.add(key + ": " + inline(item)));
      return entries.toString();
    }
    if (value instanceof List<?> items) {
      return items.stream().map(CommentedYaml::inline).collect(Collectors.joining(", ", "[", "]"));
    }
    String json = Json.compact(value);
    return json.matches("\"(?!null\")[a-z][a-z0-9_-]*\"")
        ? json.substring(1, json.length() - 1)
        : json;
  }
}
