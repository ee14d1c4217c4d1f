package org.stormtrace.experiment.fleet;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.Check;
import org.stormtrace.base.advice.Choice;
import org.stormtrace.base.advice.Refusal;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.store.ResultKind;
import org.stormtrace.base.store.StoredFolder;
import org.stormtrace.experiment.fleet.curve.CurveFile;
import org.stormtrace.experiment.fleet.curve.CurveStretch;
import org.stormtrace.experiment.fleet.curve.StretchChoice;
import org.stormtrace.experiment.scenario.FleetSettings;
import org.stormtrace.experiment.scenario.FormerDefaults;
import org.stormtrace.experiment.scenario.ScenarioFile;
import org.stormtrace.experiment.study.InputCopies;
import org.stormtrace.experiment.study.StudiedScenario;
import org.stormtrace.experiment.study.StudyPlan;
import org.stormtrace.network.link.Framing;
import org.stormtrace.runner.scenario.ModelNames;
import org.stormtrace.runner.scenario.ResolvedScenario;
import org.stormtrace.runner.scenario.ScenarioInput;
import org.stormtrace.runner.scenario.ScenarioLoader;
import org.stormtrace.runner.scenario.Settings;
import org.stormtrace.study.PacketScheme;
import org.stormtrace.study.delay.DelayLimits;
import org.stormtrace.study.engine.Comparison;
import org.stormtrace.study.scheme.StudySettings;

/**
 * All that decides a fleet, read and checked.
 *
 * @param matches their study runs the fleet's scheme, beside unicast
 * @param curve empty for a steady fleet
 * @param stored every setting as {@code fleet.json} has it, naming the {@code inputs}
 * @param inputs copies of the user's files, by relative path
 */
public record FleetPlan(
    ScenarioInput input,
    StudiedScenario matches,
    FleetSettings settings,
    Optional<CurveStretch> curve,
    int durationS,
    Node stored,
    SortedMap<String, byte[]> inputs) {
  /**
   * Reads a scenario or a {@code fleet.json}. Each of {@code flags} is a {@link Documents#setting}.
   */
  public static FleetPlan load(@Nullable Path file, List<Node> flags, Plugins plugins) {
    ScenarioInput input = read(file, flags);
    ResolvedScenario scenario = ScenarioFile.load(input, plugins);
    Node section =
        input.merged().find(FleetSettings.SECTION).orElseGet(() -> Documents.empty("fleet"));
    FleetSettings settings = Binder.overlay(section, FleetSettings.DEFAULTS);
    Check.that(
        scenario.settings().firstMatch() + settings.pool() <= Settings.MAX_MATCHES,
        "first_match",
        "leaves no room for a pool of " + settings.pool() + " matches");
    StudiedScenario matches =
        new StudiedScenario(
            scenario, StudyPlan.load(withScheme(input, section, settings), plugins));

    InputCopies copies = new InputCopies();
    Map<String, @Nullable Object> stored = matches.stored(copies, matches.stamps());
    stored.computeIfPresent(
        StudySettings.SECTION,
        (key, study) -> ((StudySettings) study).withSchemes(StudySettings.DEFAULTS.schemes()));
    Optional<CurveStretch> curve =
        settings
            .arrivals()
            .map(
                path ->
                    ScenarioLoader.resolve(
                        section.get("arrivals"), path, input.baseOf("fleet.arrivals")))
            .map(path -> new StretchChoice(CurveFile.read(path)))
            .map(choice -> choice.choose(settings.from(), settings.durationS()));
    Optional<String> copy =
        curve.map(read -> copies.file(Path.of("arrivals.csv"), read.table().clean()));
    stored.put(FleetSettings.SECTION, Binder.with(settings, Map.of("arrivals", copy)));
    int durationS = curve.map(CurveStretch::durationS).orElseGet(() -> steadyDurationS(settings));
    FleetPlan plan =
        new FleetPlan(
            input, matches, settings, curve, durationS, Documents.of(stored), copies.files());
    Check.that(
        !plan.followsPackets()
            || plan.study().settings().audience().viewers() <= DelayLimits.MAX_VIEWERS,
        "study.audience.viewers",
        DelayLimits.beyond(DelayLimits.MAX_VIEWERS, "in a fleet whose link has queues"));
    return plan;
  }

  private static ScenarioInput read(@Nullable Path file, List<Node> flags) {
    ScenarioInput given = ScenarioInput.read(file, flags);
    if (file == null || !ResultKind.FLEET.isNamedIn(given.written())) {
      return given.ofMatches();
    }
    Node index = StoredFolder.asSettings(ResultKind.FLEET, file, given.written()).manifest();
    return given.withSettings(
        ModelNames.in(index).renamed(FormerDefaults.filledIn(index.get("scenario")), "model"));
  }

  /** The study counts the bytes of the fleet's scheme, whatever its own section says. */
  private static ScenarioInput withScheme(
      ScenarioInput input, Node section, FleetSettings settings) {
    String place = section.find("scheme").map(Node::place).orElse("fleet");
    List<Node> flags = new ArrayList<>(input.flags());
    flags.add(Documents.plainSetting(place, "study.schemes", settings.scheme()));
    flags.add(Documents.plainSetting(place, "study.latency", "false"));
    return input.withFlags(flags);
  }

  private static int steadyDurationS(FleetSettings settings) {
    if (settings.concurrent().isEmpty()) {
      throw new Refusal(
          "a fleet must be told how its matches start",
          "give %s or %s",
          Choice.CONCURRENT,
          Choice.ARRIVALS);
    }
    if (settings.durationS().isEmpty()) {
      throw new Refusal(
          "a steady fleet must be told how long it runs", "give %s", Choice.FLEET_DURATION);
    }
    return settings.durationS().getAsInt();
  }

  public ResolvedScenario scenario() {
    return matches.scenario();
  }

  public Comparison study() {
    return matches.study();
  }

  /** Empty if the scheme gives only bytes. */
  Optional<PacketScheme> packetScheme() {
    return study().packetScheme(settings.scheme());
  }

  Framing framing() {
    return study().settings().network().framing();
  }

  boolean followsPackets() {
    return settings.asksForQueues() && packetScheme().isPresent();
  }
}
