package org.stormtrace.fit.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.stormtrace.mapdata.rounds.Round;
import org.stormtrace.mapdata.rounds.Rounds;
import org.stormtrace.mapdata.settings.HeatmapSettings;
import org.stormtrace.testkit.Outside;

/** The published rounds. The expected figures were computed from them with NumPy. */
class RealRoundsTest {
  private static List<Round> rounds = List.of();

  @BeforeAll
  static void read() {
    rounds = Rounds.find(List.of(Outside.shared("data/fortnite/rounds"))).stream().toList();
  }

  private static PlayTally tally(int teamSize) {
    PlayTally tally = new PlayTally(HeatmapSettings.DEFAULTS);
    RoundChoice.ofTeamSize(rounds, teamSize).forEach(tally::add);
    return tally;
  }

  @Test
  void soloKillersSlowDownAndWinnersHaveSevenKills() {
    PlayTally solo = tally(1);
    assertThat(solo.paceAroundKill())
        .containsExactly(new double[] {0.96, 0.94, 0.87, 0.68, 0.67, 0.75, 0.84}, within(0.005));
    assertThat(solo.kills()).isEqualTo(337);
    assertThat(solo.winners()).isEqualTo(21);
    assertThat(solo.winnersKills()).isCloseTo(7.1, within(0.05));
  }

  @Test
  void killersInSquadsSlowDownForLonger() {
    PlayTally squads = tally(4);
    assertThat(squads.paceAroundKill())
        .containsExactly(new double[] {0.91, 0.88, 0.79, 0.68, 0.61, 0.55, 0.72}, within(0.005));
    assertThat(squads.kills()).isEqualTo(100);
  }

  @Test
  void bothHalvesHaveSoloAndSquadRounds() {
    assertThat(RoundChoice.ofTeamSize(Half.A.of(rounds), 1)).hasSize(178);
    assertThat(RoundChoice.ofTeamSize(Half.B.of(rounds), 1)).hasSize(108);
    assertThat(RoundChoice.ofTeamSize(Half.A.of(rounds), 4)).hasSize(73);
    assertThat(RoundChoice.ofTeamSize(Half.B.of(rounds), 4)).hasSize(48);
  }
}
