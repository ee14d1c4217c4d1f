package org.stormtrace.traffic.engine;

import java.util.List;
import org.stormtrace.world.Elimination;
import org.stormtrace.world.MatchRecord;

/**
 * Who is in an encounter, second by second: killer and victim, for a time before an elimination.
 */
public final class Encounters {
  private final List<Elimination> eliminations;
  private final int lengthS;
  private final int[] endS;
  private int next;
  private int second;

  public Encounters(MatchRecord match, int lengthS) {
    this.eliminations = match.eliminations();
    this.lengthS = lengthS;
    this.endS = new int[match.players()];
  }

  public void advanceTo(int laterSecond) {
    second = laterSecond;
    for (;
        next < eliminations.size() && eliminations.get(next).timeS() - lengthS <= second;
        next++) {
      Elimination coming = eliminations.get(next);
      endS[coming.killer()] = coming.timeS();
      endS[coming.victim()] = coming.timeS();
    }
  }

  public boolean involve(int player) {
    return second < endS[player];
  }
}
