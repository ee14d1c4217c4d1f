package org.stormtrace.network.formats;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;
import org.stormtrace.base.text.Names;
import org.stormtrace.network.formats.TopologyBuilder.Value;

/**
 * Reads GML: nested lists of keys and values, of which only a graph's nodes and edges are kept.
 * JGraphT's importer refuses the Topology Zoo's Eunetworks.gml, and drops a faulty edge in silence.
 */
final class GmlReader {
  private static final Pattern KEY = Pattern.compile("[\\p{L}_][\\p{L}\\p{N}_.-]*+");

  // These three are yEd's.
  private static final String LABEL_GRAPHICS = "labelgraphics";
  private static final String LABEL_TEXT = "text";
  private static final String IS_GROUP = "isgroup";

  private final String text;
  private final TopologyBuilder draft;
  private int at;
  private int line = 1;
  private int graphs;

  private GmlReader(String text, TopologyBuilder draft) {
    this.text = text;
    this.draft = draft;
  }

  static void read(String text, TopologyBuilder draft) {
    draft.posNeedsLengths = true;
    new GmlReader(text, draft).list("", 0);
  }

  /** Reads to the end of the list with this key, and gives the plain values that matter. */
  private Map<String, Value> list(String name, int depth) {
    int opened = line;
    if (depth > TopologyBuilder.MAX_NESTING) {
      throw draft.tooDeep(line);
    }
    Map<String, Value> values = new HashMap<>();
    // NetworkX writes a pair as its key twice.
    List<Value> pos = new ArrayList<>();
    while (true) {
      String token = token();
      if (token.equals(depth == 0 ? "" : "]")) {
        TopologyBuilder.putPos(pos, values);
        return values;
      }
      if (token.isEmpty()) {
        throw draft.fault(opened, "the [ of " + Names.quote(name) + " is never closed");
      }
      if (!KEY.matcher(token).matches()) {
        throw draft.fault(line, "expected a key, not " + Names.quote(token));
      }
      String key = token.toLowerCase(Locale.ROOT);
      int keyLine = line;
      String value = token();
      if (value.isEmpty() || value.equals("]")) {
        throw draft.fault(
            keyLine, Names.quote(token) + " has no value; text with spaces needs quotes");
      }
      if (value.equals("[")) {
        Map<String, Value> inner =
            sublist(key, depth == 1 && name.equals("graph"), depth + 1, keyLine);
        draft.isDrawing |= key.equals("graphics");
        if (key.equals(LABEL_GRAPHICS)) {
          Value drawn = inner.getOrDefault(LABEL_TEXT, new Value("", keyLine));
          values.merge(
              TopologyBuilder.DRAWN_LABEL,
              plain(drawn),
              (first, next) -> first.text().isEmpty() ? next : first);
        }
      } else if (depth == 1 && name.equals("graph")) {
        draft.graph(key, new Value(unquote(value), keyLine));
      } else if (key.equals(TopologyBuilder.POS) && pos.size() <= 2) {
        pos.add(new Value(unquote(value), keyLine));
      } else if (key.equals(IS_GROUP) || (key.equals(LABEL_TEXT) && name.equals(LABEL_GRAPHICS))) {
        values.put(key, new Value(unquote(value), keyLine));
      } else if (TopologyBuilder.isRead(key)) {
        if (values.put(key, new Value(unquote(value), keyLine)) != null && depth == 2) {
          throw draft.fault(keyLine, Names.quote(token) + " is given twice");
        }
      }
    }
  }

  private Map<String, Value> sublist(String key, boolean inGraph, int depth, int keyLine) {
    boolean item = key.equals("node") || key.equals("edge");
    if (item && !inGraph) {
      throw draft.fault(
          keyLine, "this " + key + " is not directly in the graph; check the brackets before it");
    }
    if (depth == 1 && key.equals("graph") && ++graphs > 1) {
      throw draft.fault(keyLine, "a second graph; keep one in a file");
    }
    Map<String, Value> values = list(key, depth);
    if (values.containsKey(TopologyBuilder.DRAWN_LABEL)) {
      // yEd repeats the drawn label here, with its line breaks and markup.
      values.computeIfPresent("label", (unused, label) -> plain(label));
    }
    if (key.equals("node")) {
      String id = draft.required(values, key, "id", keyLine);
      Value isGroup = values.get(IS_GROUP);
      if (isGroup != null && isGroup.text().equals("1")) {
        draft.groups.add(id);
      } else {
        draft.router(id, values, keyLine);
      }
    } else if (key.equals("edge")) {
      draft.link(
          draft.required(values, key, "source", keyLine),
          draft.required(values, key, "target", keyLine),
          values,
          keyLine);
    }
    return values;
  }

  private static Value plain(Value label) {
    return new Value(DrawnLabels.plain(label.text()), label.line());
  }

  /** The next bracket, word or string with its quotes; empty at the end of the file. */
  private String token() {
    skipSpaceAndComments();
    int start = at;
    if (at == text.length()) {
      return "";
    }
    char first = text.charAt(at++);
    if (first == '"') {
      int end = text.indexOf('"', at);
      if (end < 0) {
        throw draft.fault(line, "a quote is never closed");
      }
      for (; at <= end; at++) {
        line += text.charAt(at) == '\n' ? 1 : 0;
      }
    } else if (first != '[' && first != ']') {
      while (at < text.length()
          && !Character.isWhitespace(text.charAt(at))
          && "[]\"".indexOf(text.charAt(at)) < 0) {
        at++;
      }
    }
    return text.substring(start, at);
  }

  private void skipSpaceAndComments() {
    boolean comment = false;
    for (; at < text.length(); at++) {
      char c = text.charAt(at);
      if (c == '\n') {
        line++;
        comment = false;
      } else if (c == '#') {
        comment = true;
      } else if (!comment && !Character.isWhitespace(c)) {
        return;
      }
    }
  }

  private String unquote(String value) {
    if (!value.startsWith("\"")) {
      return value;
    }
    try {
      return StringEscapeUtils.unescapeHtml4(value.substring(1, value.length() - 1));
    } catch (IllegalArgumentException e) {
      throw draft.fault(line, Names.quote(value) + " refers to a character that does not exist");
    }
  }
}
