package org.stormtrace.runner.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.stormtrace.world.Circle;
import org.stormtrace.world.Elimination;
import org.stormtrace.world.Eye;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Track;

/** Works players' health out again, from their tracks and the storm's table. */
record StormHealth(MatchRecord match, double healPerS) {
  /** Nobody outlives the damage, and the storm takes nobody who has health left. */
  void check() {
    for (int player = 0; player < match.players(); player++) {
      assertThat(spentS(player))
          .as("the second in which player %s has no health left", player)
          .isGreaterThanOrEqualTo(match.tracks().get(player).lastSecond());
    }
    // The table does not tell of the damage that ends a match long after the storm has closed.
    int closedS = match.eyes().get(match.eyes().size() - 1).shrinkEndS();
    assertThat(match.eliminations())
        .filteredOn(death -> death.cause() == Elimination.Cause.STORM && death.timeS() <= closedS)
        .allMatch(death -> spentS(death.victim()) == death.timeS() || goesWithItsTeam(death));
  }

  private boolean goesWithItsTeam(Elimination death) {
    return match.knockdowns().stream()
            .anyMatch(down -> down.player() == death.victim() && down.untilS() == death.timeS())
        && IntStream.range(0, match.players())
            .filter(mate -> match.team(mate) == match.team(death.victim()))
            .anyMatch(mate -> spentS(mate) == death.timeS());
  }

  private int spentS(int player) {
    Track track = match.tracks().get(player);
    double health = 100;
    int announced = 0;
    for (int second = 1; second <= track.lastSecond(); second++) {
      while (announced < match.eyes().size()
          && match.eyes().get(announced).announcedS() <= second) {
        announced++;
      }
      if (announced > 0) {
        Eye eye = match.eyes().get(announced - 1);
        health =
            isSheltered(track, eye, second)
                ? Math.min(100, health + healPerS)
                : health - eye.damagePerS();
      }
      if (health <= 0) {
        return second;
      }
    }
    return Integer.MAX_VALUE;
  }

  private boolean isSheltered(Track track, Eye eye, int second) {
    Circle from = match.shrinksFrom(eye);
    double left =
        second >= eye.shrinkEndS()
            ? 0
            : Math.min(
                1, (double) (eye.shrinkEndS() - second) / (eye.shrinkEndS() - eye.shrinkStartS()));
    return Math.hypot(
            track.xM(second) - eye.xM() - left * (from.xM() - eye.xM()),
            track.yM(second) - eye.yM() - left * (from.yM() - eye.yM()))
        < eye.radiusM() + left * (from.radiusM() - eye.radiusM());
  }
}
