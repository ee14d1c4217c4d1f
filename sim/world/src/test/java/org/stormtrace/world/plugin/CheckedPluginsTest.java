package org.stormtrace.world.plugin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.base.Plugin;
import org.stormtrace.base.plugin.PluginException;
import org.stormtrace.base.plugin.PluginStamp;
import org.stormtrace.base.plugin.Provided;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.world.Behaviour;
import org.stormtrace.world.Contestant;
import org.stormtrace.world.Elimination;
import org.stormtrace.world.EliminationRule;
import org.stormtrace.world.Made;
import org.stormtrace.world.Spectating;
import org.stormtrace.world.Spot;
import org.stormtrace.world.Track;
import org.stormtrace.world.Worlds;
import org.stormtrace.world.engine.Setup;
import org.stormtrace.world.model.PaperWorld;

class CheckedPluginsTest {
  private static final Setup THREE = new PaperWorld().setup(Worlds.paper(3), Worlds.REAL);

  /** Player 0 eliminates player 1 at second 10, and player 2 at second 20. */
  private static final EliminationRule.Run BY_THE_CLOCK =
      field -> {
        if (field.second() % 10 == 0) {
          field.eliminate(field.second() / 10, 0);
        }
      };

  private static <T extends Plugin> Provided<T> provided(String kind, T plugin) {
    return new Provided<>(plugin, new PluginStamp(kind, plugin.name(), ""), "my.jar");
  }

  private static Setup with(Behaviour.Run walk) {
    return Made.with(THREE, new CheckedBehaviour(provided("behaviour", Made.behaviour(walk))), 5);
  }

  private static Setup ruledBy(EliminationRule.Run judge) {
    return Made.with(
        THREE, new CheckedRule(provided("rule", Made.rule(judge)), 100), THREE.spectatorPolicy());
  }

  private static Setup watching(Spectating... intervals) {
    return Made.with(
        THREE,
        Made.rule(BY_THE_CLOCK),
        new CheckedPolicy(provided("policy", Made.policy(battle -> Arrays.asList(intervals)))));
  }

  private static void assertFails(Setup setup, String... parts) {
    assertThatThrownBy(() -> setup.play(new Seeds(1)))
        .isInstanceOf(PluginException.class)
        .message()
        .startsWith("my.jar: the ")
        .contains("'mine' failed")
        .contains(parts)
        .hasLineCount(1);
  }

  @Test
  void aBehaviourIsNamedWithThePlayerAndTheSecond() {
    assertFails(
        with(now -> now.second() == 7 && now.player() == 2 ? null : now.here()),
        "the behaviour 'mine' failed for player 2 at second 7: it returned null");
    assertFails(with(now -> Spot.near(Double.NaN, 0)), "(NaN, 0.0) m is no place");
    assertFails(with(now -> now.opponentsWithin(-1).get(0).spot()), "within -1.0 m");
    assertFails(
        with(
            now -> {
              throw new Error("two\nlines");
            }),
        "it threw java.lang.Error: two lines");
  }

  @Test
  void aRuleDecidesTheEliminations() {
    List<Elimination> ends = ruledBy(BY_THE_CLOCK).play(new Seeds(1)).eliminations();

    assertThat(
            ends.stream().map(end -> List.of(end.timeS(), end.victim(), end.killer(), end.alive())))
        .containsExactly(List.of(10, 1, 0, 2), List.of(20, 2, 0, 1));
  }

  @Test
  void aContestantThatIsKeptStaysWhereItWasSeen() {
    List<Contestant> kept = new ArrayList<>();
    Track track =
        ruledBy(
                field -> {
                  kept.add(field.living().get(0));
                  BY_THE_CLOCK.judge(field);
                })
            .play(new Seeds(1))
            .tracks()
            .get(0);

    assertThat(track.xMm(1)).isNotEqualTo(track.xMm(20));
    assertThat(kept.get(0).spot()).isEqualTo(new Spot(track.xMm(1), track.yMm(1)));
  }

  @ParameterizedTest
  @CsvSource({
    "1, 1, second 1, player 1 cannot eliminate itself",
    "3, 0, second 1, there is no player 3",
    "0, -1, second 1, there is no player -1",
    "1, 0, second 2, player 1 is already eliminated"
  })
  void aRuleCannotDoTheImpossible(int victim, int killer, String when, String fault) {
    assertFails(ruledBy(field -> field.eliminate(victim, killer)), when, fault);
  }

  @Test
  void aRuleThatNeverEndsTheMatchIsStopped() {
    assertFails(ruledBy(field -> {}), "at second 3700: 3 players still live");
  }

  @Test
  void aPolicysIntervalsArePutInOrder() {
    Spectating first = new Spectating(1, 2, 10, 15);
    Spectating second = new Spectating(1, 0, 15, 18);

    assertThat(watching(second, first).play(new Seeds(1)).spectating())
        .containsExactly(first, second);
  }

  @ParameterizedTest
  @CsvSource({
    "3 0 10 20, a spectator who is no player",
    "1 -1 10 20, someone who is no player",
    "1 0 10 10, is empty",
    "1 0 9 20, must begin at second 10",
    "1 0 11 20, must begin at second 10",
    "1 0 10 15 1 2 14 20, must begin at second 15",
    "1 0 10 15 1 2 16 20, must begin at second 15",
    "1 1 10 20, whose last second is 10",
    "1 0 10 21, whose last second is 20"
  })
  void aPolicyCannotGiveTheImpossible(String numbers, String fault) {
    int[] n = Stream.of(numbers.split(" ")).mapToInt(Integer::parseInt).toArray();
    Spectating[] intervals = new Spectating[n.length / 4];
    Arrays.setAll(
        intervals, i -> new Spectating(n[4 * i], n[4 * i + 1], n[4 * i + 2], n[4 * i + 3]));

    assertFails(watching(intervals), fault);
  }

  @Test
  void aPolicyCannotGiveNull() {
    assertFails(watching((Spectating) null), "its list holds null");
  }
}
