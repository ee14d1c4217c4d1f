package org.stormtrace.experiment.campaign;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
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
      if (key.equals("background") && node.isText() && node.text().strip().equalsIgnoreCase(NONE)) {
        return Documents.plainList(node.place(), key, List.of());
      }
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
    List<Node> flagged = flags.stream().flatMap(flag -> flag.find(SECTION).stream()).toList();
    Optional<Node> listedByFlag = flagged.stream().filter(Node::isList).reduce((old, last) -> last);
    Node section =
        listedByFlag.or(() -> document.find(SECTION)).filter(node -> !node.isNull()).orElse(null);
    List<List<Value>> points = List.of(List.of());
    Map<String, Value> axes = new LinkedHashMap<>();
    if (section != null && section.isList() && !section.items().isEmpty()) {
      checkCount(section, section.items().size());
      boolean byFlag = listedByFlag.isPresent();
      points = section.items().stream().map(point -> valuesIn(point, "", byFlag)).toList();
    } else if (section != null && !section.isList()) {
      for (Value axis : valuesIn(section, "", false)) {
        if (axes.put(axis.key(), axis) != null) {
          throw axis.node().error("this key is given twice");
        }
      }
    }
    for (Node flag : flagged) {
      if (!flag.isList()) {
        valuesIn(flag, "", true).forEach(axis -> axes.put(axis.key(), axis));
      }
    }
    for (Value axis : axes.values()) {
      points = combined(points, axis);
    }
    points.forEach(point -> point.forEach(value -> checkNotFixed(value, flags)));
    return points;
  }

  /** Every combination of a point with one of the values that {@code axis} lists. */
  private static List<List<Value>> combined(List<List<Value>> points, Value axis) {
    List<Node> values = axis.node().isText() ? axis.node().splitAtCommas() : axis.node().items();
    if (values.isEmpty()) {
      throw axis.node().error("lists no value");
    }
    checkCount(axis.node(), (long) points.size() * values.size());
    List<List<Value>> combined = new ArrayList<>();
    for (List<Value> point : points) {
      for (Node node : values) {
        List<Value> longer = new ArrayList<>(point);
        longer.addAll(leaves(axis.key(), node, axis.byFlag()));
        combined.add(longer);
      }
    }
    return combined;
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
  private static List<Value> leaves(String key, Node node, boolean byFlag) {
    return node.hasKeys()
        ? valuesIn(node, key + ".", byFlag)
        : List.of(new Value(key, node, byFlag));
  }

  private static List<Value> valuesIn(Node section, String prefix, boolean byFlag) {
    List<Value> values = new ArrayList<>();
    section
        .entries()
        .forEach((typed, node) -> values.addAll(leaves(key(prefix + typed, node), node, byFlag)));
    return values;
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
