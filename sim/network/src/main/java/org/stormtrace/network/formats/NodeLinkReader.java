package org.stormtrace.network.formats;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.text.Names;
import org.stormtrace.network.formats.TopologyBuilder.Value;

/**
 * Reads NetworkX's node-link JSON. It streams, since TopoHub's files carry a demand for each pair
 * of routers, which would fill the memory as a tree.
 */
final class NodeLinkReader {
  private static final int MAX_TUPLE_ITEMS = 100;

  private final JsonParser json;
  private final TopologyBuilder draft;

  private NodeLinkReader(JsonParser json, TopologyBuilder draft) {
    this.json = json;
    this.draft = draft;
  }

  static void read(String text, TopologyBuilder draft) {
    // Python writes NaN for a missing number, and people add comments.
    JsonFactory factory =
        JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
            .build();
    try (JsonParser json = factory.createParser(text)) {
      try {
        new NodeLinkReader(json, draft).document();
      } catch (JsonProcessingException e) {
        JsonLocation at = json.currentLocation();
        String cause =
            e.getOriginalMessage()
                .replaceFirst("(?s)\\s*\\([^(]*\\[Source.*|, from `.*(?=\\))", "");
        String message = "broken JSON at column " + at.getColumnNr() + ": " + cause;
        throw draft.fault(at.getLineNr(), message.replaceAll("\\p{Cc}", " "));
      }
    } catch (IOException e) {
      throw BadInputException.cannotRead(draft.file, e);
    }
  }

  private void document() throws IOException {
    if (next() != JsonToken.START_OBJECT) {
      throw draft.fault(line(), "not a topology: node-link JSON starts with {");
    }
    Set<String> found = new HashSet<>();
    while (next() == JsonToken.FIELD_NAME) {
      String key = key();
      next();
      if (!Set.of("nodes", "edges", "links").contains(key)) {
        draft.graph(key, new Value(json.getText(), line()));
        skip();
      } else if (found.add(key.equals("nodes") ? key : "edges")) {
        list(key);
      } else {
        throw draft.fault(line(), "'" + key + "' is a second list of its kind; keep one");
      }
    }
    if (next() != null) {
      throw draft.fault(line(), "a second graph; keep one in a file");
    }
    if (found.size() < 2) {
      throw draft.fault(
          1,
          "JSON, but not node-link: it has no "
              + (found.contains("nodes") ? "'edges' or 'links'" : "'nodes'")
              + " at the top; write it with NetworkX's node_link_data");
    }
    turnPlacesIntoIds();
  }

  private void list(String key) throws IOException {
    if (json.currentToken() != JsonToken.START_ARRAY) {
      throw draft.fault(line(), "'" + key + "' must be a list");
    }
    for (int place = 0; next() != JsonToken.END_ARRAY; place++) {
      try {
        item(key.equals("nodes"), place);
      } catch (BadInputException e) {
        // A whole file is often one line.
        throw new BadInputException(e.getMessage() + " (in " + key + "[" + place + "])", e);
      }
    }
  }

  private void item(boolean isNode, int place) throws IOException {
    int line = line();
    Map<String, Value> values = attributes();
    if (isNode) {
      Value id = values.getOrDefault("id", values.get("name"));
      draft.router(id == null ? Integer.toString(place) : id.text(), values, line);
    } else {
      draft.link(
          draft.required(values, "link", "source", line),
          draft.required(values, "link", "target", line),
          values,
          line);
    }
  }

  private Map<String, Value> attributes() throws IOException {
    if (json.currentToken() != JsonToken.START_OBJECT) {
      throw draft.fault(line(), "expected keys in braces, not " + Names.quote(json.getText()));
    }
    Map<String, Value> values = new HashMap<>();
    while (next() == JsonToken.FIELD_NAME) {
      String key = key();
      int line = line();
      JsonToken token = next();
      if (key.equals(TopologyBuilder.POS) && token == JsonToken.START_ARRAY) {
        TopologyBuilder.putPos(
            items(key).stream().map(text -> new Value(text, line)).toList(), values);
      } else if (token == JsonToken.VALUE_NULL || !TopologyBuilder.isRead(key)) {
        skip();
      } else if (values.put(key, new Value(text(key), line)) != null) {
        throw draft.fault(line, Names.quote(key) + " is given twice");
      }
    }
    return values;
  }

  /** A list is spelled as Python's tuple, which is the id of a node in a grid. */
  private String text(String key) throws IOException {
    if (json.currentToken() == JsonToken.START_OBJECT) {
      throw draft.fault(line(), key + ": must be a number or text, not keys in braces");
    }
    return json.currentToken() == JsonToken.START_ARRAY
        ? "(" + String.join(", ", items(key)) + ")"
        : json.getText();
  }

  private List<String> items(String key) throws IOException {
    List<String> items = new ArrayList<>();
    while (next() != JsonToken.END_ARRAY) {
      if (items.size() == MAX_TUPLE_ITEMS) {
        throw draft.fault(line(), key + ": more than the limit of " + MAX_TUPLE_ITEMS + " items");
      }
      items.add(text(key));
    }
    return items;
  }

  /** D3 and the first NetworkX give a link's ends as places in the list of nodes. */
  private void turnPlacesIntoIds() {
    Set<String> ids = Set.copyOf(draft.ids);
    Map<String, String> byPlace =
        IntStream.range(0, draft.ids.size())
            .boxed()
            .collect(Collectors.toMap(String::valueOf, draft.ids::get));
    if (!draft.edges.isEmpty()
        && draft.edges.stream()
            .flatMap(edge -> Stream.of(edge.from(), edge.to()))
            .allMatch(end -> byPlace.containsKey(end) && !ids.contains(end))) {
      draft.warnings.add(
          "the links' ends are no ids, and are read as places in the list of nodes, from 0");
      draft.edges.replaceAll(
          edge ->
              edge.between(
                  byPlace.getOrDefault(edge.from(), ""), byPlace.getOrDefault(edge.to(), "")));
    }
  }

  private void skip() throws IOException {
    for (int open = json.currentToken().isStructStart() ? 1 : 0; open > 0; ) {
      JsonToken token = next();
      open += token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0;
    }
  }

  private JsonToken next() throws IOException {
    JsonToken token = json.nextToken();
    if (json.getParsingContext().getNestingDepth() > TopologyBuilder.MAX_NESTING) {
      throw draft.tooDeep(line());
    }
    return token;
  }

  private String key() throws IOException {
    return json.currentName().strip().toLowerCase(Locale.ROOT);
  }

  private int line() {
    return json.currentTokenLocation().getLineNr();
  }
}
