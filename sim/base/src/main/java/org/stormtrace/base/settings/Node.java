package org.stormtrace.base.settings;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.text.Names;

/** A value of a YAML or JSON file, or of a flag, that knows where it was written. */
public final class Node {
  private final String place;
  private final String path;
  private final @Nullable String text;
  private final @Nullable List<Node> items;
  private final @Nullable Map<String, Node> entries;
  private boolean bare;

  Node(
      String place,
      String path,
      @Nullable String text,
      @Nullable List<Node> items,
      @Nullable Map<String, Node> entries) {
    this.place = place;
    this.path = path;
    this.text = text;
    this.items = items;
    this.entries = entries;
  }

  /** A value that JSON writes without quotes: a number, true or false. */
  static Node bare(String place, String path, String text) {
    Node node = new Node(place, path, text, null, null);
    node.bare = true;
    return node;
  }

  boolean isBare() {
    return bare;
  }

  /** The text, the items or the entries, whichever this value has. */
  @Nullable Object content() {
    return text != null ? text : items != null ? items : entries;
  }

  /** Whether the value is null or was left empty. */
  public boolean isNull() {
    return text == null && items == null && entries == null;
  }

  public boolean isText() {
    return text != null;
  }

  public boolean isList() {
    return items != null;
  }

  public boolean hasKeys() {
    return entries != null;
  }

  /** A single value, as it was typed. */
  public String text() {
    if (text == null) {
      throw mismatch("a single value");
    }
    return text;
  }

  public List<Node> items() {
    if (items == null) {
      throw mismatch("a list");
    }
    return Collections.unmodifiableList(items);
  }

  /** The keys as they were typed, in order, with their values. */
  public Map<String, Node> entries() {
    if (entries == null) {
      throw mismatch("keys with values");
    }
    return Collections.unmodifiableMap(entries);
  }

  /** The value under a key, in any letter case, or at a list index; empty if there is none. */
  public Optional<Node> find(String key) {
    if (items != null && key.matches("\\d{1,9}") && Integer.parseInt(key) < items.size()) {
      return Optional.of(items.get(Integer.parseInt(key)));
    }
    return Objects.requireNonNullElse(entries, Map.<String, Node>of()).entrySet().stream()
        .filter(entry -> Keys.same(entry.getKey(), key))
        .map(Map.Entry::getValue)
        .findFirst();
  }

  /** As {@link #find}, for a dotted key. */
  public Optional<Node> at(String dottedKey) {
    String[] parts = dottedKey.split("\\.", 2);
    return parts.length == 1 ? find(parts[0]) : find(parts[0]).flatMap(child -> child.at(parts[1]));
  }

  /** The value under a key that must be there. */
  public Node get(String key) {
    return find(key).orElseThrow(() -> error("the key '" + key + "' is missing"));
  }

  /**
   * This value with {@code later} laid over it, key by key. Numbered keys change a list's items.
   */
  public Node merge(Node later) {
    if (text != null && later.namesOnlyItems()) {
      // A flag's list is text with commas, and must not be dropped for a change to one item.
      return new Node(place, path, null, splitAtCommas(), null).merge(later);
    }
    if (later.entries == null || (entries == null && items == null)) {
      return later;
    }
    if (items != null) {
      List<Node> merged = new ArrayList<>(items);
      for (Map.Entry<String, Node> entry : later.entries.entrySet()) {
        Optional<Node> item = find(entry.getKey());
        if (item.isEmpty()) {
          throw entry.getValue().error("expected an item's number, below " + items.size());
        }
        merged.set(Integer.parseInt(entry.getKey()), item.get().merge(entry.getValue()));
      }
      return new Node(place, path, null, merged, null);
    }
    Map<String, Node> merged = new LinkedHashMap<>(entries());
    for (Map.Entry<String, Node> entry : later.entries.entrySet()) {
      String key = Keys.withUnderscores(entry.getKey());
      Optional<String> earlier =
          merged.keySet().stream().filter(typed -> Keys.same(typed, key)).findFirst();
      merged.merge(
          earlier.orElse(entry.getKey()), entry.getValue(), (old, next) -> old.merge(next));
    }
    return entries().isEmpty() ? later : new Node(place, path, null, null, merged);
  }

  /** This value with {@code value} merged in under a dotted key. */
  public Node with(String dottedKey, Node value) {
    return merge(Documents.nest(value.place, dottedKey, value));
  }

  private boolean namesOnlyItems() {
    return entries != null
        && !entries.isEmpty()
        && entries.entrySet().stream()
            .allMatch(entry -> entry.getKey().matches("\\d{1,9}") && entry.getValue().isText());
  }

  /** {@code first} with each of {@code later} laid over it in turn. */
  public static Node merge(Node first, List<Node> later) {
    return later.stream().reduce(first, (merged, next) -> merged.merge(next));
  }

  /** This value's keys but the given ones, in the same place. A value without keys gives none. */
  public Node without(String... keys) {
    Map<String, Node> rest = new LinkedHashMap<>(Objects.requireNonNullElse(entries, Map.of()));
    rest.keySet().removeIf(typed -> Arrays.stream(keys).anyMatch(key -> Keys.same(typed, key)));
    return new Node(place, path, null, null, rest);
  }

  /** The file and line, or the flag, that gave this value. */
  public String place() {
    return place;
  }

  /** An error that names the file, line and key of this value. */
  public BadInputException error(String cause) {
    return new BadInputException(place + ": " + (path.isEmpty() ? "" : path + ": ") + cause);
  }

  /** Converts this value's text, and adds its place to a {@link BadInputException}. */
  public <T> T as(Function<String, T> parser) {
    String typed = text();
    try {
      return parser.apply(typed);
    } catch (BadInputException e) {
      throw error(String.valueOf(e.getMessage()));
    }
  }

  /**
   * An error at a dotted key below this value, placed on the deepest part of it that was written.
   */
  BadInputException errorAt(String dottedKey, String cause) {
    String[] parts = dottedKey.split("\\.", 2);
    Optional<Node> child = find(parts[0]);
    if (child.isEmpty()) {
      return new BadInputException(place + ": " + join(path, dottedKey) + ": " + cause);
    }
    return parts.length == 1 ? child.get().error(cause) : child.get().errorAt(parts[1], cause);
  }

  /** A text such as {@code csv,parquet}, as a list. */
  public List<Node> splitAtCommas() {
    return Arrays.stream(text().split(",", -1))
        .map(part -> new Node(place, path, part.strip(), null, null))
        .toList();
  }

  static String join(String path, String key) {
    return path.isEmpty() ? key : path + "." + key;
  }

  private BadInputException mismatch(String expected) {
    String kind = isList() ? "a list" : hasKeys() ? "keys with values" : "nothing";
    return error("expected " + expected + ", found " + (text != null ? Names.quote(text) : kind));
  }
}
