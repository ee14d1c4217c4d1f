package org.stormtrace.base.settings;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.text.Names;
import org.stormtrace.base.text.Numbers;

/** Writes what {@link Binder} reads, as JSON that is the same bytes everywhere. */
public final class Json {
  private static final JsonFactory FACTORY = new JsonFactory();
  private static final Pattern FRACTION =
      Pattern.compile("-?\\d+(\\.\\d+|(\\.\\d+)?[eE][+-]?\\d+)");

  private Json() {}

  /** Indented, with a closing line end. Maps keep their order; NaN and infinities become null. */
  public static String pretty(Object value) {
    Separators separators =
        Separators.createDefaultInstance()
            .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
            .withObjectEmptySeparator("")
            .withArrayEmptySeparator("");
    return text(
            value,
            new DefaultPrettyPrinter(separators)
                .withObjectIndenter(new DefaultIndenter("  ", "\n")))
        + "\n";
  }

  /** A record's values by key, for a map that adds keys to them. */
  public static Map<String, @Nullable Object> fields(Record owner) {
    return Keys.valuesOf(owner);
  }

  /** On one line, without spaces. */
  public static String compact(@Nullable Object value) {
    return text(value, null);
  }

  /**
   * As {@link #compact}, with keys in alphabetical order and fractions as the shortest plain
   * decimals. Two documents with the same values give the same text.
   */
  public static String canonical(Node document) {
    return compact(normalised(document));
  }

  private static Object normalised(Node value) {
    if (value.hasKeys()) {
      Map<String, Object> sorted = new TreeMap<>();
      value.entries().forEach((key, inner) -> sorted.put(key, normalised(inner)));
      return sorted;
    }
    if (value.isList()) {
      return value.items().stream().map(Json::normalised).toList();
    }
    return value.isBare() && FRACTION.matcher(value.text()).matches()
        ? Double.valueOf(value.text())
        : value;
  }

  private static String text(@Nullable Object value, @Nullable DefaultPrettyPrinter printer) {
    StringWriter text = new StringWriter();
    try (JsonGenerator out = FACTORY.createGenerator(text)) {
      write(out.setPrettyPrinter(printer), value);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  // Jackson's databind could do this, but loading it adds a fifth of a second or more to each run.
  private static void write(JsonGenerator out, @Nullable Object value) throws IOException {
    if (value == null || (value instanceof Double number && !Double.isFinite(number))) {
      out.writeNull();
    } else if (value instanceof Record owner) {
      write(out, Keys.valuesOf(owner));
    } else if (value instanceof Map<?, ?> map) {
      out.writeStartObject();
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        out.writeFieldName(String.valueOf(entry.getKey()));
        write(out, entry.getValue());
      }
      out.writeEndObject();
    } else if (value instanceof Collection<?> items) {
      out.writeStartArray();
      for (Object item : items) {
        write(out, item);
      }
      out.writeEndArray();
    } else if (value instanceof long[] numbers) {
      out.writeArray(numbers, 0, numbers.length);
    } else if (value instanceof Node node && node.isBare()) {
      out.writeRawValue(node.text());
    } else if (value instanceof Node node) {
      write(out, node.content());
    } else if (value instanceof Optional<?> optional) {
      write(out, optional.orElse(null));
    } else if (value instanceof OptionalInt optional) {
      write(out, optional.isPresent() ? optional.getAsInt() : null);
    } else if (value instanceof Number number) {
      out.writeNumber(
          number instanceof Double ? Numbers.text(number.doubleValue()) : number.toString());
    } else if (value instanceof Boolean flag) {
      out.writeBoolean(flag);
    } else {
      out.writeString(value instanceof Enum<?> constant ? Names.of(constant) : (String) value);
    }
  }
}
