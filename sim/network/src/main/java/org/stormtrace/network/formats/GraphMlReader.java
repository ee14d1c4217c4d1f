package org.stormtrace.network.formats;

import java.io.StringReader;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.MissingResourceException;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import javax.xml.XMLConstants;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.stormtrace.network.formats.TopologyBuilder.Value;

/**
 * Reads GraphML with StAX, which gives every node, link and value its line. JGraphT's importers
 * read the real files too, but hand over no line for a message, and expand a DOCTYPE's entities.
 */
final class GraphMlReader {
  /** The elements that hold a label's text: two of yEd, and one of yEd Live. */
  private static final Set<String> LABELS = Set.of("nodelabel", "edgelabel", "label.text");

  private final XMLStreamReader xml;
  private final TopologyBuilder draft;
  private final int linesBefore;
  private final Map<String, String> keyNames = new HashMap<>();
  private final Map<String, Value> nodeDefaults = new TreeMap<>();
  private final Map<String, Value> edgeDefaults = new TreeMap<>();
  private int depth;

  private GraphMlReader(XMLStreamReader xml, TopologyBuilder draft, int linesBefore) {
    this.xml = xml;
    this.draft = draft;
    this.linesBefore = linesBefore;
  }

  static void read(String text, TopologyBuilder draft) {
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    factory.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
    // XML allows nothing before its declaration, but pasted files often start with blank lines.
    String body = text.stripLeading();
    int linesBefore =
        (int) text.chars().limit(text.length() - body.length()).filter(c -> c == '\n').count();
    try {
      new GraphMlReader(factory.createXMLStreamReader(new StringReader(body)), draft, linesBefore)
          .document();
    } catch (XMLStreamException e) {
      int line = e.getLocation() == null ? 1 : Math.max(1, e.getLocation().getLineNumber());
      String cause =
          String.valueOf(e.getMessage())
              .replaceFirst("(?s)^ParseError.*?Message: ", "")
              .replaceAll("\\p{Cc}", " ");
      throw draft.fault(linesBefore + line, "broken XML: " + cause);
    }
  }

  private void document() throws XMLStreamException {
    if (!child() || !tag().equals("graphml")) {
      throw draft.fault(line(), "XML, but not GraphML: the outer element must be <graphml>");
    }
    boolean found = false;
    while (child()) {
      if (tag().equals("key")) {
        key();
      } else if (!tag().equals("graph")) {
        text();
      } else if (found) {
        throw draft.fault(line(), "a second graph; keep one in a file");
      } else {
        found = true;
        graph();
      }
    }
    while (xml.hasNext()) {
      next();
    }
  }

  private void key() throws XMLStreamException {
    String id = required("id");
    String name =
        Objects.requireNonNullElse(xml.getAttributeValue(null, "attr.name"), id)
            .strip()
            .toLowerCase(Locale.ROOT);
    String domain =
        Objects.requireNonNullElse(xml.getAttributeValue(null, "for"), "all")
            .toLowerCase(Locale.ROOT);
    keyNames.put(id, name);
    while (child()) {
      boolean isDefault = tag().equals("default") && TopologyBuilder.ATTRIBUTES.contains(name);
      int line = line();
      Value value = new Value(text(), line);
      if (isDefault && (domain.equals("node") || domain.equals("all"))) {
        nodeDefaults.put(name, value);
      }
      if (isDefault && (domain.equals("edge") || domain.equals("all"))) {
        edgeDefaults.put(name, value);
      }
    }
  }

  private void graph() throws XMLStreamException {
    boolean directed = "directed".equalsIgnoreCase(xml.getAttributeValue(null, "edgedefault"));
    while (child()) {
      int line = line();
      switch (tag()) {
        case "node" -> node(line);
        case "edge" -> edge(directed, line);
        case "hyperedge" -> throw draft.fault(line, "a hyperedge; a link must join two routers");
        default -> text();
      }
    }
  }

  /** A node that holds a graph is a group, whose routers count like all others. */
  private void node(int line) throws XMLStreamException {
    String id = required("id");
    Map<String, Value> attributes = new HashMap<>();
    boolean isGroup = false;
    while (child()) {
      if (tag().equals("graph")) {
        isGroup = true;
        graph();
      } else {
        data(attributes);
      }
    }
    if (isGroup) {
      draft.groups.add(id);
    } else {
      draft.router(id, withDefaults("node", attributes, nodeDefaults), line);
    }
  }

  private void edge(boolean directedByDefault, int line) throws XMLStreamException {
    String source = required("source");
    String target = required("target");
    Map<String, Value> attributes = new HashMap<>();
    String directed = xml.getAttributeValue(null, LinkAttributes.DIRECTED);
    attributes.put(
        LinkAttributes.DIRECTED,
        new Value(Objects.requireNonNullElse(directed, String.valueOf(directedByDefault)), line));
    while (child()) {
      if (tag().equals("graph")) {
        throw draft.fault(line(), "a graph inside an edge; a link must join two routers");
      }
      data(attributes);
    }
    draft.link(source, target, withDefaults("edge", attributes, edgeDefaults), line);
  }

  private Map<String, Value> withDefaults(
      String item, Map<String, Value> attributes, Map<String, Value> defaults) {
    defaults.forEach(
        (name, value) -> {
          // yEd gives each new numeric property this default, so it may only mean "not filled in".
          if (attributes.putIfAbsent(name, value) == null && value.text().strip().equals("0.0")) {
            draft.warnings.add(
                "%ss without their own %s get 0, the default on line %s"
                    .formatted(item, name, value.line()));
          }
        });
    return attributes;
  }

  /** Reads this element, and keeps its value and first drawn label if it is {@code <data>}. */
  private void data(Map<String, Value> attributes) throws XMLStreamException {
    if (!tag().equals("data")) {
      text();
      return;
    }
    int line = line();
    String key = required("key");
    StringBuilder own = new StringBuilder();
    for (int level = depth; depth >= level; ) {
      next();
      if (depth == level && xml.isCharacters()) {
        own.append(xml.getText());
      } else if (xml.isStartElement()) {
        draft.isDrawing = true;
        String label = DrawnLabels.plain(label());
        if (!label.isEmpty()) {
          attributes.putIfAbsent(TopologyBuilder.DRAWN_LABEL, new Value(label, line));
        }
      }
    }
    attributes.put(
        keyNames.getOrDefault(key, key.toLowerCase(Locale.ROOT)), new Value(own.toString(), line));
  }

  /** The text of the label that starts here; empty for any other element. */
  private String label() throws XMLStreamException {
    if (tag().equals("label")) {
      return Objects.requireNonNullElse(xml.getAttributeValue(null, "Text"), "");
    }
    return LABELS.contains(tag()) ? text() : "";
  }

  /** Moves to the next child element; false at the end of the parent. */
  private boolean child() throws XMLStreamException {
    while (xml.hasNext()) {
      next();
      if (xml.isStartElement() || xml.isEndElement()) {
        return xml.isStartElement();
      }
    }
    return false;
  }

  /** Moves to the end of this element and gives its own text, without that of its children. */
  private String text() throws XMLStreamException {
    StringBuilder text = new StringBuilder();
    int own = depth;
    while (depth >= own) {
      next();
      if (depth == own && xml.isCharacters()) {
        text.append(xml.getText());
      }
    }
    return text.toString();
  }

  private void next() throws XMLStreamException {
    int event;
    try {
      event = xml.next();
    } catch (MissingResourceException e) {
      // The JDK has no message for a control character in a DOCTYPE, and fails to say so.
      event = XMLStreamConstants.DTD;
    }
    if (event == XMLStreamConstants.DTD) {
      throw draft.fault(line(), "a DOCTYPE is not read, as it can pull in other files; remove it");
    } else if (event == XMLStreamConstants.END_ELEMENT) {
      depth--;
    } else if (event == XMLStreamConstants.START_ELEMENT && ++depth > TopologyBuilder.MAX_NESTING) {
      throw draft.tooDeep(line());
    }
  }

  private String required(String attribute) {
    String value = xml.getAttributeValue(null, attribute);
    if (value == null || value.isBlank()) {
      throw draft.fault(line(), "<" + tag() + "> has no " + attribute);
    }
    return value;
  }

  private String tag() {
    return xml.getLocalName().toLowerCase(Locale.ROOT);
  }

  private int line() {
    return linesBefore + xml.getLocation().getLineNumber();
  }
}
