package org.stormtrace.base.settings;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.About;
import org.stormtrace.base.Plugin;

/**
 * The settings of some components, each under its component's name.
 *
 * <p>A component has settings if it is a record with an {@link About}. Its record components are
 * the settings, and the instance that was registered holds their defaults. This is the same for a
 * built-in component and for a plug-in.
 *
 * <p>As a component of another record, these keys stand among that record's own keys.
 */
public record ComponentSettings(Map<String, Record> byKey) {
  /** Takes the components that have settings, from all of them by name. */
  public static ComponentSettings of(Map<String, ? extends Plugin> components) {
    Map<String, Record> byKey = new LinkedHashMap<>();
    components.forEach(
        (name, component) -> {
          if (existIn(component)) {
            byKey.put(keyOf(name), (Record) component);
          }
        });
    return new ComponentSettings(Collections.unmodifiableMap(byKey));
  }

  /** Whether an object is a record of settings. */
  public static boolean existIn(@Nullable Object component) {
    return component instanceof Record
        && Stream.of(component.getClass().getRecordComponents())
            .anyMatch(setting -> setting.isAnnotationPresent(About.class));
  }

  /** Keys have underscores where names have hyphens. */
  public static String keyOf(String name) {
    return Keys.withUnderscores(name);
  }

  /** The component of this name with these settings, or {@code registered} if it has none. */
  public <T extends Plugin> T configured(Class<T> type, String name, T registered) {
    Record settings = byKey.get(keyOf(name));
    return existIn(registered) && settings != null ? type.cast(settings) : registered;
  }
}
