package org.stormtrace.experiment.fleet;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.advice.Choice;
import org.stormtrace.base.advice.Refusal;
import org.stormtrace.base.plugin.PluginStamp;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Check;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Json;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.store.ResultKind;
import org.stormtrace.base.store.StoredFolder;
import org.stormtrace.experiment.fleet.load.ArrivalCurve;
import org.stormtrace.experiment.fleet.load.CurveFile;
import org.stormtrace.experiment.scenario.ExperimentSettings;
import org.stormtrace.experiment.scenario.FleetSettings;
import org.stormtrace.experiment.scenario.FormerDefaults;
import org.stormtrace.experiment.study.Inputs;
import org.stormtrace.experiment.study.StudyPlan;
import org.stormtrace.network.queue.Framing;
import org.stormtrace.runner.scenario.ResolvedScenario;
import org.stormtrace.runner.scenario.ScenarioLoader;
import org.stormtrace.runner.scenario.Settings;
import org.stormtrace.study.delay.DelayLimits;
import org.stormtrace.study.engine.Comparison;
import org.stormtrace.study.scheme.BuiltInScheme;
import org.stormtrace.study.scheme.StudySettings;

/**
 * All that decides a fleet, read and checked.
 *
 * @param study it runs the fleet's scheme, beside unicast
 * @param curve null for a steady fleet
 * @param stored every setting as {@code fleet.json} has it, naming the {@code inputs}
 * @param inputs copies of the user's files, by relative path
 * @param flagWarnings the lines for the terminal, which name the flags
 * @param warnings the same lines as they are stored, however the fleet was asked for
 */
public record FleetPlan(
    ResolvedScenario scenario,
    Comparison study,
    FleetSettings settings,
    @Nullable ArrivalCurve curve,
    int durationS,
    Node stored,
    SortedMap<String, byte[]> inputs,
    Plugins plugins,
    List<String> flagWarnings,
    List<String> warnings) {
  private static final String ARRIVALS = FleetSettings.SECTION + ".arrivals";

  /**
   * Reads a scenario or a {@code fleet.json}. Each of {@code flags} is a {@link Documents#setting}.
   */
  public static FleetPlan load(@Nullable Path file, List<Node> flags, Plugins plugins) {
    Node given = file == null ? Documents.empty("flags") : ScenarioLoader.readDocument(file);
    Node document =
        file != null && ResultKind.FLEET.isNamedIn(given)
            ? FormerDefaults.filledIn(
                StoredFolder.asSettings(ResultKind.FLEET, file, given).manifest().get("scenario"))
            : given;
    ExperimentSettings.check(
        Node.merge(
            document.find("files").isPresent() ? Documents.empty("flags") : document, flags));
    ResolvedScenario scenario = ScenarioLoader.load(document, file, flags, plugins);
    Check.that(
        scenario.settings().only() == Settings.Only.ALL,
        "only",
        "a fleet sends packets, so it cannot skip them");
    Node merged = Node.merge(document, flags);
    Node section = merged.find(FleetSettings.SECTION).orElseGet(() -> Documents.empty("fleet"));
    FleetSettings settings = Binder.overlay(section, FleetSettings.DEFAULTS);
    Check.that(
        scenario.settings().firstMatch() + settings.pool() <= Settings.MAX_MATCHES,
        "first_match",
        "leaves no room for a pool of " + settings.pool() + " matches");
    StudyPlan study = StudyPlan.load(document, file, withScheme(flags, section, settings), plugins);

    Inputs inputs = new Inputs();
    Map<String, @Nullable Object> stored = inputs.resolve(scenario, study);
    stored.computeIfPresent(
        StudyPlan.SECTION,
        (key, copied) -> ((StudySettings) copied).withSchemes(StudySettings.DEFAULTS.schemes()));
    Map<String, @Nullable Object> storedFleet = new LinkedHashMap<>(Json.fields(settings));
    stored.put(FleetSettings.SECTION, storedFleet);
    ArrivalCurve curve = null;
    if (settings.arrivals().isPresent()) {
      boolean isFlag = flags.stream().anyMatch(flag -> flag.at(ARRIVALS).isPresent());
      Path path =
          ScenarioLoader.resolve(
              section.get("arrivals"), settings.arrivals().get(), isFlag ? null : file);
      curve = CurveFile.read(path);
      // Written anew, so that the fleet is the same bytes however its curve was saved.
      storedFleet.put("arrivals", inputs.file(Path.of("arrivals.csv"), CurveFile.clean(curve)));
    }
    int durationS = durationS(settings, curve);
    FleetWarnings warnings =
        new FleetWarnings(scenario, study.study(), settings, StudyPlan.bind(merged));
    FleetPlan plan =
        new FleetPlan(
            scenario,
            study.study(),
            settings,
            curve,
            durationS,
            Documents.of(stored),
            inputs.files(),
            plugins,
            warnings.withFlags(given, flags),
            warnings.stored());
    plan.checkViewers();
    return plan;
  }

  /** The study counts the bytes of the fleet's scheme, whatever its own section says. */
  private static List<Node> withScheme(List<Node> flags, Node section, FleetSettings settings) {
    String place = section.find("scheme").map(Node::place).orElse("fleet");
    return Stream.concat(
            flags.stream(),
            Stream.of(
                Documents.plainSetting(place, "study.schemes", settings.scheme()),
                Documents.plainSetting(place, "study.latency", "false")))
        .toList();
  }

  private static int durationS(FleetSettings settings, @Nullable ArrivalCurve curve) {
    if (curve != null) {
      int durationS = settings.durationS().orElse(curve.lastS());
      if (durationS > curve.lastS()) {
        throw new BadInputException(
            ("%s: the curve ends after %s s, which leaves a gap until the fleet's end at %s s; add"
                    + " rows, or shorten the fleet. A time without a unit is in seconds")
                .formatted(settings.arrivals().orElseThrow(), curve.lastS(), durationS));
      }
      return durationS;
    }
    if (settings.concurrent().isEmpty()) {
      throw new Refusal(
          "a fleet must be told how its matches start",
          "give %s or %s",
          Choice.CONCURRENT,
          Choice.ARRIVALS);
    }
    return settings
        .durationS()
        .orElseThrow(
            () ->
                new Refusal(
                    "a steady fleet must be told how long it runs",
                    "give %s",
                    Choice.FLEET_DURATION));
  }

  private void checkViewers() {
    Check.that(
        !followsPackets() || study.settings().audience().viewers() <= DelayLimits.MAX_VIEWERS,
        "study.audience.viewers",
        DelayLimits.beyond(DelayLimits.MAX_VIEWERS, "in a fleet whose link has queues"));
  }

  /** Empty for a plug-in, which gives only bytes. */
  Optional<BuiltInScheme> builtInScheme() {
    return study.builtIn(settings.scheme());
  }

  Framing framing() {
    return study.settings().network().framing();
  }

  boolean followsPackets() {
    return settings.asksForQueues() && builtInScheme().isPresent();
  }

  /** The plug-ins that have a part. */
  public List<PluginStamp> stamps() {
    return Stream.concat(scenario.stamps().stream(), study.stamps().stream()).distinct().toList();
  }
}
