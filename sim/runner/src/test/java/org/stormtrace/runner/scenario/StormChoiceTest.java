package org.stormtrace.runner.scenario;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Json;
import org.stormtrace.world.Eye;
import org.stormtrace.world.storm.StormSettings;

/** A model's own storm applies unless the scenario changes it. */
class StormChoiceTest {
  private static final StormSettings OWN =
      new StormSettings(10, 20, 0.2, Collections.nCopies(9, new StormSettings.Stage(40, 30, 0.1)));

  @TempDir Path folder;

  private ResolvedScenario load(String yaml) throws IOException {
    Files.writeString(
        folder.resolve("m.json"),
        new Model(requireNonNull(Model.measured().movement()).withStorm(OWN), null).text());
    return ScenarioLoader.load(
        Files.writeString(
            folder.resolve("s.yaml"), "model: m.json\nplayers: 4\nonly: movement\n" + yaml),
        List.of(),
        Plugins.NONE);
  }

  private static StormSettings storm(ResolvedScenario scenario) {
    return scenario.strategies().world().storm();
  }

  @Test
  void theModelsStormIsTheDefault() throws IOException {
    assertThat(storm(load(""))).isEqualTo(OWN);
  }

  @Test
  void aKeyChangesOnlyItselfEvenToThePapersValue() throws IOException {
    StormSettings changed = storm(load("storm: {forming_s: 60, eyes: {8: {wait_s: 5}}}"));
    assertThat(changed.closedS()).isEqualTo(OWN.closedS() + 40 - 35);
    assertThat(storm(load("").with("storm.jump_s", "30")).closedS()).isEqualTo(OWN.closedS() + 20);
  }

  @Test
  void savedDefaultsChangeNothingUnlessTheyAreInsistedOn() throws IOException {
    String saved = "storm: " + Json.compact(StormSettings.PAPER);
    assertThat(storm(load(saved))).isEqualTo(OWN);
    assertThat(
            storm(
                    ScenarioLoader.load(
                        folder.resolve("s.yaml"),
                        List.of(Documents.setting("flag", "storm.jump_s", "11")),
                        Plugins.NONE))
                .eyes())
        .isEqualTo(OWN.eyes());
    assertThat(storm(load(saved + "\nstorm_source: scenario"))).isEqualTo(StormSettings.PAPER);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "storm: {jump_s: 3}", "storm_source: scenario"})
  void aManifestStatesTheStormThatWasPlayedAndPlaysItAgain(String yaml) throws IOException {
    ResolvedScenario scenario = load(yaml);
    Path manifest = scenario.simulate(0).write(folder.resolve("out")).resolve("manifest.json");
    assertThat(ScenarioLoader.bind(Documents.read(manifest).get("scenario")).storm())
        .isEqualTo(storm(scenario));
    assertThat(storm(ScenarioLoader.load(manifest, List.of(), Plugins.NONE)))
        .isEqualTo(storm(scenario));
  }

  @Test
  void anEyeWithAReachMayLeaveTheOneBefore() throws IOException {
    List<Eye> eyes = load("storm: {eyes: {1: {max_move_share: 0.2}}}").simulate(0).record().eyes();
    assertThat(eyes.get(0).distanceM(eyes.get(1).xM(), eyes.get(1).yM()))
        .isPositive()
        .isLessThanOrEqualTo(500);
    assertThat(eyes.get(2).circle()).isEqualTo(eyes.get(1).circle());
  }
}
