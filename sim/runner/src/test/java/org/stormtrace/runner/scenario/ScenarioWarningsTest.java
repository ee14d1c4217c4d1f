package org.stormtrace.runner.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Node;
import org.stormtrace.traffic.TrafficModel;
import org.stormtrace.traffic.paper.PaperTraffic;
import org.stormtrace.traffic.paper.TrafficSettings;
import org.stormtrace.world.Behaviour;
import org.stormtrace.world.EliminationRule;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Spectating;
import org.stormtrace.world.SpectatorPolicy;
import org.stormtrace.world.Surroundings;

class ScenarioWarningsTest {
  private record Mine(String name)
      implements Behaviour, EliminationRule, SpectatorPolicy, TrafficModel {
    @Override
    public TrafficModel.Run start(MatchRecord match, long seed) {
      return new PaperTraffic(TrafficSettings.PAPER).start(match, seed);
    }

    @Override
    public Behaviour.Run start(Surroundings landed, long seed) {
      return Surroundings::here;
    }

    @Override
    public EliminationRule.Run start(int players, long seed) {
      return field -> {};
    }

    @Override
    public List<Spectating> assign(MatchRecord battle, long seed) {
      return List.of();
    }
  }

  private static ResolvedScenario scenario(String yaml) {
    return ScenarioLoader.load(
        Documents.parse("s.yaml", yaml), null, List.of(), Plugins.of(List.of(new Mine("mine"))));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "model: paper|movement.rest_share|",
        "model: measured|movement.rest_share|under 'measured'",
        "model: measured|movement.landing_ratio|under 'measured'",
        "model: measured|movement.nearby_m|",
        "model: measured|eliminations.waits_before_first|with the elimination rule 'fights'",
        "model: measured-1|eliminations.waits_before_first|under 'measured-1'",
        "model: paper|fights.max_range_m|with the elimination rule 'closest-pair'",
        "model: measured|fights.revive_s|while team_size is 1",
        "model: paper|storm.eyes.3.damage_per_s|with the elimination rule 'closest-pair'",
        "model: paper|spectators.stay_share|while spectators.leave_after_s is null",
        "only: movement|traffic.tick_hz|while only is 'movement'",
        "traffic: {model: mine}|traffic.tick_hz|with the traffic model 'mine'",
        "eliminations: {rule: mine}|fights.max_range_m|with the elimination rule 'mine'",
        "eliminations: {rule: mine}|storm.eyes.3.damage_per_s|with the elimination rule 'mine'",
        "eliminations: {rule: mine}|traffic.encounter_s|",
        "model: measured|traffic.anomaly_s|under 'measured'",
        "model: measured-1|traffic.encounter_s|",
        "{model: measured, behaviour: legs}|movement.rest_share|",
        "{model: measured, traffic: {model: paper}}|traffic.anomaly_s|",
        "behaviour: bouts|movement.speed_m_per_s|with the behaviour 'bouts'",
        "behaviour: mine|movement.nearby_m|with the behaviour 'mine'",
        "behaviour: mine|movement.speed_m_per_s|",
        "behaviour: mine|movement.landing_ratio|",
        "{model: measured, behaviour: mine}|movement.speed_m_per_s|with the behaviour 'mine'",
        "eliminations: {rule: mine}|eliminations.closed_mean_wait_s|with the elimination rule",
        "spectators: {policy: mine}|spectators.leave_after_s|with the spectator policy 'mine'",
        "traffic: {model: measured}|traffic.anomaly_s|with the traffic model 'measured'"
      })
  void aChangedSettingThatNothingReadsGetsAWarning(String yaml, String key, String why) {
    List<String> warnings =
        ScenarioWarnings.ofSettings(scenario(yaml).with(key, "1"), Purpose.BUNDLES, List.of());

    assertThat(warnings)
        .hasSize(why == null ? 0 : 1)
        .allMatch(line -> line.startsWith(key) && line.contains("no effect " + why));
  }

  @Test
  void aPluginWithAnotherChecksumThanTheManifestsGetsAWarning() {
    ResolvedScenario scenario = scenario("behaviour: mine");
    String stored = "plugins: [{kind: behaviour, name: mine, sha256: '%s'}]";
    Node same = Documents.parse("m", stored.formatted(scenario.stamps().get(0).sha256()));

    assertThat(ScenarioWarnings.of(same, scenario, Purpose.BUNDLES, List.of())).isEmpty();
    assertThat(
            ScenarioWarnings.of(
                Documents.parse("m", stored.formatted("0")), scenario, Purpose.BUNDLES, List.of()))
        .singleElement()
        .asString()
        .contains("the behaviour 'mine' has another checksum");
  }
}
