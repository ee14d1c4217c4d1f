package org.stormtrace.bundle.layout;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A column of a stored table.
 *
 * @param words the values that a column of type {@code WORD} may have
 * @param onlyIf the rows in which it has a value, or null for all
 */
public record Column(String name, Type type, List<String> words, @Nullable Condition onlyIf) {
  /** How a value is spelled. */
  public enum Type {
    INT32,
    INT64,
    /** A number with three decimals, such as metres to the millimetre. */
    THOUSANDTHS,
    /** A number with the fewest digits that read back as the same double. */
    DECIMAL,
    WORD,
    /** The name of a background source that the manifest lists. */
    SOURCE
  }

  /** Holds in the rows that have this word in this column. */
  public record Condition(String column, String word) {}

  static Column int32(String name) {
    return new Column(name, Type.INT32, List.of(), null);
  }

  static Column int64(String name) {
    return new Column(name, Type.INT64, List.of(), null);
  }

  static Column thousandths(String name) {
    return new Column(name, Type.THOUSANDTHS, List.of(), null);
  }

  static Column decimal(String name) {
    return new Column(name, Type.DECIMAL, List.of(), null);
  }

  static Column word(String name, String... words) {
    return new Column(name, Type.WORD, List.of(words), null);
  }

  static Column source(String name) {
    return new Column(name, Type.SOURCE, List.of(), null);
  }

  Column onlyIf(String column, String word) {
    return new Column(name, type, words, new Condition(column, word));
  }
}
