package org.stormtrace.base.settings;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Which settings one run reads. That follows from the components in use, which declare what they
 * {@link Reads read}, and from each setting's {@link UnusedIf} conditions.
 *
 * <p>A cause completes the sentence "KEY has no effect ...", as "while team_size is 1" does.
 */
public final class SettingsUse {
  /** The cause for a setting, from the names of the components that could have read it. */
  public interface Absence {
    String of(List<String> names);
  }

  private record Reader(String name, Predicate<String> reads, boolean isInUse, Absence absence) {}

  private record Exclusion(List<String> keys, String cause, boolean onlyIfFlagged) {}

  private final Map<String, @Nullable Object> values = new LinkedHashMap<>();
  private final Map<String, @Nullable Object> defaults = new LinkedHashMap<>();
  private final List<Record> topLevel = new ArrayList<>();
  private final List<Reader> readers = new ArrayList<>();
  private final List<Exclusion> exclusions = new ArrayList<>();
  private final Set<String> facts = new HashSet<>();
  private final Set<String> alwaysRead = new HashSet<>();

  /** Adds settings whose keys are at the top level of a scenario. */
  public SettingsUse settings(Record given, Record usual) {
    topLevel.add(given);
    values.putAll(Keys.valuesOf(given));
    defaults.putAll(Keys.valuesOf(usual));
    return this;
  }

  /** Adds one section of a scenario, or a single value. */
  public SettingsUse section(String key, @Nullable Object given, @Nullable Object usual) {
    values.put(key, given);
    defaults.put(key, usual);
    return this;
  }

  /** Adds a component, which reads what its class declares. */
  public SettingsUse component(String name, Class<?> type, boolean isInUse, Absence absence) {
    readers.add(
        new Reader(name, key -> reads(type.getAnnotation(Reads.class), key), isInUse, absence));
    return this;
  }

  /** Adds a component that reads one setting or section. */
  public SettingsUse component(String name, String section, boolean isInUse, Absence absence) {
    readers.add(new Reader(name, key -> isWithin(key, List.of(section)), isInUse, absence));
    return this;
  }

  /** Reports whether a condition of {@link UnusedIf} holds. Its text is the cause. */
  public SettingsUse fact(String condition, boolean holds) {
    if (holds) {
      facts.add(condition);
    }
    return this;
  }

  /** Notes settings that this kind of run never reads. */
  public SettingsUse neverReads(String cause, List<String> keys) {
    exclusions.add(new Exclusion(keys, cause, false));
    return this;
  }

  /**
   * Notes settings that are meant for other commands. A file may serve several commands, so only a
   * flag that sets one of these is a mistake.
   */
  public SettingsUse leavesToOthers(String cause, List<String> keys) {
    exclusions.add(new Exclusion(keys, cause, true));
    for (String key : keys) {
      values.putIfAbsent(key, null);
    }
    return this;
  }

  /** Notes a setting that this kind of run reads, whatever the setting's own conditions say. */
  public SettingsUse alwaysReads(String key) {
    alwaysRead.add(key);
    return this;
  }

  /** The keys of the settings that differ from their defaults, or that have a flag of their own. */
  List<String> given(UnusedSettings flags) {
    List<String> keys = new ArrayList<>();
    values.forEach((key, value) -> addGiven(key, value, defaults.get(key), flags, keys));
    keys.removeIf(
        key ->
            !flags.isFlagged(key) && exclusionOf(key).filter(Exclusion::onlyIfFlagged).isPresent());
    return keys;
  }

  private static void addGiven(
      String key,
      @Nullable Object value,
      @Nullable Object usual,
      UnusedSettings flags,
      List<String> keys) {
    if (Objects.equals(value, usual) && !flags.hasOwnFlag(key)) {
      return;
    }
    if (value instanceof Record section && usual instanceof Record usualSection) {
      Map<String, @Nullable Object> usuals = Keys.valuesOf(usualSection);
      Keys.valuesOf(section)
          .forEach((own, item) -> addGiven(key + "." + own, item, usuals.get(own), flags, keys));
    } else {
      keys.add(key);
    }
  }

  /** Why the run does not read a setting; empty if it does. */
  Optional<String> whyUnused(String key) {
    if (alwaysRead.contains(key)) {
      return Optional.empty();
    }
    return exclusionOf(key)
        .map(Exclusion::cause)
        .or(() -> whyNoReader(key))
        .or(() -> conditionsOn(key).flatMap(condition -> cause(condition).stream()).findFirst());
  }

  /** A setting's key, followed by its items if it lists constants, as in {@code format csv}. */
  String described(String key) {
    return valueAt(key) instanceof List<?> items && items.stream().anyMatch(Enum.class::isInstance)
        ? key + " " + Json.compact(items).replaceAll("[\\[\"\\]]", "")
        : key;
  }

  private Optional<Exclusion> exclusionOf(String key) {
    return exclusions.stream().filter(exclusion -> isWithin(key, exclusion.keys())).findFirst();
  }

  private Optional<String> whyNoReader(String key) {
    List<Reader> able = readers.stream().filter(reader -> reader.reads().test(key)).toList();
    if (able.isEmpty() || able.stream().anyMatch(Reader::isInUse)) {
      return Optional.empty();
    }
    return Optional.of(
        able.get(0).absence().of(able.stream().map(Reader::name).distinct().toList()));
  }

  /** The conditions on a setting and on the sections around it, from the outermost. */
  private Stream<String> conditionsOn(String key) {
    Stream.Builder<UnusedIf> annotations = Stream.builder();
    List<Record> owners = topLevel;
    String path = "";
    for (String part : key.split("\\.", -1)) {
      owners.forEach(owner -> Keys.annotation(owner, part, UnusedIf.class).ifPresent(annotations));
      path = Node.join(path, part);
      owners = valueAt(path) instanceof Record section ? List.of(section) : List.of();
    }
    return annotations
        .build()
        .filter(unused -> key.endsWith(unused.part()))
        .flatMap(unused -> Stream.of(unused.value()));
  }

  private Optional<String> cause(String condition) {
    String[] keyAndValue = condition.split("=", 2);
    if (keyAndValue.length == 1) {
      return Optional.of(condition).filter(facts::contains);
    }
    return Optional.of(Json.compact(valueAt(keyAndValue[0])).replace('"', '\''))
        .filter(keyAndValue[1]::equals)
        .map(value -> "while " + keyAndValue[0] + " is " + value);
  }

  private @Nullable Object valueAt(String key) {
    int dot = key.lastIndexOf('.');
    if (dot < 0) {
      return values.get(key);
    }
    return valueAt(key.substring(0, dot)) instanceof Record section
        ? Keys.valuesOf(section).get(key.substring(dot + 1))
        : null;
  }

  private static boolean reads(@Nullable Reads declared, String key) {
    return declared != null
        && isWithin(key, List.of(declared.value()))
        && !isWithin(key, List.of(declared.except()));
  }

  private static boolean isWithin(String key, List<String> sections) {
    return sections.stream().anyMatch(section -> (key + ".").startsWith(section + "."));
  }
}
