package org.stormtrace.experiment.scenario;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Json;
import org.stormtrace.base.settings.Node;
import org.stormtrace.bundle.store.StoredBundle;
import org.stormtrace.network.access.AccessClass;
import org.stormtrace.runner.scenario.ModelNames;
import org.stormtrace.runner.scenario.ScenarioLoader;
import org.stormtrace.study.scheme.StudySettings;

/**
 * The scenario in a manifest or a {@code campaign.json}, and what it means today. A name may have
 * passed to another model since it was written, and settings may have been added.
 *
 * @param names those of the file that holds it
 */
public record StoredScenario(Node written, ModelNames names) {
  private static final String MODEL = "model";
  private static final String SWEEP = "sweep";

  /** That of a whole manifest or {@code campaign.json}. */
  public static StoredScenario in(Node file) {
    return new StoredScenario(file.get("scenario"), ModelNames.in(file));
  }

  public static StoredScenario of(StoredBundle bundle) {
    return new StoredScenario(bundle.scenario(), ModelNames.of(bundle));
  }

  public int formatVersion() {
    return names.formatVersion();
  }

  /**
   * The scenario to load: it has today's names and its release's {@link FormerDefaults}, and every
   * value keeps its line in the file.
   */
  public Node renamed() {
    Node scenario = FormerDefaults.filledIn(written);
    for (String key : modelKeys()) {
      scenario = names.renamed(scenario, key);
    }
    return scenario;
  }

  /** Today's names of the models at all points, each once. A file's name is its path. */
  public List<String> models() {
    Node renamed = renamed();
    return modelKeys().stream()
        .flatMap(key -> renamed.at(key).filter(Node::isText).map(Node::text).stream())
        .distinct()
        .toList();
  }

  /** Whether any point {@linkplain ModelNames#borrowsFormerFights borrows former fights}. */
  public boolean borrowsFormerFights() {
    return atEachPoint().stream().anyMatch(names::borrowsFormerFights);
  }

  private List<String> modelKeys() {
    Stream<String> swept =
        IntStream.range(0, points(written).size()).mapToObj(i -> SWEEP + "." + i + "." + MODEL);
    return Stream.concat(Stream.of(MODEL), swept).toList();
  }

  /**
   * The scenario to compare with others: {@link #renamed}, with today's default for every key that
   * has been added since, also in lists and swept values.
   */
  public Node completed() {
    Node scenario = renamed();
    Node fixed = scenario.without(SWEEP);
    try {
      Map<String, @Nullable Object> all = bound(fixed);
      if (scenario.find(SWEEP).isPresent()) {
        all.put(SWEEP, points(scenario).stream().map(point -> completed(point, fixed)).toList());
      }
      return Documents.of(all);
    } catch (BadInputException e) {
      // A later release may store settings that this one lacks. Its rows and tables still serve.
      return scenario;
    }
  }

  /** The whole scenario at each point of the sweep; without a sweep, the scenario itself. */
  public List<Node> atEachPoint() {
    Node scenario = completed();
    Node fixed = scenario.without(SWEEP);
    return points(scenario).isEmpty()
        ? List.of(fixed)
        : points(scenario).stream().map(point -> at(point, fixed)).toList();
  }

  /** The names of the access classes at each point. A point without latency has none. */
  public List<List<String>> accessClassesAtEachPoint() {
    return atEachPoint().stream()
        .map(point -> Binder.overlayKnown(point.get(StudySettings.SECTION), StudySettings.DEFAULTS))
        .map(
            study ->
                study.accessClasses().stream()
                    .filter(unused -> study.latency())
                    .map(AccessClass::name)
                    .toList())
        .toList();
  }

  private static Node at(Node point, Node fixed) {
    List<Node> changes = new ArrayList<>();
    point.entries().forEach((key, value) -> changes.add(Documents.nest(value.place(), key, value)));
    return Node.merge(fixed, changes);
  }

  private static Map<String, Node> completed(Node point, Node fixed) {
    Node atPoint = Documents.of(bound(at(point, fixed)));
    Map<String, Node> values = new LinkedHashMap<>(point.entries());
    values.replaceAll((key, value) -> atPoint.at(key).orElse(value));
    return values;
  }

  private static Map<String, @Nullable Object> bound(Node scenario) {
    Map<String, @Nullable Object> all =
        new LinkedHashMap<>(Json.fields(ScenarioLoader.bind(scenario)));
    scenario.find(Plugins.SECTION).ifPresent(section -> all.put(Plugins.SECTION, section));
    Optional<Node> study = scenario.find(StudySettings.SECTION);
    study.ifPresent(
        own -> all.put(StudySettings.SECTION, Binder.overlay(own, StudySettings.DEFAULTS)));
    return all;
  }

  static List<Node> points(Node scenario) {
    return scenario.find(SWEEP).filter(Node::isList).map(Node::items).orElse(List.of());
  }
}
