package org.stormtrace.experiment.campaign;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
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
    InputCopies copies = new InputCopies();
    Map<String, @Nullable Object> stored = points.get(0).stored(copies, stamps);
    List<String> keys =
        sweep.stream()
            .flatMap(List::stream)
            .map(value -> column(value, points))
            .distinct()
            .toList();
    stored.put(
        Sweep.SECTION,
        keys.isEmpty()
            ? List.of()
            : points.stream()
                .map(point -> valuesAt(point, keys, Documents.of(point.stored(copies, stamps))))
                .toList());
    return new CampaignDefinition(Documents.of(stored), stamps, copies.files());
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
    boolean differOnlyThere =
        points.stream()
            .map(point -> point.study().settings().schemes())
            .allMatch(
                list ->
                    list.size() == first.size()
                        && place < list.size()
                        && IntStream.range(0, list.size())
                            .allMatch(i -> i == place || list.get(i).equals(first.get(i))));
    return differOnlyThere ? value.key() : SCHEMES;
  }

  /** A result leaves out null choices and unused plug-ins, but a sweep must still name them. */
  private static Map<String, Node> valuesAt(StudiedScenario point, List<String> keys, Node stored) {
    Node leftOut =
        Documents.of(point.scenario().settings())
            .merge(Documents.of(Map.of(Plugins.SECTION, point.scenario().plugins().settings())));
    Map<String, Node> values = new LinkedHashMap<>();
    for (String key : keys) {
      values.put(
          key,
          stored
              .at(key)
              .or(
                  () ->
                      leftOut
                          .at(key)
                          .filter(value -> value.isNull() || key.startsWith(Plugins.SECTION)))
              .orElseThrow(
                  () ->
                      new BadInputException(
                          "sweep: " + key + ": is not a setting at every point")));
    }
    return values;
  }
}
