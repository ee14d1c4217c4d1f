package org.stormtrace.runner.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.base.settings.Json;
import org.stormtrace.base.settings.UnusedSettings;
import org.stormtrace.runner.Scenarios;
import org.stormtrace.world.combat.EliminationSettings;
import org.stormtrace.world.storm.StormSettings;

class PacingTest {
  private static final String BANDED = "model: paper";
  private static final String FITTED = "model: measured-1";
  private static final String BORROWED = "{model: measured, eliminations: {rule: closest-pair}}";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {BANDED, FITTED, BORROWED})
  void theUsualStormOrOneNearItIsInStepWithAnyLobby(String yaml) {
    for (String players : new String[] {"2", "5", "100", "10000"}) {
      ResolvedScenario lobby = Scenarios.of(yaml).with("players", players);
      assertThat(Pacing.warnings(lobby)).isEmpty();
      assertThat(Pacing.warnings(stormTimes(0.7, lobby))).isEmpty();
      assertThat(Pacing.warnings(stormTimes(1.4, lobby))).isEmpty();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {BANDED, FITTED, BORROWED})
  void aFastStormsWarningCountsThoseWhoOutliveItInPlayedMatches(String yaml) {
    ResolvedScenario fast = stormTimes(0.3, Scenarios.of(yaml).with("players", "150"));
    int closedS = fast.settings().storm().closedS();
    double alive =
        IntStream.range(0, 8)
            .mapToObj(index -> fast.simulate(index).record().eliminations())
            .mapToLong(all -> 150 - all.stream().filter(one -> one.timeS() <= closedS).count())
            .average()
            .orElseThrow();

    String warning = onlyWarning(fast);
    assertThat(warning).contains("storm", "closes at " + closedS + " s", "'fights'");
    assertThat(figure("about (\\d+) of 150", warning)).isCloseTo(alive, within(5.0));
    assertThat(warning.contains("scale eliminations.waits")).isEqualTo(yaml.equals(BANDED));
  }

  @ParameterizedTest
  @ValueSource(strings = {BANDED, FITTED, BORROWED})
  void aSlowStormGetsAWarning(String yaml) {
    assertThat(onlyWarning(stormTimes(4, Scenarios.of(yaml)))).contains("a full match is over");
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.1, 0.3, 3, 10})
  void scalingTheWaitsAsAdvisedEndsTheWarning(double factor) {
    ResolvedScenario changed = stormTimes(factor, Scenarios.of(BANDED));
    double advised = figure("by about ([\\d.]+)", onlyWarning(changed));

    assertThat(advised).isCloseTo(factor, within(0.06 * factor));
    assertThat(Pacing.warnings(waitsTimes(advised, changed))).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(ints = {1000, 5500})
  void aMuchWiderOrNarrowerMapGetsAWarning(int widthM) throws IOException {
    String map = Scenarios.squareMap(folder, widthM);
    ResolvedScenario paper = Scenarios.of(BANDED).with("map", map);
    double advised = figure("by about ([\\d.]+)", onlyWarning(paper));

    assertThat(advised).isEqualTo(widthM / 2500.0);
    assertThat(Pacing.warnings(stormTimes(advised, waitsTimes(advised, paper)))).isEmpty();
    assertThat(onlyWarning(Scenarios.of(FITTED).with("map", map))).contains(widthM + " m wide");
  }

  @Test
  void aMapOfAboutTheUsualWidthGetsNone() throws IOException {
    assertThat(Pacing.warnings(Scenarios.of(BANDED).with("map", Scenarios.squareMap(folder, 3000))))
        .isEmpty();
  }

  @Test
  void fightsFollowAnyStormAndMap() throws IOException {
    ResolvedScenario wide =
        Scenarios.of("model: measured").with("map", Scenarios.squareMap(folder, 5500));

    assertThat(Pacing.warnings(stormTimes(0.3, wide))).isEmpty();
  }

  private static String onlyWarning(ResolvedScenario scenario) {
    assertThat(new ScenarioWarnings(scenario).ofParts(new UnusedSettings(List.of()))).hasSize(1);
    return Pacing.warnings(scenario).get(0);
  }

  private static double figure(String pattern, String warning) {
    Matcher matcher = Pattern.compile(pattern).matcher(warning);
    assertThat(matcher.find()).as(warning).isTrue();
    return Double.parseDouble(matcher.group(1));
  }

  private static ResolvedScenario stormTimes(double factor, ResolvedScenario scenario) {
    StormSettings usual = StormSettings.PAPER;
    StormSettings scaled =
        new StormSettings(
            (int) (factor * usual.jumpS()),
            (int) (factor * usual.formingS()),
            usual.maxOverhangShare(),
            usual.eyes().stream()
                .map(
                    eye ->
                        new StormSettings.Stage(
                            (int) (factor * eye.waitS()),
                            (int) (factor * eye.shrinkS()),
                            eye.diameterShare()))
                .toList());
    return scenario.with("storm", Json.compact(scaled));
  }

  private static ResolvedScenario waitsTimes(double factor, ResolvedScenario scenario) {
    return scenario.with(
        "eliminations.waits",
        Json.compact(
            EliminationSettings.PAPER.waits().stream()
                .map(
                    band ->
                        new EliminationSettings.Band(
                            band.upToPercentLeft(), factor * band.meanWaitS()))
                .toList()));
  }
}
