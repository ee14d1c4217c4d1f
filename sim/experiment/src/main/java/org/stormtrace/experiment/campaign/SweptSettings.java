package org.stormtrace.experiment.campaign;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.Check;
import org.stormtrace.base.plugin.PluginStamp;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Node;
import org.stormtrace.experiment.study.InputCopies;
import org.stormtrace.experiment.study.StudiedScenario;

/** Describes a campaign by the settings of its first point, and each point's swept values. */
final class SweptSettings {
  private static final String SCHEMES = "study.schemes";

  private SweptSettings() {}

  /** {@code points} holds what {@code sweep} resolves to. */
  static CampaignDefinition define(List<List<Sweep.Value>> sweep, List<StudiedScenario> points) {
    List<PluginStamp> stamps =
        Stream.concat(
                points.stream().flatMap(point -> point.scenario().stamps().stream()),
                points.stream().flatMap(point -> point.study().stamps().stream()))
            .distinct()
            .toList();
    checkStorms(points);
    InputCopies copies = new InputCopies();
    Map<String, @Nullable Object> stored = points.get(0).stored(copies, stamps);
    List<String> keys =
        sweep.stream()
            .flatMap(List::stream)
            .map(value -> column(value, points))
            .distinct()
            .toList();
    List<Map<String, Node>> values = new ArrayList<>();
    if (!keys.isEmpty()) {
      points.forEach(at -> values.add(valuesAt(at, keys, Documents.of(at.stored(copies, stamps)))));
    }
    stored.put(Sweep.SECTION, values);
    return CampaignDefinition.of(Documents.of(stored), stamps, copies.files());
  }

  /**
   * Only the first point's storm is stored, so a change to part of it cannot apply to other models'
   * storms.
   */
  private static void checkStorms(List<StudiedScenario> points) {
    long modelStorms =
        points.stream().map(point -> point.scenario().model().storm()).distinct().count();
    long setStorms =
        points.stream().map(point -> point.scenario().settings().storm()).distinct().count();
    Check.that(
        modelStorms == 1 || setStorms == 1,
        "storm",
        "the swept models have different storms; give all of the storm's keys, or none, or run a"
            + " campaign for each model");
  }

  /**
   * The key under which a swept value is stored. Schemes are stored in order, which may move a
   * swept item of their list. The whole list is then stored in its place.
   */
  private static String column(Sweep.Value value, List<StudiedScenario> points) {
    String item = value.key().replace(SCHEMES + ".", "");
    if (!item.matches("\\d{1,9}")) {
      return value.column();
    }
    int place = Integer.parseInt(item);
    List<String> first = points.get(0).study().settings().schemes();
    for (StudiedScenario point : points) {
      List<String> own = point.study().settings().schemes();
      if (own.size() != first.size()
          || place >= own.size()
          || IntStream.range(0, own.size())
              .anyMatch(i -> i != place && !own.get(i).equals(first.get(i)))) {
        return SCHEMES;
      }
    }
    return value.key();
  }

  /** A result leaves out null choices and unused plug-ins, but a sweep must still name them. */
  private static Map<String, Node> valuesAt(StudiedScenario point, List<String> keys, Node stored) {
    Node leftOut =
        Documents.of(point.scenario().settings())
            .merge(Documents.of(Map.of(Plugins.SECTION, point.scenario().plugins().settings())));
    Map<String, Node> values = new LinkedHashMap<>();
    for (String key : keys) {
      Optional<Node> fallback =
          leftOut.at(key).filter(node -> node.isNull() || key.startsWith(Plugins.SECTION));
      Optional<Node> value = stored.at(key).or(() -> fallback);
      if (value.isEmpty()) {
        throw new BadInputException("sweep: " + key + ": is not a setting at every point");
      }
      values.put(key, value.get());
    }
    return values;
  }
}
