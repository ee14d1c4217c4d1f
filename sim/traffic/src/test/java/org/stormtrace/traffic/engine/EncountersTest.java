package org.stormtrace.traffic.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.stormtrace.traffic.Battles;
import org.stormtrace.world.Elimination;
import org.stormtrace.world.Elimination.Cause;
import org.stormtrace.world.Fight;
import org.stormtrace.world.Fight.Outcome;
import org.stormtrace.world.MatchRecord;

class EncountersTest {
  /** Two duos. The storm takes player 2 at 20 s, and player 0 beats player 3 at 40 s. */
  private static MatchRecord duos(Fight... fights) {
    return new MatchRecord(
        2500,
        List.of(),
        IntStream.of(40, 40, 20, 40).mapToObj(Battles::standing).toList(),
        List.of(
            new Elimination(20, 2, 1, 0, 0, 3, Cause.STORM),
            new Elimination(40, 3, 0, 0, 0, 2, Elimination.Cause.FIGHT)),
        List.of(),
        2,
        List.of(fights),
        List.of());
  }

  private static List<Integer> secondsOf(int player, MatchRecord match) {
    Encounters encounters = new Encounters(match, 5);
    List<Integer> seconds = new ArrayList<>();
    for (int second = 0; second < match.durationS(); second++) {
      encounters.advanceTo(second);
      if (encounters.involve(player)) {
        seconds.add(second);
      }
    }
    return seconds;
  }

  @Test
  void bothPlayersOfEveryFightAreInOneHoweverItEnds() {
    MatchRecord match =
        duos(
            new Fight(4, 5, 0, 2, Outcome.PARTED),
            new Fight(2, 8, 3, 0, Outcome.PARTED),
            new Fight(10, 12, 2, 1, Outcome.KNOCKED),
            new Fight(38, 40, 0, 3, Outcome.ELIMINATED));

    assertThat(secondsOf(0, match)).containsExactly(2, 3, 4, 5, 6, 7, 38, 39);
    assertThat(secondsOf(1, match)).containsExactly(10, 11);
    assertThat(secondsOf(2, match)).containsExactly(4, 10, 11);
    assertThat(secondsOf(3, match)).isEqualTo(secondsOf(0, match));
  }

  @Test
  void withoutFightsOneComesBeforeEachEliminationButTheStorms() {
    assertThat(secondsOf(0, duos())).containsExactly(35, 36, 37, 38, 39);
    assertThat(secondsOf(3, duos())).containsExactly(35, 36, 37, 38, 39);
    assertThat(secondsOf(1, duos())).isEmpty();
    assertThat(secondsOf(2, duos())).isEmpty();
  }
}
