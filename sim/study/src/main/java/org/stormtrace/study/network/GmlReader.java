package org.stormtrace.study.network;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;
import org.stormtrace.base.text.Names;
import org.stormtrace.study.network.TopologyBuilder.Value;

/**
 * Reads GML: nested lists of keys and values, of which only a graph's nodes and edges are kept.
 * JGraphT's importer refuses the Topology Zoo's Eunetworks.gml, and drops a faulty edge in silence.
 */
final class GmlReader {
  private static final Pattern KEY = Pattern.compile("[\\p{L}_][\\p{L}\\p{N}_.-]*+");
  private static final Set<String> ENDS = Set.of("id", "source", "target");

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
    new GmlReader(text, draft).list("", 0);
  }

  /** Reads to the end of the list with this key, and gives the plain values that matter. */
  private Map<String, Value> list(String name, int depth) {
    int opened = line;
    if (depth > TopologyBuilder.MAX_NESTING) {
      throw draft.fault(line, "nested deeper than the limit of " + TopologyBuilder.MAX_NESTING);
    }
    Map<String, Value> values = new HashMap<>();
    while (true) {
      String token = token();
      if (token.equals(depth == 0 ? "" : "]")) {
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
        sublist(key, depth == 1 && name.equals("graph"), depth + 1, keyLine);
      } else if (ENDS.contains(key) || TopologyBuilder.ATTRIBUTES.contains(key)) {
        if (values.put(key, new Value(unquote(value), keyLine)) != null && depth == 2) {
          throw draft.fault(keyLine, Names.quote(token) + " is given twice");
        }
      }
    }
  }

  private void sublist(String key, boolean inGraph, int depth, int keyLine) {
    boolean item = key.equals("node") || key.equals("edge");
    if (item && !inGraph) {
      throw draft.fault(
          keyLine, "this " + key + " is not directly in the graph; check the brackets before it");
    }
    if (depth == 1 && key.equals("graph") && ++graphs > 1) {
      throw draft.fault(keyLine, "a second graph; keep one in a file");
    }
    Map<String, Value> values = list(key, depth);
    if (key.equals("node")) {
      draft.router(required(values, key, "id", keyLine), values, keyLine);
    } else if (key.equals("edge")) {
      draft.link(
          required(values, key, "source", keyLine),
          required(values, key, "target", keyLine),
          values,
          keyLine);
    }
  }

  private String required(Map<String, Value> values, String item, String key, int itemLine) {
    Value value = values.get(key);
    if (value == null || value.text().isBlank()) {
      throw draft.fault(itemLine, "this " + item + " has no " + key);
    }
    return value.text();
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
