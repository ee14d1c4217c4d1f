package org.stormtrace.traffic.engine;

import java.util.Comparator;
import java.util.List;
import org.stormtrace.world.Elimination;
import org.stormtrace.world.Fight;
import org.stormtrace.world.MatchRecord;

/**
 * Who is in an encounter, second by second: both players of every fight. In a match that records no
 * fights, it is killer and victim, for a time before an elimination that is not the storm's.
 */
public final class Encounters {
  private final List<Fight> fights;
  private final int[] endS;
  private int next;
  private int second;

  /** {@code lengthS} counts only in a match that records no fights. */
  public Encounters(MatchRecord match, int lengthS) {
    this.fights =
        in(match, lengthS).stream().sorted(Comparator.comparingInt(Fight::fromS)).toList();
    this.endS = new int[match.players()];
  }

  /** All encounters of a match, by end time. */
  public static List<Fight> in(MatchRecord match, int lengthS) {
    if (!match.fights().isEmpty()) {
      return match.fights();
    }
    return match.eliminations().stream()
        .filter(death -> death.cause() == Elimination.Cause.FIGHT)
        .map(
            death ->
                new Fight(
                    Math.max(0, death.timeS() - lengthS),
                    death.timeS(),
                    death.killer(),
                    death.victim(),
                    Fight.Outcome.ELIMINATED))
        .filter(fight -> fight.fromS() < fight.toS())
        .toList();
  }

  public void advanceTo(int laterSecond) {
    second = laterSecond;
    for (; next < fights.size() && fights.get(next).fromS() <= second; next++) {
      Fight fight = fights.get(next);
      // A short fight may begin and end within a long one.
      endS[fight.player()] = Math.max(endS[fight.player()], fight.toS());
      endS[fight.opponent()] = Math.max(endS[fight.opponent()], fight.toS());
    }
  }

  public boolean involve(int player) {
    return second < endS[player];
  }
}
