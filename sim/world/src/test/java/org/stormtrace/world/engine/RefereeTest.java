package org.stormtrace.world.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.world.Battlefield;
import org.stormtrace.world.Elimination;
import org.stormtrace.world.EliminationRule;
import org.stormtrace.world.Fight;
import org.stormtrace.world.Knockdown;
import org.stormtrace.world.Made;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Mode;
import org.stormtrace.world.Spot;
import org.stormtrace.world.Standing;
import org.stormtrace.world.Track;
import org.stormtrace.world.Worlds;
import org.stormtrace.world.model.PaperWorld;

/** The contract of {@link Battlefield}, with the teams {0, 1}, {2, 3} and {4}. */
class RefereeTest {
  private static final Setup DUOS =
      new PaperWorld().setup(Worlds.rules("{players: 5, team_size: 2}"), Worlds.REAL);

  /** Semicolons part the seconds, from 1, and commas the calls within one. */
  private static MatchRecord play(Setup setup, String script) {
    List<String> seconds = List.of(script.split("; "));
    EliminationRule.Run judge =
        field -> {
          for (String call : seconds.get(field.second() - 1).split(", ", -1)) {
            make(call.split(" ", -1), field);
          }
        };
    return Made.with(setup, Made.rule(judge), setup.spectatorPolicy()).play(new Seeds(1));
  }

  private static void make(String[] call, Battlefield field) {
    int first = Integer.parseInt(call[1]);
    int last = Integer.parseInt(call[call.length - 1]);
    switch (call[0]) {
      case "eliminate" -> field.eliminate(first, last);
      case "storm" -> field.loseToStorm(first);
      case "fight" -> field.beginFight(first, last);
      case "part" -> field.part(first, last);
      case "knock" -> field.knockDown(first, last);
      case "revive" -> field.revive(first);
      default -> throw new AssertionError(call[0]);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "eliminate 0 1|player 0 is in the team of player 1",
        "fight 2 3|player 2 is in the team of player 3",
        "knock 1 0|player 1 is in the team of player 0",
        "fight 0 5|there is no player 5",
        "storm -1|there is no player -1",
        "storm 0; storm 0|player 0 is already eliminated",
        "storm 0; fight 2 0|player 0 is already eliminated",
        "storm 0; knock 2 0|player 0 is already eliminated",
        "storm 0, storm 1, storm 4, storm 2|player 2 has won",
        "fight 0 2; fight 2 0|player 2 is fighting that player already",
        "fight 0 2; part 0 3|player 0 is not fighting player 3",
        "knock 0 2; fight 4 0|player 0 is knocked down",
        "knock 0 2; knock 0 4|player 0 is knocked down",
        "knock 0 2; knock 1 2|player 1 has no mate standing",
        "knock 4 0|player 4 has no mate standing",
        "revive 3|player 3 is not knocked down",
        "knock 0 2; eliminate 1 2, revive 0|player 0 is already eliminated"
      })
  void theImpossibleIsRefusedWithItsCause(String script, String message) {
    assertThatThrownBy(() -> play(DUOS, script))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessage(message);
  }

  @ParameterizedTest
  @ValueSource(strings = {"eliminate 0 2", "fight 0 2", "knock 0 2"})
  void nobodyFightsInTheAir(String script) {
    assertThatThrownBy(() -> play(inTheAir(), script)).hasMessage("player 0 has not landed");
  }

  @Test
  void theStormTakesPlayersInTheAirToo() {
    assertThat(play(inTheAir(), "storm 0, storm 1, storm 2, storm 3").winner()).isEqualTo(4);
  }

  @Test
  void aKnockDownEndsAllOfAPlayersFights() {
    MatchRecord match =
        play(
            DUOS,
            "fight 0 2, fight 4 0; knock 0 2; revive 0, fight 3 1, part 1 3, fight 3 4;"
                + " part 4 3; eliminate 4 0, eliminate 2 0, eliminate 3 1");

    assertThat(match.fights())
        .containsExactly(
            new Fight(1, 2, 2, 0, Fight.Outcome.KNOCKED),
            new Fight(1, 2, 4, 0, Fight.Outcome.PARTED),
            new Fight(3, 4, 3, 4, Fight.Outcome.PARTED));
    assertThat(match.knockdowns())
        .containsExactly(new Knockdown(2, 0, 2, 3, Knockdown.Outcome.REVIVED));
  }

  @Test
  void theKnockedGoWithTheirLastStandingMateOrWinWithIt() {
    MatchRecord match = play(DUOS, "knock 0 4, knock 2 4; fight 3 1; eliminate 1 3; eliminate 4 3");

    assertThat(match.eliminations())
        .extracting(Elimination::timeS, Elimination::victim, Elimination::killer)
        .containsExactly(tuple(3, 1, 3), tuple(3, 0, 3), tuple(4, 4, 3));
    assertThat(match.fights()).containsExactly(new Fight(2, 3, 3, 1, Fight.Outcome.ELIMINATED));
    assertThat(match.knockdowns())
        .containsExactly(
            new Knockdown(1, 0, 4, 3, Knockdown.Outcome.ELIMINATED),
            new Knockdown(1, 2, 4, 4, Knockdown.Outcome.REVIVED));
    assertThat(match.standings()).extracting(Standing::place).containsExactly(3, 3, 1, 1, 2);
  }

  @Test
  void theStormsVictimGoesToItsLastFoeOrTheNearestOpponentAndIsNobodysKill() {
    MatchRecord match = play(DUOS, "fight 0 2, fight 1 3; part 0 2; storm 0, storm 1, storm 4");

    Track alone = match.tracks().get(4);
    int nearest =
        Worlds.distanceM(alone, 3, match.tracks().get(2), 3)
                < Worlds.distanceM(alone, 3, match.tracks().get(3), 3)
            ? 2
            : 3;
    assertThat(match.eliminations()).extracting(Elimination::killer).containsExactly(2, 3, nearest);
    assertThat(match.fights()).allMatch(fight -> fight.outcome() == Fight.Outcome.PARTED);
    assertThat(match.standings()).allMatch(standing -> standing.kills() == 0);
  }

  private static Setup inTheAir() {
    return new Setup(
        DUOS.map(),
        DUOS.players(),
        DUOS.teamSize(),
        DUOS.storm(),
        seeds -> random -> new Fall(Spot.near(1250, 1250)),
        DUOS.behaviour(),
        DUOS.speedLimitMPerS(),
        DUOS.eliminationRule(),
        DUOS.spectatorPolicy());
  }

  private record Fall(Spot landing) implements Descent {
    @Override
    public int landS() {
      return 10;
    }

    @Override
    public Spot at(int second) {
      return landing;
    }

    @Override
    public Mode mode(int second) {
      return second < landS() ? Mode.AIR : Mode.GROUND;
    }

    @Override
    public Descent toward(Spot other) {
      return new Fall(other);
    }
  }
}
