package org.stormtrace.experiment.campaign;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.stormtrace.base.Check;
import org.stormtrace.base.io.Gzip;
import org.stormtrace.base.io.Product;
import org.stormtrace.base.io.TextFiles;
import org.stormtrace.base.plugin.PluginStamp;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Json;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.store.ResultKind;
import org.stormtrace.base.store.StoredFolder;
import org.stormtrace.experiment.scenario.FormerDefaults;
import org.stormtrace.experiment.scenario.StoredScenario;
import org.stormtrace.runner.scenario.ModelNames;

/**
 * A campaign as its folder describes it: enough to know its rows and columns, but not to make them.
 * It takes the stored settings as they stand, and needs no map, model, network or plug-in.
 *
 * @param scenario every setting as it is stored, with {@code inputs} in place of the user's files
 * @param plugins those that any point uses
 * @param schemes those of all points, in the order of their columns
 * @param columns the names of a row's figures
 */
public record CampaignDefinition(
    int formatVersion,
    Node scenario,
    List<PluginStamp> plugins,
    SortedMap<String, byte[]> inputs,
    RowProvenance origin,
    List<Point> points,
    List<String> schemes,
    List<String> columns,
    int firstMatch,
    int matches) {
  private static final int MAX_ROWS = 1_000_000;
  private static final int MAX_FIRST_MATCH = 1_000_000;
  private static final int MAX_INPUT_BYTES = 256 << 20;
  private static final String SCHEMES = "study.schemes";
  private static final String ACCESS = "study.access";
  private static final String LATENCY = "study.latency";

  /** Any other scheme follows these, by name. Stored tables depend on this order. */
  private static final List<String> FIRST_SCHEMES =
      List.of("unicast", "unicast-leave", "multicast", "relay", "ndn", "ndn-push");

  /** A point of the sweep. {@code values} has the swept settings, as text by key. */
  public record Point(long seed, Map<String, String> values) {}

  /** A new campaign. */
  static CampaignDefinition of(
      Node scenario, List<PluginStamp> plugins, SortedMap<String, byte[]> inputs) {
    return of(ResultKind.CAMPAIGN.newestVersion(), scenario, plugins, inputs);
  }

  private static CampaignDefinition of(
      int version, Node scenario, List<PluginStamp> plugins, SortedMap<String, byte[]> inputs) {
    List<Node> sweep = scenario.get(Sweep.SECTION).items();
    Sweep.checkCount(scenario.get(Sweep.SECTION), sweep.size());
    List<Point> points = new ArrayList<>();
    Set<String> studied = new TreeSet<>();
    boolean hasLatency = false;
    for (Node swept : sweep.isEmpty() ? List.of(Documents.empty("sweep")) : sweep) {
      Map<String, String> values = new LinkedHashMap<>();
      swept
          .entries()
          .forEach(
              (key, value) ->
                  values.put(key, key.equals(ACCESS) ? accessLabel(value) : label(value)));
      Node seed = swept.find("seed").orElseGet(() -> scenario.get("seed"));
      points.add(new Point(Binder.readLong(seed), values));
      schemesAt(swept, scenario).forEach(scheme -> studied.add(scheme.text().replace('_', '-')));
      Optional<Node> latency = swept.find(LATENCY).or(() -> scenario.at(LATENCY));
      hasLatency |= latency.isPresent() && latency.get().text().equals("true");
    }
    Stream<String> first = FIRST_SCHEMES.stream().filter(studied::contains);
    List<String> schemes = Stream.concat(first, studied.stream()).distinct().toList();
    List<String> columns =
        SummaryColumns.of(
            new StoredScenario(scenario, new ModelNames(version, Product.VERSION)),
            schemes,
            hasLatency);
    int firstMatch = Binder.readInt(scenario.get("first_match"), 0, MAX_FIRST_MATCH);
    int matches = Binder.readInt(scenario.get("matches"), 1, MAX_ROWS);
    Check.that(
        (long) matches * points.size() <= MAX_ROWS,
        "matches",
        "times the sweep's %s points is beyond the limit of %s rows"
            .formatted(points.size(), MAX_ROWS));
    return new CampaignDefinition(
        version,
        scenario,
        plugins,
        inputs,
        RowProvenance.NEW,
        points,
        schemes,
        columns,
        firstMatch,
        matches);
  }

  /** What a stored index describes, in its own format version. */
  static CampaignDefinition of(StoredFolder stored) {
    SortedMap<String, byte[]> inputs = new TreeMap<>();
    for (String name : stored.copies()) {
      inputs.put(name, TextFiles.readBytes(stored.verified(name), MAX_INPUT_BYTES));
    }
    Node index = stored.manifest();
    return of(stored.formatVersion(), index.get("scenario"), PluginStamp.listedIn(index), inputs)
        .from(new RowProvenance(stored.release(), stored.warnings()));
  }

  /** A point may sweep the whole list of schemes, or single items of the first point's list. */
  private static Stream<Node> schemesAt(Node swept, Node scenario) {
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

  /** A list of access classes, each with only the keys that it gives. */
  private static String accessLabel(Node classes) {
    StringJoiner all = new StringJoiner(" ").setEmptyValue(Sweep.NONE);
    for (Node each : classes.items()) {
      all.add(
          each.without("name").entries().entrySet().stream()
              .filter(key -> !key.getValue().isNull())
              .map(key -> key.getKey() + "=" + label(key.getValue()))
              .collect(Collectors.joining(" ", label(each.get("name")) + "(", ")")));
    }
    return all.toString();
  }

  CampaignDefinition from(RowProvenance other) {
    return Binder.with(this, Map.of("origin", other));
  }

  /** An input file's text, in a form to which compression and line ends make no difference. */
  String text(String input) {
    byte[] stored = inputs.getOrDefault(input, new byte[0]);
    return TextFiles.decode(input, Gzip.unpackIfPacked(input, stored, MAX_INPUT_BYTES))
        .replace("\r\n", "\n")
        .replace('\r', '\n')
        .stripTrailing();
  }

  /** A shard's jobs in the order of the rows. More matches only add jobs at the end. */
  List<CampaignPlan.Job> jobs(Shard shard) {
    List<CampaignPlan.Job> jobs = new ArrayList<>();
    for (int match = firstMatch; match < firstMatch + matches; match++) {
      if (match % shard.count() == shard.remainder()) {
        for (int point = 0; point < points.size(); point++) {
          jobs.add(new CampaignPlan.Job(match, point));
        }
      }
    }
    return jobs;
  }

  /** What the stored settings mean today. */
  public StoredScenario stored() {
    return new StoredScenario(scenario, new ModelNames(formatVersion, origin.release()));
  }

  /** Whether the campaign may have been begun before a default was corrected. */
  boolean mayHaveFormerDefaults() {
    return origin.beganInOtherRelease() || FormerDefaults.applyTo(scenario);
  }

  /** Whether the rows lack nothing, which may be so in an older format version too. */
  boolean hasNewestColumns() {
    return formatVersion == ResultKind.CAMPAIGN.newestVersion()
        || columns.equals(of(scenario, plugins, inputs).columns);
  }
}
