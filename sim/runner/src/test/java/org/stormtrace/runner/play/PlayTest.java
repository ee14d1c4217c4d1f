package org.stormtrace.runner.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.base.BadInputException;
import org.stormtrace.runner.Scenarios;
import org.stormtrace.runner.scenario.ResolvedScenario;
import org.stormtrace.testkit.Tier;
import org.stormtrace.world.Elimination;
import org.stormtrace.world.Fight;
import org.stormtrace.world.Knockdown;
import org.stormtrace.world.MatchRecord;

/** Holds both models, under both elimination rules and in teams of every size, to the laws. */
@Timeout(value = 5, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class PlayTest {
  private static final List<String> MODELS = List.of("paper", "measured");
  private static final List<String> RULES = List.of("fights", "closest-pair");

  private static ResolvedScenario scenario(String model, String rule, int teamSize, String yaml) {
    return Scenarios.of(yaml)
        .with("model", model)
        .with("eliminations.rule", rule)
        .with("team_size", Integer.toString(teamSize));
  }

  @ParameterizedTest
  @CsvSource({
    "paper, fights, legs",
    "measured, fights, bouts",
    "paper, fights, bouts",
    "measured, fights, legs",
    "paper, closest-pair, legs",
    "measured, closest-pair, bouts"
  })
  void theLawsHoldOverManySeeds(String model, String rule, String behaviour) {
    for (int teamSize = 1; teamSize <= 4; teamSize++) {
      ResolvedScenario scenario = scenario(model, rule, teamSize, "behaviour: " + behaviour);
      // These counts give a last team of every length.
      for (int players = 9; players < 9 + Tier.cases(4, 12); players++) {
        Laws.playChecked(scenario.with("players", Integer.toString(players)), players);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"paper", "measured"})
  void fullSquadMatchesPutEveryLawToWork(String model) {
    ResolvedScenario scenario =
        scenario(
            model,
            "fights",
            4,
            """
            players: 99
            spectators: {leave_after_s: 20, leave_spread: 1, stay_share: 0.1}
            storm: {eyes: {1: {wait_s: 30, shrink_s: 60, damage_per_s: 4}}}
            """);
    List<MatchRecord> matches =
        IntStream.range(0, 3).mapToObj(index -> Laws.playChecked(scenario, index)).toList();

    assertThat(matches.stream().flatMap(match -> match.eliminations().stream()))
        .extracting(Elimination::cause)
        .contains(Elimination.Cause.values());
    assertThat(matches.stream().flatMap(match -> match.fights().stream()))
        .extracting(Fight::outcome)
        .contains(Fight.Outcome.values());
    assertThat(matches.stream().flatMap(match -> match.knockdowns().stream()))
        .extracting(Knockdown::outcome)
        .contains(Knockdown.Outcome.values());
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4})
  void aSeedGivesOneMatch(int teamSize) {
    for (String model : MODELS) {
      for (String rule : RULES) {
        MatchRecord match = scenario(model, rule, teamSize, "players: 22").simulate(0).record();
        ResolvedScenario again = scenario(model, rule, teamSize, "players: 22");

        assertThat(again.simulate(1).record().eliminations()).isNotEqualTo(match.eliminations());
        assertThat(again.simulate(0).record()).isEqualTo(match);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "storm: {eyes: [{wait_s: 20, shrink_s: 60, diameter_share: 0.3},"
            + " {wait_s: 10, shrink_s: 20, diameter_share: 0}]}",
        "storm: {jump_s: 0, forming_s: 0, eyes: [{wait_s: 0, shrink_s: 0, diameter_share: 0}]}",
        "storm: {jump_s: 0, forming_s: 0,"
            + " eyes: [{wait_s: 0, shrink_s: 0, diameter_share: 0, damage_per_s: 100}]}",
        "storm: {eyes: [{wait_s: 60, shrink_s: 60, diameter_share: 0.9}]}",
        "storm: {eyes: [{wait_s: 60, shrink_s: 60, diameter_share: 0.9, damage_per_s: 0}]}",
        "storm: {eyes: [{wait_s: 60, shrink_s: 60, diameter_share: 0, damage_per_s: 0}]}",
        "fights: {max_range_m: 1, notice_halving_m: 1}",
        "fights: {max_range_m: 20, notice_factor: 50}",
        "fights: {max_range_m: 100000, notice_halving_m: 100000, notice_factor: 1000}",
        "fights: {notice_factor: 0, heal_per_s: 100}",
        "fights: {notice_factor: 1000, parting_share: 0.99, heal_per_s: 0}",
        "fights: {notice_factor: 20, parting_share: 0, revive_s: 1}",
        "fights: {notice_factor: 20, revive_s: 3600}",
        "{behaviour: legs, movement: {speed_m_per_s: 0}, fights: {notice_factor: 0},"
            + " storm: {eyes: [{wait_s: 0, shrink_s: 9, diameter_share: 1, damage_per_s: 0}]}}",
        "{behaviour: legs, movement: {speed_m_per_s: 1000}}"
      })
  void anAwkwardScenarioEndsLawfully(String yaml) {
    playEveryWay(yaml, 11);
  }

  @ParameterizedTest
  @ValueSource(ints = {100, 5500})
  void aMatchOnATinyOrAWideMapEndsLawfully(int widthM, @TempDir Path folder) throws IOException {
    playEveryWay("map: '" + Scenarios.squareMap(folder, widthM) + "'", 18);
  }

  private static void playEveryWay(String yaml, int players) {
    for (String model : MODELS) {
      for (int teamSize = 1; teamSize <= 4; teamSize++) {
        ResolvedScenario fights =
            scenario(model, "fights", teamSize, yaml).with("players", Integer.toString(players));
        Laws.playChecked(fights, teamSize);
        if (!yaml.startsWith("fights")) {
          Laws.playChecked(fights.with("eliminations.rule", "closest-pair"), teamSize);
        }
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4})
  void aMatchTakesTwoTeamsAndOnePlayerIsATeam(int teamSize) {
    for (String model : MODELS) {
      for (String rule : RULES) {
        ResolvedScenario smallest = scenario(model, rule, teamSize, "players: " + (teamSize + 1));
        IntStream.range(0, 5).forEach(index -> Laws.playChecked(smallest, index));

        assertThatThrownBy(() -> smallest.with("players", Integer.toString(teamSize)))
            .isInstanceOf(BadInputException.class)
            .hasMessageContaining(teamSize == 1 ? "must be from 2" : "make one team");
      }
    }
  }
}
