package org.stormtrace.base.settings;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLParser;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.io.TextFiles;
import org.stormtrace.base.text.Names;
import org.yaml.snakeyaml.error.MarkedYAMLException;

/** Reads YAML and JSON into {@link Node}s. */
public final class Documents {
  /** Room for the manifest of 10,000 players in every format. */
  public static final int MAX_JSON_BYTES = 16 << 20;

  public static final int MAX_YAML_CHARS = 1 << 20;
  public static final int MAX_DEPTH = 16;

  // Each value is held with its place and dotted key, so a file's size alone does not bound memory.
  private static final int MAX_VALUES = 1_000_000;
  private static final int MAX_KEY_CHARS = 500;

  private final String source;
  private final boolean hasLines;
  private final JsonParser parser;
  private int values;

  private Documents(String source, boolean hasLines, JsonParser parser) {
    this.source = source;
    this.hasLines = hasLines;
    this.parser = parser;
  }

  /** Reads a file. An empty one gives a null value. */
  public static Node read(Path file) {
    return parse(file.toString(), TextFiles.read(file, MAX_JSON_BYTES));
  }

  /** Reads the index of a stored result. Its encoding is known, so it is never misread. */
  public static Node readIndex(Path file) {
    return parse(file.toString(), TextFiles.readUnicode(file, MAX_JSON_BYTES));
  }

  /**
   * Reads JSON if the text opens with a brace and {@code fileName} is not a YAML name; else YAML.
   */
  public static Node parse(String fileName, String text) {
    String name = fileName.toLowerCase(Locale.ROOT);
    boolean json =
        name.endsWith("json")
            || (text.stripLeading().startsWith("{") && !name.matches(".*\\.ya?ml"));
    return parse(fileName, true, "", text, json);
  }

  /**
   * One setting from a flag or a call, as if a file held only it.
   *
   * @param value YAML if it opens with a bracket or brace or is {@code null}; else plain text
   */
  public static Node setting(String source, String dottedKey, String value) {
    String typed = value.strip();
    boolean yaml = typed.startsWith("[") || typed.startsWith("{") || typed.equals("null");
    return yaml
        ? nest(source, dottedKey, parse(source, false, dottedKey, typed, false))
        : plainSetting(source, dottedKey, typed);
  }

  /** As {@link #setting}, but the value is text whatever it looks like. */
  public static Node plainSetting(String source, String dottedKey, String value) {
    return nest(source, dottedKey, new Node(source, dottedKey, value, null, null));
  }

  /** As {@link #plainSetting}, for a list. */
  public static Node plainList(String source, String dottedKey, List<String> values) {
    List<Node> items = values.stream().map(text -> new Node(source, "", text, null, null)).toList();
    return nest(source, dottedKey, new Node(source, dottedKey, null, items, null));
  }

  /** Settings as they would be read back from a file. */
  public static Node of(Object settings) {
    return parse("settings.json", Json.compact(settings));
  }

  /** A document without keys. */
  public static Node empty(String source) {
    return new Node(source, "", null, null, Map.of());
  }

  /** A document that holds only this value, under a dotted key. */
  public static Node nest(String source, String dottedKey, Node node) {
    List<String> keys = List.of(dottedKey.split("\\.", MAX_DEPTH));
    for (int depth = keys.size() - 1; depth >= 0; depth--) {
      String path = String.join(".", keys.subList(0, depth));
      node = new Node(source, path, null, null, Map.of(keys.get(depth), node));
    }
    return node;
  }

  private static Node parse(
      String source, boolean hasLines, String path, String text, boolean json) {
    if (!json && text.length() > MAX_YAML_CHARS) {
      throw new BadInputException(
          source + ": longer than the limit of " + MAX_YAML_CHARS + " characters for YAML");
    }
    try (JsonParser parser = json ? jsonParser(text) : Yaml.parser(text)) {
      Documents reader = new Documents(source, hasLines, parser);
      parser.nextToken();
      Node root = reader.value(reader.place(), path, 0);
      // A closing "---" leaves an empty document, which says nothing.
      while (parser.nextToken() != null) {
        if (parser.currentToken() != JsonToken.VALUE_NULL && !parser.getText().isEmpty()) {
          throw new BadInputException(
              reader.place() + ": a second document starts here; a file holds one");
        }
      }
      return root;
    } catch (JsonProcessingException e) {
      String problem = json ? "JSON: " + problem(e) : "YAML: " + Yaml.problem(e, problem(e));
      throw new BadInputException(source + ": not valid " + problem, e);
    } catch (IOException e) {
      throw BadInputException.cannotRead(source, e);
    }
  }

  private static String problem(JsonProcessingException e) {
    String line = e.getLocation() == null ? "" : "line " + e.getLocation().getLineNr() + ": ";
    String cause = e.getOriginalMessage().lines().findFirst().orElse("");
    return line + cause.replaceAll(" \\(?(start marker|for \\w+ starting) at \\[.*", "");
  }

  private static JsonParser jsonParser(String text) throws IOException {
    return JsonFactory.builder()
        .enable(
            JsonReadFeature.ALLOW_JAVA_COMMENTS,
            JsonReadFeature.ALLOW_TRAILING_COMMA,
            JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
        .build()
        .createParser(text);
  }

  private Node value(String place, String path, int depth) throws IOException {
    if (depth > MAX_DEPTH) {
      throw new BadInputException(
          place + ": nested deeper than the limit of " + MAX_DEPTH + " levels");
    }
    if (++values > MAX_VALUES) {
      throw new BadInputException(place + ": more than the limit of " + MAX_VALUES + " values");
    }
    if (path.length() > MAX_KEY_CHARS) {
      throw new BadInputException(
          "%s: the key %s is longer than the limit of %s characters"
              .formatted(place, Names.quote(path), MAX_KEY_CHARS));
    }
    JsonToken token = parser.currentToken();
    if (token == JsonToken.START_OBJECT) {
      Map<String, Node> entries = new LinkedHashMap<>();
      while (parser.nextToken() == JsonToken.FIELD_NAME) {
        String key = parser.currentName();
        String keyPlace = place();
        parser.nextToken();
        Node value = value(keyPlace, Node.join(path, key), depth + 1);
        if (entries.put(key, value) != null) {
          throw value.error("this key is given twice");
        }
      }
      return new Node(place, path, null, null, entries);
    }
    if (token == JsonToken.START_ARRAY) {
      List<Node> items = new ArrayList<>();
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        items.add(value(place(), Node.join(path, Integer.toString(items.size())), depth + 1));
      }
      return new Node(place, path, null, items, null);
    }
    if (parser.canReadObjectId() && Yaml.isAlias(parser)) {
      throw new BadInputException(
          place + ": " + path + ": YAML aliases are not supported; write the value out");
    }
    if (token != null && (token.isNumeric() || token.isBoolean())) {
      return Node.bare(place, path, parser.getText());
    }
    boolean empty = token == null || token == JsonToken.VALUE_NULL;
    return new Node(place, path, empty ? null : parser.getText(), null, null);
  }

  private String place() {
    return hasLines
        ? source + ": line " + Math.max(1, parser.currentTokenLocation().getLineNr())
        : source;
  }

  /** Keeps the YAML library from being loaded by runs that read only JSON. */
  private static final class Yaml {
    // Text pasted from a web page has no-break spaces in its indentation and after its colons.
    private static final Pattern PASTED_SPACES =
        Pattern.compile("(?m)(?:^[ -]*+|:)\u00A0[ \u00A0-]*+");

    static JsonParser parser(String text) throws IOException {
      return YAMLFactory.builder()
          .enable(YAMLParser.Feature.EMPTY_STRING_AS_NULL)
          .build()
          .createParser(
              PASTED_SPACES.matcher(text).replaceAll(run -> run.group().replace('\u00A0', ' ')));
    }

    static boolean isAlias(JsonParser parser) {
      return parser instanceof YAMLParser yaml && yaml.isCurrentAlias();
    }

    static String problem(JsonProcessingException e, String otherwise) {
      return e.getCause() instanceof MarkedYAMLException marked && marked.getProblemMark() != null
          ? "line " + (marked.getProblemMark().getLine() + 1) + ": " + marked.getProblem()
          : otherwise;
    }
  }
}
