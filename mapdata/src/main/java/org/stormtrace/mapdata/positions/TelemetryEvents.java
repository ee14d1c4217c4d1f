package org.stormtrace.mapdata.positions;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.io.Gzip;
import org.stormtrace.base.io.TextFiles;
import org.stormtrace.base.text.Names;

/**
 * Streams telemetry one event at a time, and keeps only the values that positions need. A value is
 * named by its path in lower case, such as {@code character.location.x}, since early console files
 * have their keys in capitals.
 */
final class TelemetryEvents {
  private static final JsonFactory FACTORY = new JsonFactory();
  private static final Set<String> OBJECTS =
      Set.of(
          "character",
          "character.location",
          "victim",
          "victim.location",
          "killer",
          "killer.location",
          "vehicle",
          "common",
          "gamestate",
          "gamestate.safetyzoneposition");
  private static final Set<String> VALUES =
      Set.of(
          "_t",
          "_d",
          "name",
          "accountid",
          "teamid",
          "x",
          "y",
          "z",
          "vehicletype",
          "mapname",
          "isgame",
          "safetyzoneradius",
          "poisongaswarningradius");

  private final Path file;
  private final JsonParser parser;
  private final Map<String, String> values = new HashMap<>();
  private long number;

  private TelemetryEvents(Path file, JsonParser parser) {
    this.file = file;
    this.parser = parser;
  }

  /** Takes a list of events, or events one after the other. */
  static void forEach(Path file, Consumer<TelemetryEvents> reader) {
    try (InputStream in = Gzip.open(file);
        JsonParser parser = FACTORY.createParser(in)) {
      new TelemetryEvents(file, parser).readAll(reader);
    } catch (IOException e) {
      throw TextFiles.unreadable(file, e);
    }
  }

  private void readAll(Consumer<TelemetryEvents> reader) throws IOException {
    try {
      for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
        if (token == JsonToken.START_OBJECT) {
          number++;
          values.clear();
          readObject("");
          if (text("_t").isEmpty()) {
            throw error("has no type '_T', so this is not the PUBG API's telemetry");
          }
          reader.accept(this);
        } else if (!token.isStructStart() && !token.isStructEnd()) {
          throw error("is followed by a value that is no event");
        }
      }
    } catch (JsonProcessingException e) {
      throw error("the JSON is damaged or cut off here; download the file again");
    }
  }

  private void readObject(String prefix) throws IOException {
    for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
      String key = name.toLowerCase(Locale.ROOT);
      JsonToken token = parser.nextToken();
      if (token == JsonToken.START_OBJECT && OBJECTS.contains(prefix + key)) {
        readObject(prefix + key + ".");
      } else if (token.isScalarValue() && token != JsonToken.VALUE_NULL && VALUES.contains(key)) {
        values.put(prefix + key, parser.getText());
      } else {
        parser.skipChildren();
      }
    }
  }

  /** Empty if the event lacks it. */
  String text(String path) {
    return values.getOrDefault(path, "");
  }

  double number(String path) {
    try {
      double value = Double.parseDouble(text(path));
      if (Double.isFinite(value)) {
        return value;
      }
    } catch (NumberFormatException e) {
      // Refused below, like an infinite number.
    }
    throw error(path + " must be a number, not " + Names.quote(text(path)));
  }

  OffsetDateTime time() {
    try {
      return OffsetDateTime.parse(text("_d"));
    } catch (DateTimeParseException e) {
      throw error(
          "_D must be a time such as 2018-04-05T20:51:00.829Z, not " + Names.quote(text("_d")));
    }
  }

  BadInputException error(String cause) {
    return new BadInputException(
        "%s: line %s, event %s: %s"
            .formatted(file, parser.currentLocation().getLineNr(), number, cause));
  }
}
