package org.stormtrace.base.plugin;

import java.util.List;
import org.stormtrace.base.Plugin;

/**
 * An interface whose implementations a setting chooses by name.
 *
 * @param noun what messages and results call it, such as {@code behaviour}
 * @param key the setting that chooses
 * @param builtIn stormtrace's own implementations, whose names no plug-in may take
 */
public record Contract<T extends Plugin>(
    Class<T> type, String noun, String key, List<BuiltIn> builtIn) {
  /** A built-in implementation. Its class declares which settings it reads. */
  public record BuiltIn(String name, Class<?> type) {}

  public Contract(Class<T> type, String noun, String key, BuiltIn... builtIn) {
    this(type, noun, key, List.of(builtIn));
  }

  public List<String> builtInNames() {
    return builtIn.stream().map(BuiltIn::name).toList();
  }
}
