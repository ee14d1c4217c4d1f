package org.stormtrace.runner.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.HashSet;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.stormtrace.runner.scenario.ResolvedScenario;
import org.stormtrace.world.Elimination;
import org.stormtrace.world.Fight;
import org.stormtrace.world.Knockdown;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Mode;
import org.stormtrace.world.Spectating;
import org.stormtrace.world.Track;
import org.stormtrace.world.fights.FightSettings;

/** What holds in every match, worked out from its record alone. */
record Laws(MatchRecord match, FightSettings fights) {
  /** A tenth of a walk, and a millimetre's rounding. */
  private static final double CRAWL_M_PER_S = 0.56;

  /** Plays a match, and checks it by the laws of its elimination rule. */
  static MatchRecord playChecked(ResolvedScenario scenario, int index) {
    MatchRecord match = scenario.simulate(index).record();
    Laws laws = new Laws(match, scenario.settings().fights());
    try {
      laws.opponentsEliminateUntilOneTeamIsLeft();
      laws.spectatorsWatchTheLivingAndMatesFirst();
      if (scenario.settings().eliminations().rule().orElseThrow().equals("fights")) {
        laws.fightsAreBetweenOpponentsInRange();
        laws.theKnockedLieStillWhileAMateStands();
        new StormHealth(match, laws.fights.healPerS()).check();
      } else {
        laws.theClosestOpponentsMeet();
      }
    } catch (AssertionError e) {
      throw new AssertionError("match " + index + ": " + e.getMessage(), e);
    }
    return match;
  }

  private void opponentsEliminateUntilOneTeamIsLeft() {
    Set<Integer> living = players(player -> true).boxed().collect(Collectors.toSet());
    for (Elimination death : match.eliminations()) {
      assertThat(living).as("%s", death).contains(death.victim(), death.killer());
      assertThat(areMates(death.victim(), death.killer())).as("%s", death).isFalse();
      living.remove(death.victim());
      assertThat(death.alive()).isEqualTo(living.size());
      assertThat(track(death.victim()).lastSecond()).isEqualTo(death.timeS());
    }
    assertThat(living)
        .contains(match.winner())
        .allMatch(player -> areMates(player, match.winner()))
        .allMatch(player -> track(player).lastSecond() == match.durationS());
    assertThat(IntStream.of(match.aliveBySecond()).min().orElseThrow()).isEqualTo(living.size());
    assertThat(match.standings())
        .allMatch(each -> (each.place() == 1) == areMates(each.player(), match.winner()));
  }

  private void spectatorsWatchTheLivingAndMatesFirst() {
    for (Spectating view : match.spectating()) {
      int matesLastS =
          players(other -> areMates(other, view.player()))
              .map(mate -> track(mate).lastSecond())
              .max()
              .orElseThrow();
      assertThat(view.fromS())
          .as("%s", view)
          .isBetween(track(view.player()).lastSecond(), view.toS() - 1);
      assertThat(view.toS()).as("%s", view).isLessThanOrEqualTo(track(view.watched()).lastSecond());
      assertThat(areMates(view.player(), view.watched()))
          .as("%s", view)
          .isEqualTo(view.fromS() < matesLastS);
    }
  }

  private void fightsAreBetweenOpponentsInRange() {
    for (Elimination death : match.eliminations()) {
      if (death.cause() == Elimination.Cause.FIGHT) {
        assertInRange(death, death.victim(), death.killer(), death.timeS());
      }
    }
    match.knockdowns().forEach(down -> assertInRange(down, down.player(), down.by(), down.timeS()));
    for (Fight fight : match.fights()) {
      assertThat(fight.toS()).isGreaterThan(fight.fromS());
      for (int second = fight.fromS(); second < fight.toS(); second++) {
        assertInRange(fight, fight.player(), fight.opponent(), second);
        assertThat(stands(fight.player(), second) && stands(fight.opponent(), second))
            .as("both stand in %s", fight)
            .isTrue();
      }
    }
  }

  private void assertInRange(Record event, int one, int other, int second) {
    assertThat(areMates(one, other)).as("mates in %s", event).isFalse();
    assertThat(hasLanded(one, second) && hasLanded(other, second)).as("%s", event).isTrue();
    assertThat(distanceM(one, second, other, second))
        .as("%s", event)
        .isLessThanOrEqualTo(fights.maxRangeM() + 1e-9);
  }

  private void theKnockedLieStillWhileAMateStands() {
    for (Knockdown down : match.knockdowns()) {
      int player = down.player();
      for (int second = down.timeS(); second < down.untilS(); second++) {
        int now = second;
        assertThat(distanceM(player, now, player, now + 1))
            .as("%s", down)
            .isLessThan(CRAWL_M_PER_S);
        assertThat(players(mate -> areMates(mate, player) && stands(mate, now)).count())
            .as("mates standing in %s", down)
            .isPositive();
      }
      if (down.outcome() == Knockdown.Outcome.ELIMINATED) {
        assertThat(track(player).lastSecond()).as("%s", down).isEqualTo(down.untilS());
      } else if (down.untilS() < match.durationS()) {
        assertThat(down.untilS() - down.timeS())
            .as("%s", down)
            .isGreaterThanOrEqualTo(fights.reviveS());
      }
    }
  }

  private void theClosestOpponentsMeet() {
    assertThat(match.fights()).isEmpty();
    assertThat(match.knockdowns()).isEmpty();
    assertThat(match.eyes()).allMatch(eye -> eye.damagePerS() == 0);
    Set<Integer> out = new HashSet<>();
    for (Elimination death : match.eliminations()) {
      int second = death.timeS();
      int[] landed =
          players(player -> !out.contains(player) && hasLanded(player, second)).toArray();
      double closestM = Double.POSITIVE_INFINITY;
      for (int one : landed) {
        for (int other : landed) {
          if (!areMates(one, other)) {
            closestM = Math.min(closestM, distanceM(one, second, other, second));
          }
        }
      }
      assertThat(landed).contains(death.victim(), death.killer());
      assertThat(distanceM(death.victim(), second, death.killer(), second))
          .as("%s", death)
          .isCloseTo(closestM, within(1e-9));
      out.add(death.victim());
    }
  }

  /** Once that second has been judged. */
  private boolean stands(int player, int second) {
    return second < track(player).lastSecond()
        && match.knockdowns().stream()
            .noneMatch(
                down ->
                    down.player() == player && down.timeS() <= second && second < down.untilS());
  }

  private boolean hasLanded(int player, int second) {
    return track(player).mode(second) == Mode.GROUND;
  }

  private boolean areMates(int one, int other) {
    return one / match.teamSize() == other / match.teamSize();
  }

  private IntStream players(IntPredicate chosen) {
    return IntStream.range(0, match.players()).filter(chosen);
  }

  private Track track(int player) {
    return match.tracks().get(player);
  }

  private double distanceM(int one, int oneS, int other, int otherS) {
    return Math.hypot(
        track(one).xM(oneS) - track(other).xM(otherS),
        track(one).yM(oneS) - track(other).yM(otherS));
  }
}
