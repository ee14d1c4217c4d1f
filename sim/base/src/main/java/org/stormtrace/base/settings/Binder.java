package org.stormtrace.base.settings;

import java.lang.reflect.Constructor;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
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
  private static final Binder NEWEST = new Binder(Integer.MAX_VALUE);

  private final int formatVersion;

  private Binder(int formatVersion) {
    this.formatVersion = formatVersion;
  }

  /** A record, every key of which must be given, unless it is an Optional. */
  public static <R extends Record> R read(Node node, Class<R> type) {
    return type.cast(NEWEST.record(node, type, null));
  }

  /** A record from a stored file, which has the keys of its format version and no others. */
  public static <R extends Record> R read(Node node, Class<R> type, int formatVersion) {
    return type.cast(new Binder(formatVersion).record(node, type, null));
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
    Check.whyOutside(value, min, max)
        .ifPresent(
            reason -> {
              throw node.error(reason);
            });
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

  /**
   * As {@link #overlay}, where {@code node} may also hold the keys of {@code others}, which are
   * only checked.
   */
  public static <R extends Record> R overlayBeside(Node node, R base, Record others) {
    if (!node.isNull()) {
      checkKeys(
          node,
          Stream.of(base, others)
              .flatMap(part -> Stream.of(part.getClass().getRecordComponents()))
              .toArray(RecordComponent[]::new));
    }
    Record unused =
        overlay(node.without(Keys.valuesOf(base).keySet().toArray(String[]::new)), others);
    return overlay(node.without(Keys.valuesOf(others).keySet().toArray(String[]::new)), base);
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
    return node.as(text -> scalar(text, kind, key));
  }

  private List<Object> list(Node node, Type itemType, String key, @Nullable List<?> base) {
    if (node.isNull()) {
      return List.of();
    }
    if (node.isList() || node.isText()) {
      List<Node> items =
          node.isList()
              ? node.items()
              : itemType == String.class || itemType == Object.class
                  ? List.of(node)
                  : node.splitAtCommas();
      return items.stream().map(item -> value(item, itemType, key, null)).toList();
    }
    // Numbered keys change single items, as in storm.eyes.0.wait_s.
    List<Object> items = new ArrayList<>(base == null ? List.of() : base);
    node.entries()
        .forEach(
            (index, item) -> {
              if (!index.matches("\\d{1,9}") || Integer.parseInt(index) >= items.size()) {
                throw item.error(
                    items.isEmpty()
                        ? "expected a list"
                        : "expected a list, or an item's number from 0 to " + (items.size() - 1));
              }
              int at = Integer.parseInt(index);
              items.set(at, value(item, itemType, key, items.get(at)));
            });
    return List.copyOf(items);
  }

  private static Object scalar(String text, Class<?> kind, String key) {
    if (kind == String.class) {
      return text;
    }
    if (kind.isEnum()) {
      return Names.constant("value", text, (Enum<?>[]) kind.getEnumConstants());
    }
    if (kind == boolean.class) {
      return switch (text.strip().toLowerCase(Locale.ROOT)) {
        case "true", "yes", "on" -> true;
        case "false", "no", "off" -> false;
        default -> throw new BadInputException(Names.quote(text) + " is neither true nor false");
      };
    }
    BigDecimal number =
        Keys.isDuration(key)
            ? Numbers.parseSeconds(text)
            : Keys.isRate(key) ? Rates.parse(text) : Numbers.parse(text);
    if (kind == double.class || kind == Double.class) {
      if (Double.isInfinite(number.doubleValue())) {
        throw new BadInputException(Names.quote(text) + " is too large");
      }
      return number.doubleValue();
    }
    if (number.stripTrailingZeros().scale() > 0) {
      throw new BadInputException(
          Names.quote(text)
              + " is not a whole number"
              + (Keys.isDuration(key) ? " of seconds" : ""));
    }
    try {
      return kind == long.class || kind == Long.class
          ? (Object) number.longValueExact()
          : (Object) number.intValueExact();
    } catch (ArithmeticException e) {
      throw new BadInputException(Names.quote(text) + " is too large", e);
    }
  }

  private Object record(Node node, Class<?> type, @Nullable Object base) {
    if (node.isNull() && base != null) {
      return base;
    }
    RecordComponent[] components = type.getRecordComponents();
    List<String> keys = Arrays.stream(components).map(Keys::of).toList();
    checkKeys(
        node, Stream.of(components).filter(this::isInVersion).toArray(RecordComponent[]::new));
    Object[] values = new Object[components.length];
    for (int i = 0; i < values.length; i++) {
      String key = keys.get(i);
      Object old = base == null ? leftOut(components[i]) : Keys.valueOf(components[i], base);
      values[i] =
          old != null && node.find(key).isEmpty()
              ? old
              : value(given(node, components[i]), components[i].getGenericType(), key, old);
    }
    try {
      Constructor<?> constructor =
          type.getDeclaredConstructor(
              Arrays.stream(components).map(RecordComponent::getType).toArray(Class<?>[]::new));
      constructor.setAccessible(true);
      return constructor.newInstance(values);
    } catch (ReflectiveOperationException e) {
      if (e.getCause() instanceof Check.Failure failure) {
        throw node.errorAt(failure.key, failure.reason);
      }
      if (e.getCause() instanceof BadInputException bad) {
        throw node.error(String.valueOf(bad.getMessage()));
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

  /** Refuses keys that are unknown or repeated. */
  public static void checkKeys(Node node, RecordComponent[] components) {
    List<String> keys = Arrays.stream(components).map(Keys::of).toList();
    Set<String> seen = new HashSet<>();
    node.entries()
        .forEach(
            (typed, value) -> {
              String key =
                  keys.stream()
                      .filter(valid -> Keys.same(typed, valid))
                      .findFirst()
                      .orElseThrow(() -> value.error(unknownKey(typed, keys, components)));
              if (!seen.add(key)) {
                throw value.error("this key is given twice");
              }
            });
  }

  // A right key at the wrong level is a likelier slip than a far-off spelling.
  private static String unknownKey(String typed, List<String> keys, RecordComponent[] components) {
    for (RecordComponent section : components) {
      if (section.getType().isRecord()) {
        for (RecordComponent inner : section.getType().getRecordComponents()) {
          if (Keys.same(typed, Keys.of(inner))) {
            return "unknown key "
                + Names.quote(typed)
                + " at this level; did you mean '"
                + Keys.of(inner)
                + "' under '"
                + Keys.of(section)
                + "'?";
          }
        }
      }
    }
    return Names.unknown("key", typed, keys);
  }
}
