package org.stormtrace.cli.terminal;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Node;

/** Collects flags as settings, so that their values are checked where a file's are. */
public final class Flags {
  private final List<Node> nodes = new ArrayList<>();

  /** A flag with one value, if it was given. */
  public Flags add(String flag, String key, @Nullable String value) {
    if (value != null) {
      nodes.add(Documents.plainSetting(flag, key, value));
    }
    return this;
  }

  /** A setting that is not plain text. */
  public Flags add(Node setting) {
    nodes.add(setting);
    return this;
  }

  /** A repeatable flag with one item each time. */
  public Flags addList(String flag, String key, List<String> values) {
    if (!values.isEmpty()) {
      nodes.add(Documents.plainList(flag, key, values));
    }
    return this;
  }

  /** The values of {@code --set}. */
  public Flags addSettings(Map<String, String> settings) {
    settings.forEach((key, value) -> nodes.add(Documents.setting("--set", key, value)));
    return this;
  }

  /** The values of {@code --sweep}. */
  public Flags addSweep(Map<String, String> axes) {
    axes.forEach(
        (key, values) -> {
          String list = values.strip().startsWith("[") ? values : "[" + values + "]";
          nodes.add(Documents.setting("--sweep", "sweep." + key, list));
        });
    return this;
  }

  public List<Node> nodes() {
    return List.copyOf(nodes);
  }

  /** Converts a flag's value, and names the flag in an error. */
  public static <T> T parse(String flag, String value, Function<String, T> parser) {
    try {
      return parser.apply(value);
    } catch (BadInputException e) {
      throw new BadInputException(flag + ": " + e.getMessage(), e);
    }
  }
}
