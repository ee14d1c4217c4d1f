package org.stormtrace.report;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.store.ResultKind;
import org.stormtrace.base.store.ResultStore;
import org.stormtrace.base.store.StoredFolder;
import org.stormtrace.base.text.Names;
import org.stormtrace.experiment.scenario.ScenarioIdentity;
import org.stormtrace.live.result.LiveFile;
import org.stormtrace.study.result.DelayTables;
import org.stormtrace.study.result.LatencySummary;
import org.stormtrace.study.result.StudyFormat;

/**
 * What a study of delay says of the match that a live run played.
 *
 * @param matches how many of the study's matches the figures are over
 * @param timelines by player, for the run's match
 * @param conditions the study's network and links, in words
 */
record Prediction(
    int matches,
    LatencySummary.OfScheme figures,
    Map<Long, PlayerDelays.Seconds> timelines,
    String conditions) {
  /** Refuses a study that lacks the match, the scheme or the delays. */
  static Prediction of(Path folder, LiveFile run) {
    if (!ResultStore.has(folder, ResultKind.STUDY)) {
      throw new BadInputException(folder + ": holds no study; give one that was made with latency");
    }
    StoredFolder stored = StoredFolder.open(ResultKind.STUDY, folder);
    List<StudyScenario> scenarios =
        StudyScenario.listedIn(stored.manifest(), StudyFormat.of(stored.formatVersion()));
    List<String> name = LivePage.nameOfMatch(run);
    int number =
        IntStream.range(0, scenarios.size())
            .filter(at -> hasMatch(scenarios.get(at), run))
            .findFirst()
            .orElseThrow(
                () ->
                    new BadInputException(
                        "%s: is not a study of the run's match, which is made by: %s"
                            .formatted(folder, run.recipe().command("DIR"))));
    StudyScenario scenario = scenarios.get(number);
    String scheme = Names.of(run.played().scheme());
    LatencySummary.OfScheme figures =
        scenario
            .latency()
            .map(latency -> latency.schemes().get(scheme))
            .orElseThrow(
                () ->
                    new BadInputException(
                        "%s: has no delays under %s; study the match with latency and that scheme"
                            .formatted(folder, scheme)));
    Map<Long, PlayerDelays.Seconds> timelines =
        stored.files().contains(DelayTables.TIMELINE_FILE)
            ? PlayerDelays.read(stored.verified(DelayTables.TIMELINE_FILE), number, name, scheme)
            : Map.of();
    Stream<String> network =
        Stream.of("network " + stored.manifest().get("network").get("name").text());
    Stream<String> links =
        Stream.of(scenario.assumptions().links(), scenario.assumptions().access())
            .flatMap(Optional::stream);
    return new Prediction(
        scenario.matches().size(),
        figures,
        timelines,
        Stream.concat(network, links).collect(Collectors.joining("; ")));
  }

  private static boolean hasMatch(StudyScenario scenario, LiveFile run) {
    ScenarioIdentity played = ScenarioIdentity.of(run.recipe(), run.played().players());
    return scenario.matches().stream()
        .filter(match -> StudyScenario.nameOf(match).equals(LivePage.nameOfMatch(run)))
        .map(match -> Binder.readInt(match.get("players")))
        .anyMatch(
            players ->
                scenario.recipes().stream()
                    .anyMatch(recipe -> ScenarioIdentity.of(recipe, players).equals(played)));
  }
}
