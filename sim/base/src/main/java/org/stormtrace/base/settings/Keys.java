package org.stormtrace.base.settings;

import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How record components are spelled as keys. */
final class Keys {
  private Keys() {}

  /** {@code speedMPerS} is {@code speed_m_per_s}. */
  static String of(RecordComponent component) {
    StringBuilder key = new StringBuilder();
    String name = component.getName();
    for (int i = 0; i < name.length(); i++) {
      char letter = name.charAt(i);
      key.append(Character.isUpperCase(letter) ? "_" : "").append(Character.toLowerCase(letter));
    }
    return key.toString();
  }

  /** Letter case, and the choice of hyphen, space or underscore, make no difference. */
  static boolean same(String typed, String key) {
    return withUnderscores(typed).equalsIgnoreCase(key);
  }

  static String withUnderscores(String typed) {
    return typed.strip().replace('-', '_').replace(' ', '_');
  }

  static boolean isDuration(String key) {
    return key.endsWith("_s") && !key.endsWith("_per_s");
  }

  static boolean isRate(String key) {
    return key.endsWith("_bps");
  }

  static @Nullable Object valueOf(RecordComponent component, Object owner) {
    try {
      Method accessor = component.getAccessor();
      accessor.setAccessible(true);
      return accessor.invoke(owner);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  /** A record's values by key, in the order of its components. */
  static Map<String, @Nullable Object> valuesOf(Record owner) {
    if (owner instanceof ComponentSettings components) {
      return new LinkedHashMap<>(components.byKey());
    }
    Map<String, @Nullable Object> values = new LinkedHashMap<>();
    for (RecordComponent component : owner.getClass().getRecordComponents()) {
      Object value = valueOf(component, owner);
      if (isInlined(component) && value instanceof ComponentSettings components) {
        values.putAll(components.byKey());
      } else {
        values.put(of(component), value);
      }
    }
    return values;
  }

  /** Whether the keys of this component stand among those of its record. */
  static boolean isInlined(RecordComponent component) {
    return component.getType() == ComponentSettings.class;
  }

  /** An annotation on the component of a record that has this key. */
  static <A extends Annotation> Optional<A> annotation(Record owner, String key, Class<A> type) {
    return Stream.of(owner.getClass().getRecordComponents())
        .filter(component -> of(component).equals(key))
        .flatMap(component -> Stream.ofNullable(component.getAnnotation(type)))
        .findFirst();
  }
}
