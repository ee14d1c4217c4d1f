package org.stormtrace.runner.campaign;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.io.ResultFile;
import org.stormtrace.base.io.TextFiles;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Changes;
import org.stormtrace.base.settings.Check;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Json;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.text.Names;
import org.stormtrace.runner.scenario.Inputs;
import org.stormtrace.runner.scenario.ResolvedScenario;
import org.stormtrace.runner.scenario.ScenarioLoader;
import org.stormtrace.runner.study.StudyPlan;
import org.stormtrace.study.engine.Study;
import org.stormtrace.study.result.Figures;

/** All that decides a campaign's rows. Immutable, and safe to share among threads. */
public final class CampaignPlan {
  private static final int MAX_ROWS = 1_000_000;

  /** One row to make: a match at a point of the sweep. */
  public record Job(int match, int point) implements Serializable {}

  /** {@code values} has the swept settings, as text by key. */
  record Point(ResolvedScenario scenario, Study study, long seed, Map<String, String> values) {}

  private final List<Point> points = new ArrayList<>();
  private final Inputs inputs = new Inputs();
  private final Node settings;
  private final Figures figures;

  private CampaignPlan(Node document, @Nullable Path file, List<Node> flags) {
    List<List<Sweep.Value>> sweep = Sweep.points(document, flags);
    Node base =
        document.find(Sweep.SECTION).isPresent() ? document.without(Sweep.SECTION) : document;
    List<Node> fixed = flags.stream().filter(flag -> flag.find(Sweep.SECTION).isEmpty()).toList();
    List<String> keys =
        sweep.stream().flatMap(List::stream).map(Sweep.Value::column).distinct().toList();
    Map<String, @Nullable Object> stored = new LinkedHashMap<>();
    List<Map<String, Node>> storedPoints = new ArrayList<>();
    for (List<Sweep.Value> values : sweep) {
      // A file's paths are relative to it, and a flag's to the working directory.
      Node atPoint =
          Node.merge(base, settings(values, value -> !value.byFlag() && !value.isInSource()));
      List<Node> allFlags = new ArrayList<>(fixed);
      allFlags.addAll(settings(values, value -> value.byFlag() && !value.isInSource()));
      ResolvedScenario scenario =
          ScenarioLoader.changeSources(
              ScenarioLoader.load(atPoint, file, allFlags, Plugins.NONE),
              settings(values, Sweep.Value::isInSource));
      StudyPlan study = StudyPlan.load(atPoint, file, allFlags);
      Map<String, @Nullable Object> all = inputs.resolve(scenario, study);
      Node resolved = Documents.of(all);
      Check.that(
          resolved.get("only").text().equals("all"),
          "only",
          "a campaign studies packets, so it cannot skip them");
      Map<String, Node> swept = new LinkedHashMap<>();
      Map<String, String> labels = new LinkedHashMap<>();
      for (String key : keys) {
        Node value =
            resolved
                .at(key)
                .orElseThrow(
                    () ->
                        new BadInputException(
                            "sweep: " + key + ": is not a setting at every point"));
        swept.put(key, value);
        labels.put(key, label(value));
      }
      all.forEach(stored::putIfAbsent);
      storedPoints.add(swept);
      points.add(
          new Point(scenario, study.study(), Long.parseLong(resolved.get("seed").text()), labels));
    }
    stored.put(Sweep.SECTION, keys.isEmpty() ? List.of() : storedPoints);
    settings = Documents.of(stored);
    figures =
        new Figures(
            points.stream()
                .flatMap(point -> point.study().settings().schemes().stream())
                .distinct()
                .sorted()
                .toList());
    Check.that(
        (long) matches() * points.size() <= MAX_ROWS,
        "matches",
        "times the sweep's "
            + points.size()
            + " points is beyond the limit of "
            + MAX_ROWS
            + " rows");
  }

  /**
   * Reads a scenario or a {@code campaign.json}. Each of {@code flags} is a {@link
   * Documents#setting}.
   */
  public static CampaignPlan load(@Nullable Path file, List<Node> flags) {
    if (file == null) {
      return new CampaignPlan(Documents.empty("flags"), null, flags);
    }
    Node document = ScenarioLoader.readDocument(file);
    return new CampaignPlan(
        CampaignFile.isOne(document) ? CampaignFile.scenario(file) : document, file, flags);
  }

  private static List<Node> settings(List<Sweep.Value> values, Predicate<Sweep.Value> which) {
    return values.stream().filter(which).map(Sweep.Value::asSetting).toList();
  }

  private static String label(Node value) {
    if (value.isList()) {
      return value.items().isEmpty()
          ? Sweep.NONE
          : value.items().stream().map(CampaignPlan::label).collect(Collectors.joining(" "));
    }
    return value.isText()
        ? value.text().replaceFirst("^" + Inputs.FOLDER, "")
        : Json.compact(value);
  }

  /** Streams one match through its study, and gives its row's figures. */
  public double[] run(Job job, DoubleConsumer progress) {
    Point point = points.get(job.point());
    return figures.of(point.study().run(point.scenario().simulate(job.match()), progress));
  }

  /** This plan as files by relative path, for a machine that has none of the originals. */
  public SortedMap<String, byte[]> pack() {
    SortedMap<String, byte[]> files = new TreeMap<>(inputs.files());
    files.put(CampaignFile.NAME, Json.compact(settings).getBytes(UTF_8));
    return files;
  }

  /** Reads what {@link #pack} gave, by way of an empty folder that is not needed afterwards. */
  public static CampaignPlan unpack(Map<String, byte[]> files, Path folder) {
    files.forEach(
        (name, bytes) -> ResultFile.replace(folder.resolve(name), out -> out.write(bytes)));
    return load(folder.resolve(CampaignFile.NAME), List.of());
  }

  /** What this plan has otherwise than another, but for the number of matches. */
  Optional<String> differenceFrom(CampaignPlan other) {
    return Stream.concat(
            Changes.of(settings.without("matches"), other.settings).stream()
                .map(Changes.Change::key)
                .map(key -> key + " (" + other.shown(key) + " there, " + shown(key) + " here)"),
            inputs.files().keySet().stream()
                .filter(name -> !inputText(name).equals(other.inputText(name)))
                .map(name -> "the content of " + name))
        .findFirst();
  }

  // A checkout or an editor may have changed a file's line ends.
  private List<String> inputText(String name) {
    return TextFiles.decode(inputs.files().getOrDefault(name, new byte[0])).lines().toList();
  }

  private String shown(String key) {
    return Names.quote(settings.at(key).map(CampaignPlan::label).orElse(""));
  }

  /** In the order of the rows. More matches only add to the end. */
  List<Job> jobs(Shard shard) {
    int first = Binder.readInt(settings.get("first_match"));
    return IntStream.range(first, first + matches())
        .filter(match -> match % shard.count() == shard.remainder())
        .boxed()
        .flatMap(
            match -> IntStream.range(0, points.size()).mapToObj(point -> new Job(match, point)))
        .toList();
  }

  public int matches() {
    return Binder.readInt(settings.get("matches"));
  }

  List<String> warnings() {
    return points.stream()
        .flatMap(
            point ->
                Stream.concat(
                    ScenarioLoader.warnings(point.scenario()).stream(),
                    point.study().network().warnings().stream()))
        .distinct()
        .toList();
  }

  public Figures figures() {
    return figures;
  }

  List<Point> points() {
    return points;
  }

  /** Every setting, with {@link #inputs} in place of the user's files. */
  Node settings() {
    return settings;
  }

  SortedMap<String, byte[]> inputs() {
    return inputs.files();
  }
}
