package org.stormtrace.experiment.campaign;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.plugin.PluginException;
import org.stormtrace.base.plugin.PluginStamp;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.base.settings.Check;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Json;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.store.ResultKind;
import org.stormtrace.base.store.StoredFolder;
import org.stormtrace.experiment.engine.Work;
import org.stormtrace.experiment.scenario.ExperimentSettings;
import org.stormtrace.experiment.scenario.Stamps;
import org.stormtrace.experiment.scenario.StoredScenario;
import org.stormtrace.experiment.study.Inputs;
import org.stormtrace.experiment.study.StudyPlan;
import org.stormtrace.runner.scenario.Purpose;
import org.stormtrace.runner.scenario.ResolvedScenario;
import org.stormtrace.runner.scenario.ScenarioLoader;
import org.stormtrace.runner.scenario.ScenarioWarnings;
import org.stormtrace.runner.scenario.Settings;
import org.stormtrace.study.engine.Comparison;
import org.stormtrace.study.result.Figures;

/** All that decides a campaign's rows. Immutable, and safe to share among threads. */
public final class CampaignPlan implements Work<CampaignPlan> {
  /** One row to make: a match at a point of the sweep. */
  public record Job(int match, int point) implements Work.Job<CampaignPlan, double[]> {
    @Override
    public double[] run(CampaignPlan plan, DoubleConsumer progress) {
      return plan.run(this, progress);
    }
  }

  /** What runs at one point of the sweep. */
  record Point(ResolvedScenario scenario, Comparison study) {}

  /**
   * Where the settings come from.
   *
   * @param earlier the {@code campaign.json} that gave them, if one did
   */
  private record Source(
      Node document,
      @Nullable Path file,
      List<Node> flags,
      Plugins plugins,
      @Nullable Node earlier) {}

  private final Source source;
  private final List<List<Sweep.Value>> sweep;
  private final List<Point> points = new ArrayList<>();
  private final List<BreakEvenSearch> searches = new ArrayList<>();
  private final CampaignDefinition outline;

  private CampaignPlan(Source source, List<List<Sweep.Value>> sweep) {
    this.source = source;
    this.sweep = sweep;
    Node document = source.document();
    Path file = source.file();
    List<Node> flags = source.flags();
    Plugins plugins = source.plugins();
    Inputs inputs = new Inputs();
    Node base =
        document.find(Sweep.SECTION).isPresent() ? document.without(Sweep.SECTION) : document;
    List<Node> fixed = flags.stream().filter(flag -> flag.find(Sweep.SECTION).isEmpty()).toList();
    List<Map<String, @Nullable Object>> resolved = new ArrayList<>();
    for (List<Sweep.Value> values : sweep) {
      // A file's paths are relative to it, and a flag's to the working directory.
      Node atPoint =
          Node.merge(base, settings(values, value -> !value.byFlag() && !value.isInSource()));
      List<Node> allFlags = new ArrayList<>(fixed);
      allFlags.addAll(settings(values, value -> value.byFlag() && !value.isInSource()));
      ExperimentSettings.check(
          Node.merge(
              atPoint.find("files").isPresent() ? Documents.empty("flags") : atPoint, allFlags));
      ResolvedScenario scenario =
          ScenarioLoader.changeSources(
              ScenarioLoader.load(atPoint, file, allFlags, plugins),
              settings(values, Sweep.Value::isInSource));
      StudyPlan study = StudyPlan.load(atPoint, file, allFlags, plugins);
      resolved.add(inputs.resolve(scenario, study));
      Check.that(
          scenario.settings().only() == Settings.Only.ALL,
          "only",
          "a campaign studies packets, so it cannot skip them");

      study.study().checkMatch("scenario", scenario.settings().players(), scenario.tickHz());
      points.add(new Point(scenario, study.study()));
    }
    List<String> keys = sweep.stream().flatMap(List::stream).map(this::column).distinct().toList();
    Map<String, @Nullable Object> stored = new LinkedHashMap<>(resolved.get(0));
    stored.put(
        Sweep.SECTION,
        IntStream.range(0, keys.isEmpty() ? 0 : points.size())
            .mapToObj(i -> sweptValues(keys, points.get(i).scenario().settings(), resolved.get(i)))
            .toList());
    List<PluginStamp> stamps =
        Stream.concat(
                points.stream().flatMap(point -> point.scenario().stamps().stream()),
                points.stream().flatMap(point -> point.study().stamps().stream()))
            .distinct()
            .toList();
    outline = new CampaignDefinition(Documents.of(stored), stamps, inputs.files());
  }

  /**
   * Schemes are stored sorted. Where that moves a swept item of their list, its place no longer
   * tells the points apart, and the whole list stands for it.
   */
  private String column(Sweep.Value value) {
    String item = value.key().replaceFirst("^study\\.schemes\\.", "");
    if (!item.matches("\\d{1,9}")) {
      return value.column();
    }
    int place = Integer.parseInt(item);
    List<String> first = points.get(0).study().settings().schemes();
    boolean onlyThereDiffer =
        points.stream()
            .map(point -> point.study().settings().schemes())
            .allMatch(
                list ->
                    list.size() == first.size()
                        && place < list.size()
                        && IntStream.range(0, list.size())
                            .allMatch(i -> i == place || list.get(i).equals(first.get(i))));
    return onlyThereDiffer ? value.key() : "study.schemes";
  }

  /** A result leaves some settings out while they are null, but a sweep must still name them. */
  private static Map<String, Node> sweptValues(
      List<String> keys, Settings settings, Map<String, @Nullable Object> stored) {
    Node kept = Documents.of(stored);
    Node withNulls = Documents.of(settings);
    Map<String, Node> swept = new LinkedHashMap<>();
    for (String key : keys) {
      swept.put(
          key,
          kept.at(key)
              .or(() -> withNulls.at(key).filter(Node::isNull))
              .orElseThrow(
                  () ->
                      new BadInputException(
                          "sweep: " + key + ": is not a setting at every point")));
    }
    return swept;
  }

  /**
   * Reads a scenario or a {@code campaign.json}. Each of {@code flags} is a {@link
   * Documents#setting}.
   *
   * @param plugins those that the settings may name
   */
  public static CampaignPlan load(@Nullable Path file, List<Node> flags, Plugins plugins) {
    Node document = file == null ? Documents.empty("flags") : ScenarioLoader.readDocument(file);
    Node earlier = null;
    if (file != null && ResultKind.CAMPAIGN.isNamedIn(document)) {
      earlier = document;
      document =
          StoredScenario.in(StoredFolder.asSettings(ResultKind.CAMPAIGN, file, document).manifest())
              .renamed();
      if (!changesSweep(flags)) {
        document = document.merge(BreakEvenQuestion.askedIn(earlier));
      }
    }
    CampaignPlan plan =
        new CampaignPlan(
            new Source(document, file, flags, plugins, earlier), Sweep.points(document, flags));
    Stream.concat(Stream.of(document), flags.stream())
        .flatMap(given -> given.find(BreakEvenQuestion.SECTION).stream())
        .reduce((first, later) -> first.merge(later))
        .stream()
        .flatMap(section -> BreakEvenQuestion.listedIn(section, plan.sweep, plugins).stream())
        .forEach(question -> plan.searches.add(new BreakEvenSearch(plan, question)));
    return plan;
  }

  /** Stored searches know their points by number, so they do not carry over to another sweep. */
  private static boolean changesSweep(List<Node> flags) {
    return flags.stream().anyMatch(flag -> flag.find(Sweep.SECTION).isPresent());
  }

  /** The same matches at just one point, with some of its settings changed. */
  CampaignPlan onePoint(int point, List<Sweep.Value> changes) {
    Stream<Sweep.Value> kept =
        sweep.get(point).stream()
            .filter(
                value ->
                    changes.stream()
                        .noneMatch(change -> (value.key() + ".").startsWith(change.key() + ".")));
    return new CampaignPlan(source, List.of(Stream.concat(kept, changes.stream()).toList()));
  }

  private static List<Node> settings(List<Sweep.Value> values, Predicate<Sweep.Value> which) {
    return values.stream().filter(which).map(Sweep.Value::asSetting).toList();
  }

  /**
   * Streams one match through its study, and gives its row's figures. Those of a scheme that is not
   * studied at the job's point are NaN.
   */
  public double[] run(Job job, DoubleConsumer progress) {
    Point point = points.get(job.point());
    Map<String, Double> figures;
    try {
      figures = Figures.of(point.study().run(point.scenario().simulate(job.match()), progress));
    } catch (PluginException e) {
      throw e.inMatch(point.scenario().settings().seed(), job.match());
    }
    return outline.columns().stream()
        .mapToDouble(column -> figures.getOrDefault(column, Double.NaN))
        .toArray();
  }

  @Override
  public SortedMap<String, byte[]> pack() {
    SortedMap<String, byte[]> files = new TreeMap<>(outline.inputs());
    files.put(CampaignFile.NAME, Json.compact(outline.scenario()).getBytes(UTF_8));
    return files;
  }

  @Override
  public Unpacker<CampaignPlan> unpacker() {
    return (folder, plugins) -> load(folder.resolve(CampaignFile.NAME), List.of(), plugins);
  }

  @Override
  public Plugins plugins() {
    return source.plugins();
  }

  /** The plug-ins that have a part at any point. */
  public List<PluginStamp> stamps() {
    return outline.plugins();
  }

  /** What a run of this plan will not honour, one line each. */
  public List<String> warnings(Purpose purpose) {
    List<String> warnings =
        new ArrayList<>(CampaignWarnings.of(points, searches, purpose, source.flags()));
    Node earlier = source.earlier();
    if (earlier != null) {
      warnings.addAll(ScenarioWarnings.ofEdits(earlier));
      warnings.addAll(Stamps.warnings(earlier, stamps()));
      if (changesSweep(source.flags())
          && searches.isEmpty()
          && !BreakEven.listedIn(earlier).isEmpty()) {
        warnings.add(
            earlier.place()
                + ": break_even has no effect on another sweep; ask its questions anew");
      }
    }
    return warnings;
  }

  CampaignDefinition outline() {
    return outline;
  }

  List<BreakEvenSearch> searches() {
    return searches;
  }

  List<Point> points() {
    return points;
  }
}
