package org.stormtrace.fit.play;

import java.util.List;
import org.stormtrace.mapdata.rounds.Round;

/** Which real rounds stand for a team size. */
public final class RoundChoice {
  private RoundChoice() {}

  /**
   * The finished rounds of that size. If no round is a finished solo one, as when no overview lists
   * them, all that are not known to be a team's count as solo. If no round says how it ended, as
   * none from {@code extract} does, all of that size count. So do those of whole matches.
   */
  public static List<Round> ofTeamSize(List<Round> rounds, int teamSize) {
    if (rounds.stream()
        .allMatch(round -> round.won() == Round.UNREAD || round.whole().isPresent())) {
      return rounds.stream().filter(round -> Math.max(1, round.groupSize()) == teamSize).toList();
    }
    List<Round> finished =
        rounds.stream()
            .filter(round -> round.groupSize() == teamSize && round.won() != Round.UNREAD)
            .toList();
    return finished.isEmpty() && teamSize == 1
        ? rounds.stream().filter(round -> round.groupSize() <= 1).toList()
        : finished;
  }
}
