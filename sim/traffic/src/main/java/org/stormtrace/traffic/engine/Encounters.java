package org.stormtrace.traffic.engine;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.stormtrace.world.Elimination;
import org.stormtrace.world.MatchRecord;

/**
 * Who is in an encounter, second by second: both players of every fight. In a match that records no
 * fights, it is killer and victim, for a time before an elimination that is not the storm's.
 */
public final class Encounters {
  private record Span(int fromS, int toS, int player, int opponent) {}

  private final List<Span> spans;
  private final int[] endS;
  private int next;
  private int second;

  /** {@code lengthS} counts only in a match that records no fights. */
  public Encounters(MatchRecord match, int lengthS) {
    this.spans = spans(match, lengthS).sorted(Comparator.comparingInt(Span::fromS)).toList();
    this.endS = new int[match.players()];
  }

  private static Stream<Span> spans(MatchRecord match, int lengthS) {
    if (!match.fights().isEmpty()) {
      return match.fights().stream()
          .map(fight -> new Span(fight.fromS(), fight.toS(), fight.player(), fight.opponent()));
    }
    return match.eliminations().stream()
        .filter(death -> death.cause() == Elimination.Cause.FIGHT)
        .map(
            death ->
                new Span(death.timeS() - lengthS, death.timeS(), death.killer(), death.victim()));
  }

  public void advanceTo(int laterSecond) {
    second = laterSecond;
    for (; next < spans.size() && spans.get(next).fromS() <= second; next++) {
      Span span = spans.get(next);
      // A short fight may begin and end within a long one.
      endS[span.player()] = Math.max(endS[span.player()], span.toS());
      endS[span.opponent()] = Math.max(endS[span.opponent()], span.toS());
    }
  }

  public boolean involve(int player) {
    return second < endS[player];
  }
}
