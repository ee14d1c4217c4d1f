package org.stormtrace.base.settings;

import java.lang.reflect.Constructor;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.Check;
import org.stormtrace.base.Plugin;
import org.stormtrace.base.text.Names;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.base.text.Rates;

/**
 * Makes validated records from {@link Node}s, with errors that name file, line and key.
 *
 * <p>Components may be int, long, double, boolean, String, enums, OptionalInt, records, Optionals
 * and lists of these, and maps from String. A number whose key ends in {@code _s} may be written as
 * a duration, and one whose key ends in {@code _bps} as a rate. An Object component takes the Node
 * itself, for the caller to read.
 */
public final class Binder {
  private static final Binder NEWEST = new Binder(Integer.MAX_VALUE, Mode.STRICT);

  private final int formatVersion;
  private final Mode mode;

  private enum Mode {
    STRICT,
    /** Unknown keys are skipped. */
    KNOWN_KEYS,
    /** Unknown keys are skipped, and null stands for a figure that is not defined. */
    FIGURES
  }

  private Binder(int formatVersion, Mode mode) {
    this.formatVersion = formatVersion;
    this.mode = mode;
  }

  /** A record, every key of which must be given, unless it is an Optional. */
  public static <R extends Record> R read(Node node, Class<R> type) {
    return type.cast(NEWEST.record(node, type, null));
  }

  /** A record from a stored file, which has the keys of its format version and no others. */
  public static <R extends Record> R read(Node node, Class<R> type, int formatVersion) {
    return type.cast(new Binder(formatVersion, Mode.STRICT).record(node, type, null));
  }

  /** As {@link #read(Node, Class, int)} for stored results, which have null in place of NaN. */
  public static <R extends Record> R readFigures(Node node, Class<R> type, int formatVersion) {
    return type.cast(new Binder(formatVersion, Mode.FIGURES).record(node, type, null));
  }

  /** A list of records or single values. */
  public static <T> List<T> readList(Node node, Class<T> itemType) {
    return node.items().stream()
        .map(item -> itemType.cast(NEWEST.value(item, itemType, "", null)))
        .toList();
  }

  /** A whole number that must fit an int. */
  public static int readInt(Node node) {
    return (Integer) NEWEST.value(node, int.class, "", null);
  }

  /** A whole number from {@code min} to {@code max}. */
  public static int readInt(Node node, int min, int max) {
    int value = readInt(node);
    Check.range(value, min, max, node::error);
    return value;
  }

  /** A whole number that must fit a long. */
  public static long readLong(Node node) {
    return (Long) NEWEST.value(node, long.class, "", null);
  }

  /** {@code base} with the keys that {@code node} gives replaced. A list is replaced whole. */
  @SuppressWarnings("unchecked") // record() builds the class that it is given.
  public static <R extends Record> R overlay(Node node, R base) {
    return (R) NEWEST.record(node, base.getClass(), base);
  }

  /** As {@link #overlay} for stored settings, among which a later release may have put new keys. */
  @SuppressWarnings("unchecked")
  public static <R extends Record> R overlayKnown(Node node, R base) {
    return (R) new Binder(Integer.MAX_VALUE, Mode.KNOWN_KEYS).record(node, base.getClass(), base);
  }

  /** A copy of a record with other values under some keys. */
  @SuppressWarnings("unchecked")
  public static <R extends Record> R with(R base, Map<String, ?> changes) {
    RecordComponent[] components = base.getClass().getRecordComponents();
    Object[] values = new Object[components.length];
    for (int i = 0; i < values.length; i++) {
      String key = Keys.of(components[i]);
      values[i] = changes.containsKey(key) ? changes.get(key) : Keys.valueOf(components[i], base);
    }
    return (R) construct(Documents.empty("settings"), base.getClass(), values);
  }

  private Object value(Node node, Type type, String key, @Nullable Object base) {
    if (type instanceof ParameterizedType generic) {
      Type[] arguments = generic.getActualTypeArguments();
      if (generic.getRawType() == Optional.class) {
        return node.isNull() ? Optional.empty() : Optional.of(value(node, arguments[0], key, null));
      }
      if (generic.getRawType() == List.class) {
        return list(node, arguments[0], key, (List<?>) base);
      }
      Map<String, Object> map = new LinkedHashMap<>();
      node.entries().forEach((name, item) -> map.put(name, value(item, arguments[1], name, null)));
      return Collections.unmodifiableMap(map);
    }
    Class<?> kind = (Class<?>) type;
    if (kind == Object.class) {
      return node;
    }
    if (kind.isRecord()) {
      return record(node, kind, base);
    }
    if (kind == OptionalInt.class) {
      return node.isNull()
          ? OptionalInt.empty()
          : OptionalInt.of((Integer) value(node, int.class, key, null));
    }
    if (mode == Mode.FIGURES && node.isNull() && (kind == double.class || kind == Double.class)) {
      return Double.NaN;
    }
    return node.as(text -> scalar(text, kind, key));
  }

  private List<Object> list(Node node, Type itemType, String key, @Nullable List<?> base) {
    if (node.isNull()) {
      return List.of();
    }
    if (node.isList() || node.isText()) {
      boolean isOneItem = itemType == String.class || itemType == Object.class;
      List<Node> items =
          node.isList() ? node.items() : isOneItem ? List.of(node) : node.splitAtCommas();
      return items.stream().map(item -> value(item, itemType, key, null)).toList();
    }
    // Numbered keys change single items, as in storm.eyes.0.wait_s.
    List<Object> items = new ArrayList<>(base == null ? List.of() : base);
    for (Map.Entry<String, Node> entry : node.entries().entrySet()) {
      int at = entry.getKey().matches("\\d{1,9}") ? Integer.parseInt(entry.getKey()) : -1;
      if (at < 0 || at >= items.size()) {
        String orItem = ", or an item's number from 0 to " + (items.size() - 1);
        throw entry.getValue().error("expected a list" + (items.isEmpty() ? "" : orItem));
      }
      items.set(at, value(entry.getValue(), itemType, key, items.get(at)));
    }
    return List.copyOf(items);
  }

  private static Object scalar(String text, Class<?> kind, String key) {
    if (kind == String.class) {
      return text;
    }
    if (kind.isEnum()) {
      return Names.constant("value", text, (Enum<?>[]) kind.getEnumConstants());
    }
    if (kind == boolean.class || kind == Boolean.class) {
      return switch (text.strip().toLowerCase(Locale.ROOT)) {
        case "true", "yes", "on" -> true;
        case "false", "no", "off" -> false;
        default -> throw new BadInputException(Names.quote(text) + " is neither true nor false");
      };
    }
    BigDecimal number = number(key, text);
    if (kind == float.class) {
      throw new IllegalArgumentException("a setting with fractions must be a double");
    }
    if (kind == double.class || kind == Double.class) {
      if (Double.isInfinite(number.doubleValue())) {
        throw new BadInputException(Names.quote(text) + " is too large");
      }
      return number.doubleValue();
    }
    if (number.stripTrailingZeros().scale() > 0) {
      String unit = Keys.isDuration(key) ? " of seconds" : "";
      throw new BadInputException(Names.quote(text) + " is not a whole number" + unit);
    }
    try {
      return kind == long.class || kind == Long.class
          ? (Object) number.longValueExact()
          : (Object) number.intValueExact();
    } catch (ArithmeticException e) {
      throw new BadInputException(Names.quote(text) + " is too large", e);
    }
  }

  /** Reads the number of a setting, which is a duration or a rate if its key says so. */
  public static BigDecimal number(String key, String text) {
    return Keys.isDuration(key)
        ? Numbers.parseSeconds(text)
        : Keys.isRate(key) ? Rates.parse(text) : Numbers.parse(text);
  }

  private Object record(Node node, Class<?> type, @Nullable Object base) {
    if (node.isNull() && base != null) {
      return base;
    }
    RecordComponent[] components = type.getRecordComponents();
    if (mode == Mode.STRICT) {
      checkKeys(node, base instanceof Record settings ? Keys.valuesOf(settings) : keysOf(type));
    }
    if (base instanceof ComponentSettings settings) {
      return components(node, settings);
    }
    Object[] values = new Object[components.length];
    for (int i = 0; i < values.length; i++) {
      String key = Keys.of(components[i]);
      Object old = base == null ? leftOut(components[i]) : Keys.valueOf(components[i], base);
      if (Keys.isInlined(components[i]) && old instanceof ComponentSettings settings) {
        values[i] = components(node, settings);
      } else if (old != null && node.find(key).isEmpty()) {
        values[i] = old;
      } else {
        values[i] = value(given(node, components[i]), components[i].getGenericType(), key, old);
      }
    }
    return construct(node, type, values);
  }

  private ComponentSettings components(Node node, ComponentSettings base) {
    Map<String, Record> byKey = new LinkedHashMap<>(base.byKey());
    byKey.replaceAll(
        (key, old) ->
            node.find(key).map(given -> (Record) record(given, old.getClass(), old)).orElse(old));
    return new ComponentSettings(Collections.unmodifiableMap(byKey));
  }

  /** Calls a record's constructor, and reports a refused value at its place in {@code node}. */
  private static Object construct(Node node, Class<?> type, Object[] values) {
    try {
      Class<?>[] types =
          Stream.of(type.getRecordComponents())
              .map(RecordComponent::getType)
              .toArray(Class<?>[]::new);
      Constructor<?> constructor = type.getDeclaredConstructor(types);
      constructor.setAccessible(true);
      return constructor.newInstance(values);
    } catch (ReflectiveOperationException e) {
      if (e.getCause() instanceof Check.Failure failure) {
        throw node.errorAt(failure.key(), failure.reason());
      }
      if (e.getCause() instanceof BadInputException bad) {
        throw node.error(String.valueOf(bad.getMessage()));
      }
      if (e.getCause() != null && Plugin.class.isAssignableFrom(type)) {
        // A plug-in may refuse a value by any exception, which names no key.
        Node blamed = node.entries().size() == 1 ? node.entries().values().iterator().next() : node;
        throw blamed.error(
            Objects.requireNonNullElse(e.getCause().getMessage(), e.getCause().toString())
                .replaceAll("\\s+", " "));
      }
      throw new IllegalStateException(e);
    }
  }

  /** The value of a key that is not given, or null if it must be. */
  private static @Nullable Object leftOut(RecordComponent component) {
    return component.getType() == Optional.class ? Optional.empty() : null;
  }

  private boolean isInVersion(RecordComponent component) {
    Since since = component.getAnnotation(Since.class);
    return since == null || since.version() <= formatVersion;
  }

  private Node given(Node owner, RecordComponent component) {
    String key = Keys.of(component);
    return isInVersion(component)
        ? owner.get(key)
        : Documents.setting(owner.place(), key, component.getAnnotation(Since.class).before())
            .get(key);
  }

  /**
   * Refuses keys that are repeated, or are not in {@code valid}, which maps each to its default.
   */
  public static void checkKeys(Node node, Map<String, @Nullable Object> valid) {
    Set<String> seen = new HashSet<>();
    for (Map.Entry<String, Node> entry : node.entries().entrySet()) {
      String typed = entry.getKey();
      Optional<String> key =
          valid.keySet().stream().filter(known -> Keys.same(typed, known)).findFirst();
      if (key.isEmpty() || !seen.add(key.get())) {
        throw entry
            .getValue()
            .error(key.isEmpty() ? unknownKey(typed, valid) : "this key is given twice");
      }
    }
  }

  private Map<String, @Nullable Object> keysOf(Class<?> type) {
    Map<String, @Nullable Object> keys = new LinkedHashMap<>();
    Stream.of(type.getRecordComponents())
        .filter(this::isInVersion)
        .forEach(component -> keys.put(Keys.of(component), null));
    return keys;
  }

  /** Looks in the sections first, since users often put a right key at the wrong level. */
  private static String unknownKey(String typed, Map<String, @Nullable Object> valid) {
    for (Map.Entry<String, @Nullable Object> entry : valid.entrySet()) {
      if (entry.getValue() instanceof Record section) {
        for (String inner : Keys.valuesOf(section).keySet()) {
          if (Keys.same(typed, inner)) {
            return "unknown key %s at this level; did you mean '%s' under '%s'?"
                .formatted(Names.quote(typed), inner, entry.getKey());
          }
        }
      }
    }
    return Names.unknown("key", typed, valid.keySet());
  }
}
