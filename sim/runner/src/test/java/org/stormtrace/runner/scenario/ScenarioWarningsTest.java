package org.stormtrace.runner.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.base.plugin.PluginStamp;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.settings.UnusedSettings;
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
        ScenarioInput.of(Documents.parse("s.yaml", yaml), List.of()),
        Plugins.of(List.of(new Mine("mine"))));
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
        "model: paper|spectators.leave_spread|while spectators.leave_after_s is null",
        "spectators: {leave_after_s: 0}|spectators.leave_spread|while spectators.leave_after_s is"
            + " 0",
        "spectators: {leave_after_s: 20}|spectators.leave_spread|",
        "model: paper|traffic.down_packets_per_s.sd|",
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
    List<String> warnings = warnings(scenario(yaml).with(key, "1"));

    assertThat(warnings)
        .hasSize(why == null ? 0 : 1)
        .allMatch(line -> line.startsWith(key) && line.contains("no effect " + why));
  }

  @Test
  void aConditionMayApplyToOnePartOfASettingOrFollowFromAnother() {
    assertThat(warnings(scenario("traffic: {anomaly_s: 0, down_packets_per_s: {mean: 30, sd: 1}}")))
        .containsExactly(
            "traffic.down_packets_per_s.sd has no effect while traffic.anomaly_s is 0");
    assertThat(warnings(scenario("spectators: {leave_after_s: 0, stay_share: 0.5}"))).isEmpty();
    assertThat(warnings(scenario("spectators: {leave_after_s: 5, stay_share: 1}")))
        .containsExactly("spectators.leave_after_s has no effect while spectators.stay_share is 1");
  }

  private static List<String> warnings(ResolvedScenario scenario) {
    UnusedSettings unused = new UnusedSettings(List.of());
    ScenarioWarnings found = new ScenarioWarnings(scenario);
    return Stream.concat(unused.in(List.of(found.use())).stream(), found.ofParts(unused).stream())
        .toList();
  }

  @Test
  void aPluginWithAnotherChecksumThanTheManifestsGetsAWarning() {
    List<PluginStamp> used = scenario("behaviour: mine").stamps();
    String stored = "plugins: [{kind: behaviour, name: mine, sha256: '%s'}]";
    Node same = Documents.parse("m", stored.formatted(used.get(0).sha256()));
    assertThat(ScenarioInput.of(same, List.of()).warnings(used)).isEmpty();
    assertThat(
            ScenarioInput.of(Documents.parse("m", stored.formatted("0")), List.of()).warnings(used))
        .singleElement()
        .asString()
        .contains("the checksum of the behaviour 'mine'", "has changed");
  }
}
