package org.stormtrace.experiment.campaign;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.plugin.PluginStamp;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Json;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.settings.UnusedSettings;
import org.stormtrace.base.store.ResultKind;
import org.stormtrace.base.store.StoredFolder;
import org.stormtrace.experiment.engine.Work;
import org.stormtrace.experiment.scenario.Purpose;
import org.stormtrace.experiment.scenario.ScenarioFile;
import org.stormtrace.experiment.scenario.StoredScenario;
import org.stormtrace.experiment.study.StudiedScenario;
import org.stormtrace.experiment.study.StudyPlan;
import org.stormtrace.network.access.AccessClass;
import org.stormtrace.runner.scenario.ResolvedScenario;
import org.stormtrace.runner.scenario.ScenarioInput;
import org.stormtrace.runner.scenario.ScenarioWarnings;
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

  private final ScenarioInput input;
  private final Plugins plugins;
  private final List<List<Sweep.Value>> sweep;
  private final List<StudiedScenario> points;
  private final List<BreakEvenSearch> searches = new ArrayList<>();
  private final CampaignDefinition definition;

  private CampaignPlan(ScenarioInput input, Plugins plugins, List<List<Sweep.Value>> sweep) {
    this.input = input;
    this.plugins = plugins;
    this.sweep = sweep;
    this.points = sweep.stream().map(values -> pointAt(values, input, plugins)).toList();
    this.definition = SweptSettings.define(sweep, points);
  }

  private static StudiedScenario pointAt(
      List<Sweep.Value> values, ScenarioInput input, Plugins plugins) {
    ScenarioInput atPoint = Sweep.applied(values, input);
    ResolvedScenario scenario =
        ScenarioFile.load(atPoint, plugins).withSourceSettings(Sweep.ofSources(values));
    StudiedScenario point = new StudiedScenario(scenario, StudyPlan.load(atPoint, plugins));
    point.study().checkMatch("scenario", scenario.settings().players(), scenario.tickHz());
    return point;
  }

  /**
   * Reads a scenario or a {@code campaign.json}. Each of {@code flags} is a {@link
   * Documents#setting}.
   *
   * @param plugins those that the settings may name
   */
  public static CampaignPlan load(@Nullable Path file, List<Node> flags, Plugins plugins) {
    ScenarioInput given = ScenarioInput.read(file, flags);
    ScenarioInput input =
        file != null && ResultKind.CAMPAIGN.isNamedIn(given.written())
            ? given.withSettings(storedSettings(file, given))
            : given.ofMatches();
    CampaignPlan plan = new CampaignPlan(input, plugins, Sweep.points(input.settings(), flags));
    Stream<Node> layers = Stream.concat(Stream.of(input.settings()), flags.stream());
    Optional<Node> asked =
        layers
            .flatMap(settings -> settings.find(BreakEvenQuestion.SECTION).stream())
            .reduce((first, later) -> first.merge(later));
    if (asked.isPresent()) {
      List<String> classes =
          plan.points.stream()
              .flatMap(point -> point.study().settings().accessClasses().stream())
              .map(AccessClass::name)
              .toList();
      for (BreakEvenQuestion question :
          BreakEvenQuestion.listedIn(asked.get(), plan.sweep, plugins, classes)) {
        plan.searches.add(new BreakEvenSearch(plan, question));
      }
    }
    return plan;
  }

  /** Leaves out a stored campaign's searches, so it needs no plug-in that only a search uses. */
  static CampaignPlan ofStoredRows(Path index, List<Node> flags, Plugins plugins) {
    ScenarioInput given = ScenarioInput.read(index, flags);
    Node scenario = storedScenario(index, given);
    return new CampaignPlan(given.withSettings(scenario), plugins, Sweep.points(scenario, flags));
  }

  private static Node storedScenario(Path file, ScenarioInput index) {
    StoredFolder stored = StoredFolder.asSettings(ResultKind.CAMPAIGN, file, index.written());
    return StoredScenario.in(stored.manifest()).renamed();
  }

  private static Node storedSettings(Path file, ScenarioInput index) {
    Node scenario = storedScenario(file, index);
    // Stored searches know their points by number, so they do not carry over to another sweep.
    return index.isFlagged(Sweep.SECTION)
        ? scenario
        : BreakEvenQuestion.askedAgain(index.written(), scenario);
  }

  /** The same matches at just one point, with some of its settings changed. */
  CampaignPlan onePoint(int point, List<Sweep.Value> changes) {
    List<Sweep.Value> values = new ArrayList<>(sweep.get(point));
    for (Sweep.Value change : changes) {
      values.removeIf(value -> (value.key() + ".").startsWith(change.key() + "."));
    }
    values.addAll(changes);
    return new CampaignPlan(input, plugins, List.of(values));
  }

  /**
   * Streams one match through its study, and gives its row's figures. The figures of a scheme that
   * is not studied at the job's point are NaN.
   */
  public double[] run(Job job, DoubleConsumer progress) {
    StudiedScenario point = points.get(job.point());
    Map<String, Double> figures =
        Figures.of(point.run(point.scenario().simulate(job.match()), progress));
    return definition.columns().stream()
        .mapToDouble(column -> figures.getOrDefault(column, Double.NaN))
        .toArray();
  }

  @Override
  public SortedMap<String, byte[]> pack() {
    SortedMap<String, byte[]> files = new TreeMap<>(definition.inputs());
    files.put(CampaignFile.NAME, Json.compact(definition.scenario()).getBytes(UTF_8));
    return files;
  }

  @Override
  public Unpacker<CampaignPlan> unpacker() {
    return (folder, loaded) -> load(folder.resolve(CampaignFile.NAME), List.of(), loaded);
  }

  @Override
  public Plugins plugins() {
    return plugins;
  }

  /** The plug-ins that have a part at any point, or in any search. */
  public List<PluginStamp> stamps() {
    return pointsAndTrials().flatMap(point -> point.stamps().stream()).distinct().toList();
  }

  /** What a run of this plan will not honour, one line each. */
  public List<String> warnings(Purpose purpose) {
    UnusedSettings unused = new UnusedSettings(input.flags());
    List<String> warnings = new ArrayList<>(input.warnings(stamps()));
    warnings.addAll(unused.in(pointsAndTrials().map(point -> point.use(purpose)).toList()));
    points.forEach(
        point -> warnings.addAll(new ScenarioWarnings(point.scenario()).ofParts(unused)));
    warnings.addAll(storedWarnings());
    pointsAndTrials().forEach(point -> warnings.addAll(point.study().warnings()));
    if (ResultKind.CAMPAIGN.isNamedIn(input.written())
        && searches.isEmpty()
        && input.isFlagged(Sweep.SECTION)
        && !BreakEven.listedIn(input.written()).isEmpty()) {
      warnings.add(
          input.written().place()
              + ": break_even has no effect on another sweep; ask its questions anew");
    }
    return warnings.stream().distinct().toList();
  }

  /** The warnings that a reader of the rows must know of. */
  List<String> storedWarnings() {
    return points.stream().flatMap(point -> point.storedWarnings().stream()).toList();
  }

  private Stream<StudiedScenario> pointsAndTrials() {
    return Stream.concat(
        points.stream(), searches.stream().flatMap(search -> search.ends().stream()));
  }

  CampaignDefinition definition() {
    return definition;
  }

  List<BreakEvenSearch> searches() {
    return searches;
  }

  List<StudiedScenario> points() {
    return points;
  }
}
