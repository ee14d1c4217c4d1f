package org.stormtrace.experiment.campaign;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.stormtrace.base.io.Gzip;
import org.stormtrace.base.io.TextFiles;
import org.stormtrace.base.plugin.PluginStamp;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Check;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Json;
import org.stormtrace.base.settings.Node;
import org.stormtrace.experiment.scenario.FormerDefaults;
import org.stormtrace.experiment.scenario.StoredScenario;
import org.stormtrace.experiment.study.Inputs;
import org.stormtrace.network.load.Networks;
import org.stormtrace.study.result.DelayFigures;

/**
 * A campaign as its folder describes it: enough to know its rows and columns, but not to make them.
 * It takes the stored settings as they stand, and needs no map, model, network or plug-in.
 */
public final class CampaignDefinition {
  private static final int MAX_ROWS = 1_000_000;
  private static final int MAX_FIRST_MATCH = 1_000_000;
  private static final String SCHEMES = "study.schemes";
  private static final String LATENCY = "study.latency";

  /** A point of the sweep. {@code values} has the swept settings, as text by key. */
  record Point(long seed, Map<String, String> values) {}

  private final CampaignFormat format;
  private final Node scenario;
  private final List<PluginStamp> plugins;
  private final SortedMap<String, byte[]> inputs;
  private final RowProvenance origin;
  private final List<Point> points = new ArrayList<>();
  private final List<String> schemes;
  private final List<String> columns;
  private final int firstMatch;
  private final int matches;

  CampaignDefinition(
      CampaignFormat format,
      Node scenario,
      List<PluginStamp> plugins,
      SortedMap<String, byte[]> inputs,
      RowProvenance origin) {
    this.origin = origin;
    this.format = format;
    this.scenario = scenario;
    this.plugins = plugins;
    this.inputs = inputs;
    List<Node> sweep = scenario.get(Sweep.SECTION).items();
    Sweep.checkCount(scenario.get(Sweep.SECTION), sweep.size());
    Set<String> studied = new HashSet<>();
    boolean hasLatency = false;
    for (Node swept : sweep.isEmpty() ? List.of(Documents.empty("sweep")) : sweep) {
      Map<String, String> values = new LinkedHashMap<>();
      swept.entries().forEach((key, value) -> values.put(key, label(value)));
      points.add(
          new Point(
              Binder.readLong(swept.find("seed").orElseGet(() -> scenario.get("seed"))), values));
      schemesAt(swept).forEach(scheme -> studied.add(scheme.text().replace('_', '-')));
      hasLatency |=
          swept
              .find(LATENCY)
              .or(() -> scenario.at(LATENCY))
              .filter(flag -> flag.text().equals("true"))
              .isPresent();
    }
    schemes = format.inOrder(studied);
    columns =
        Stream.concat(
                format.columns(schemes).stream(),
                hasLatency ? DelayFigures.columns(schemes) : Stream.empty())
            .toList();
    Set<String> seen = new HashSet<>();
    for (String column : columns) {
      Check.that(
          seen.add(column),
          SCHEMES,
          "two schemes would both have the column " + column + "; rename the plug-in");
    }
    firstMatch = Binder.readInt(scenario.get("first_match"), 0, MAX_FIRST_MATCH);
    matches = Binder.readInt(scenario.get("matches"), 1, MAX_ROWS);
    Check.that(
        (long) matches * points.size() <= MAX_ROWS,
        "matches",
        "times the sweep's "
            + points.size()
            + " points is beyond the limit of "
            + MAX_ROWS
            + " rows");
  }

  /** A point may have a list of its own, or single items in place of the first point's. */
  private Stream<Node> schemesAt(Node swept) {
    return Stream.concat(
        swept.find(SCHEMES).orElseGet(() -> scenario.get("study").get("schemes")).items().stream(),
        swept.entries().entrySet().stream()
            .filter(value -> value.getKey().startsWith(SCHEMES + "."))
            .map(Map.Entry::getValue));
  }

  /** A setting's value as the table and messages show it. */
  static String label(Node value) {
    if (value.isList()) {
      return value.items().isEmpty()
          ? Sweep.NONE
          : value.items().stream().map(CampaignDefinition::label).collect(Collectors.joining(" "));
    }
    return value.isText()
        ? value.text().replaceFirst("^" + Inputs.FOLDER, "")
        : Json.compact(value);
  }

  /**
   * This campaign in its own format version, with the matches of a plan for it. The plan's inputs
   * mend line ends, but do not bring a model's file up to today's version.
   */
  CampaignDefinition continuedBy(CampaignDefinition planned) {
    Node count = planned.scenario.get("matches");
    SortedMap<String, byte[]> kept = new TreeMap<>(inputs);
    kept.replaceAll(
        (name, own) ->
            lines(name).equals(planned.lines(name)) ? planned.inputs.getOrDefault(name, own) : own);
    return new CampaignDefinition(
        format,
        scenario.merge(Documents.nest(count.place(), "matches", count)),
        plugins,
        kept,
        origin);
  }

  CampaignDefinition from(RowProvenance other) {
    return new CampaignDefinition(format, scenario, plugins, inputs, other);
  }

  /** An input's text, whatever a checkout or an editor did to its line ends, or gzip to it. */
  List<String> lines(String input) {
    byte[] stored = inputs.getOrDefault(input, new byte[0]);
    return TextFiles.decode(Gzip.unpackIfPacked(input, stored, Networks.MAX_BYTES))
        .lines()
        .toList();
  }

  /** In the order of the rows. More matches only add to the end. */
  List<CampaignPlan.Job> jobs(Shard shard) {
    return IntStream.range(firstMatch, firstMatch + matches)
        .filter(match -> match % shard.count() == shard.remainder())
        .boxed()
        .flatMap(
            match ->
                IntStream.range(0, points.size())
                    .mapToObj(point -> new CampaignPlan.Job(match, point)))
        .toList();
  }

  /** Takes this outline's columns out of a row of the same campaign in a later format version. */
  UnaryOperator<double[]> rowsFrom(CampaignDefinition later) {
    int[] places = columns.stream().mapToInt(later.columns::indexOf).toArray();
    return row -> IntStream.of(places).mapToDouble(place -> row[place]).toArray();
  }

  /** Those of every point, in the order of their columns. */
  public List<String> schemes() {
    return schemes;
  }

  /** The names of a row's figures. */
  public List<String> columns() {
    return columns;
  }

  /** Those that have a part at any point. */
  public List<PluginStamp> plugins() {
    return plugins;
  }

  /** Every setting as it is stored, with {@link #inputs} in place of the user's files. */
  public Node scenario() {
    return scenario;
  }

  /** What those settings mean today. */
  public StoredScenario stored() {
    return new StoredScenario(scenario, format.version());
  }

  /** Whether it was begun before a default was corrected. */
  boolean hasFormerDefaults() {
    return FormerDefaults.applyTo(scenario);
  }

  RowProvenance origin() {
    return origin;
  }

  CampaignFormat format() {
    return format;
  }

  SortedMap<String, byte[]> inputs() {
    return inputs;
  }

  List<Point> points() {
    return Collections.unmodifiableList(points);
  }

  int matches() {
    return matches;
  }
}
