package org.stormtrace.experiment.campaign;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Node;
import org.stormtrace.runner.scenario.ScenarioInput;

/**
 * Reads a sweep: keys that each list their values, of which every combination is a point; or a list
 * of points.
 */
final class Sweep {
  static final String SECTION = "sweep";
  static final int MAX_POINTS = 256;

  /** An empty list, in labels and in a sweep of the background. */
  static final String NONE = "none";

  private Sweep() {}

  /** One setting of a point, by its dotted key. */
  record Value(String key, Node node, boolean byFlag) {
    Node asSetting() {
      return Documents.nest(node.place(), key, node);
    }

    boolean isInSource() {
      return key.startsWith("background.");
    }

    /** The key in results. A source's settings have no fixed keys, so the whole list is stored. */
    String column() {
      return isInSource() ? "background" : key;
    }
  }

  /**
   * There is at least one point. The last key changes fastest; a flag replaces the file's values of
   * its key.
   */
  static List<List<Value>> points(Node document, List<Node> flags) {
    List<List<Value>> points = List.of(List.of());
    Map<String, Value> axes = new LinkedHashMap<>();
    Optional<Node> listedByFlag =
        flags.stream()
            .flatMap(flag -> flag.find(SECTION).stream())
            .filter(Node::isList)
            .reduce((earlier, later) -> later);
    Node section =
        listedByFlag.or(() -> document.find(SECTION)).filter(node -> !node.isNull()).orElse(null);
    if (section != null && section.isList() && !section.items().isEmpty()) {
      checkCount(section, section.items().size());
      points =
          section.items().stream()
              .map(
                  point ->
                      point.entries().entrySet().stream()
                          .map(
                              entry ->
                                  value(entry.getKey(), entry.getValue(), listedByFlag.isPresent()))
                          .toList())
              .toList();
    } else if (section != null && !section.isList()) {
      addAxes("", section, false, axes);
    }
    flags.forEach(
        flag ->
            flag.find(SECTION)
                .filter(node -> !node.isList())
                .ifPresent(node -> addAxes("", node, true, axes)));
    for (Value axis : axes.values()) {
      List<Node> values = axis.node().isText() ? axis.node().splitAtCommas() : axis.node().items();
      if (values.isEmpty()) {
        throw axis.node().error("lists no value");
      }
      checkCount(axis.node(), (long) points.size() * values.size());
      points =
          points.stream()
              .flatMap(
                  point ->
                      values.stream()
                          .map(
                              node ->
                                  Stream.concat(
                                          point.stream(),
                                          Stream.of(new Value(axis.key(), node, axis.byFlag())))
                                      .toList()))
              .toList();
    }
    points = points.stream().map(point -> point.stream().flatMap(Sweep::leaves).toList()).toList();
    points.forEach(point -> point.forEach(value -> checkNotFixed(value, flags)));
    return points;
  }

  /**
   * The input at one point. A swept value stays in the file or the flags, since paths depend on
   * that.
   */
  static ScenarioInput applied(List<Value> point, ScenarioInput input) {
    Node settings =
        input.settings().find(SECTION).isPresent()
            ? input.settings().without(SECTION)
            : input.settings();
    List<Node> flags = new ArrayList<>(input.flags());
    flags.removeIf(flag -> flag.find(SECTION).isPresent());
    for (Value value : point) {
      if (value.isInSource()) {
        continue;
      }
      if (value.byFlag()) {
        flags.add(value.asSetting());
      } else {
        settings = settings.merge(value.asSetting());
      }
    }
    return input.withSettings(settings).withFlags(flags);
  }

  /** The point's settings of background sources, which apply once the sources are read. */
  static List<Node> ofSources(List<Value> point) {
    return point.stream().filter(Value::isInSource).map(Value::asSetting).toList();
  }

  /** A value that has keys of its own stands for each of them. */
  private static Stream<Value> leaves(Value value) {
    Node node = value.node();
    if (node.isText()
        && value.key().equals("background")
        && node.text().strip().equalsIgnoreCase(NONE)) {
      return Stream.of(
          new Value(
              value.key(),
              Documents.plainList(node.place(), value.key(), List.of()).get(value.key()),
              value.byFlag()));
    }
    return !node.hasKeys()
        ? Stream.of(value)
        : node.entries().entrySet().stream()
            .flatMap(
                entry ->
                    leaves(
                        value(
                            value.key() + "." + entry.getKey(), entry.getValue(), value.byFlag())));
  }

  private static void addAxes(
      String prefix, Node section, boolean byFlag, Map<String, Value> axes) {
    section
        .entries()
        .forEach(
            (key, node) -> {
              if (!node.hasKeys()) {
                Value axis = value(prefix + key, node, byFlag);
                if (axes.put(axis.key(), axis) != null && !byFlag) {
                  throw node.error("this key is given twice");
                }
              } else {
                addAxes(prefix + key + ".", node, byFlag, axes);
              }
            });
  }

  private static Value value(String typed, Node node, boolean byFlag) {
    return new Value(key(typed, node), node, byFlag);
  }

  /** A typed key as it is stored, if points may differ in it. A fault is placed at {@code node}. */
  static String key(String typed, Node node) {
    String key = typed.strip().toLowerCase(Locale.ROOT).replaceAll("[ -]", "_");
    if (key.matches("matches|first_match|(sweep|break_even)(\\..*)?")) {
      throw node.error("cannot be swept, since every point has the same matches");
    }
    return key;
  }

  static void checkCount(Node place, long points) {
    if (points > MAX_POINTS) {
      throw place.error("makes " + points + " points, beyond the limit of " + MAX_POINTS);
    }
  }

  /** Refuses a key that is both swept and set, since one would silently undo the other. */
  private static void checkNotFixed(Value value, List<Node> flags) {
    String list = value.key().replaceFirst("\\.\\d+$", "");
    for (Node flag : flags) {
      if (flag.at(value.key()).isPresent() || flag.at(list).filter(Node::isText).isPresent()) {
        throw value.node().error("is swept, but " + flag.place() + " sets it too; leave one out");
      }
    }
  }
}
