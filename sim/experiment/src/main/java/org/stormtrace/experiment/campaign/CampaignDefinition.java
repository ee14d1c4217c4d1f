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
import org.stormtrace.base.store.ResultKind;
import org.stormtrace.base.store.StoredFolder;
import org.stormtrace.experiment.scenario.FormerDefaults;
import org.stormtrace.experiment.scenario.StoredScenario;
import org.stormtrace.network.load.Networks;
import org.stormtrace.study.result.DelayFigures;
import org.stormtrace.study.result.Figures;
import org.stormtrace.study.result.StudyFormat;

/**
 * A campaign as its folder describes it: enough to know its rows and columns, but not to make them.
 * It takes the stored settings as they stand, and needs no map, model, network or plug-in.
 */
public final class CampaignDefinition {
  private static final int MAX_ROWS = 1_000_000;
  private static final int MAX_FIRST_MATCH = 1_000_000;
  private static final int MAX_INPUT_BYTES = 256 << 20;
  private static final String SCHEMES = "study.schemes";
  private static final String LATENCY = "study.latency";

  /** Any other scheme follows these, by name. Stored tables depend on this order. */
  private static final List<String> FIRST_SCHEMES =
      List.of("unicast", "unicast-leave", "multicast", "relay", "ndn", "ndn-push");

  private static final List<String> MATCH_COLUMNS =
      List.of("duration_s", "mean_group_size", "largest_group_size");

  /** A point of the sweep. {@code values} has the swept settings, as text by key. */
  record Point(long seed, Map<String, String> values) {}

  private final int formatVersion;
  private final Node scenario;
  private final List<PluginStamp> plugins;
  private final SortedMap<String, byte[]> inputs;
  private final RowProvenance origin;
  private final List<Point> points = new ArrayList<>();
  private final List<String> schemes;
  private final List<String> columns;
  private final int firstMatch;
  private final int matches;

  /** A new campaign. */
  CampaignDefinition(Node scenario, List<PluginStamp> plugins, SortedMap<String, byte[]> inputs) {
    this(ResultKind.CAMPAIGN.newestVersion(), scenario, plugins, inputs, RowProvenance.NEW);
  }

  private CampaignDefinition(
      int formatVersion,
      Node scenario,
      List<PluginStamp> plugins,
      SortedMap<String, byte[]> inputs,
      RowProvenance origin) {
    this.origin = origin;
    this.formatVersion = formatVersion;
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
    schemes =
        Stream.concat(FIRST_SCHEMES.stream().filter(studied::contains), studied.stream().sorted())
            .distinct()
            .toList();
    columns =
        Stream.of(
                MATCH_COLUMNS.stream(),
                ofEachScheme(StudyFormat.FIRST_FIGURES),
                ofEachScheme(StudyFormat.of(formatVersion).added()),
                hasLatency ? DelayFigures.columns(schemes) : Stream.<String>empty())
            .flatMap(names -> names)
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
        "times the sweep's %s points is beyond the limit of %s rows"
            .formatted(points.size(), MAX_ROWS));
  }

  /** What a stored index describes, in its own format version. */
  static CampaignDefinition of(StoredFolder stored) {
    SortedMap<String, byte[]> inputs = new TreeMap<>();
    for (String name : stored.copies()) {
      inputs.put(name, TextFiles.readBytes(stored.verified(name), MAX_INPUT_BYTES));
    }
    Node index = stored.manifest();
    return new CampaignDefinition(
        stored.formatVersion(),
        index.get("scenario"),
        PluginStamp.listedIn(index),
        inputs,
        new RowProvenance(stored.release(), stored.warnings()));
  }

  private Stream<String> ofEachScheme(List<String> figures) {
    return schemes.stream()
        .flatMap(scheme -> figures.stream().map(figure -> Figures.column(scheme, figure)));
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
        ? value.text().replaceFirst("^" + ResultKind.CAMPAIGN.copiesFolder(), "")
        : Json.compact(value);
  }

  CampaignDefinition from(RowProvenance other) {
    return new CampaignDefinition(formatVersion, scenario, plugins, inputs, other);
  }

  /** An input file's lines, so that compression and line ends make no difference. */
  List<String> lines(String input) {
    byte[] stored = inputs.getOrDefault(input, new byte[0]);
    return TextFiles.decode(input, Gzip.unpackIfPacked(input, stored, Networks.MAX_BYTES))
        .lines()
        .toList();
  }

  /** A shard's jobs in the order of the rows. More matches only add jobs at the end. */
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

  /** The schemes of all points, in the order of their columns. */
  public List<String> schemes() {
    return schemes;
  }

  /** The names of a row's figures. */
  public List<String> columns() {
    return columns;
  }

  /** The plug-ins that any point uses. */
  public List<PluginStamp> plugins() {
    return plugins;
  }

  /** Every setting as it is stored, with {@link #inputs} in place of the user's files. */
  public Node scenario() {
    return scenario;
  }

  /** What the stored settings mean today. */
  public StoredScenario stored() {
    return new StoredScenario(scenario, formatVersion);
  }

  /** Whether the campaign may have been begun before a default was corrected. */
  boolean mayHaveFormerDefaults() {
    return origin.beganInOtherRelease() || FormerDefaults.applyTo(scenario);
  }

  RowProvenance origin() {
    return origin;
  }

  int formatVersion() {
    return formatVersion;
  }

  boolean hasNewestFormat() {
    return formatVersion == ResultKind.CAMPAIGN.newestVersion();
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
