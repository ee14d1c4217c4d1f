package org.stormtrace.bundle;

import java.util.List;
import java.util.stream.IntStream;
import org.stormtrace.traffic.paper.TrafficSettings;
import org.stormtrace.world.Elimination;
import org.stormtrace.world.Eye;
import org.stormtrace.world.Fight;
import org.stormtrace.world.Knockdown;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Mode;
import org.stormtrace.world.Spectating;
import org.stormtrace.world.Track;

/**
 * A match of 20 seconds, written out by hand, of the teams {0, 1}, {2, 3} and {4}. The storm takes
 * 4. Player 1 is knocked down and revived; 2 is knocked down and eliminated; 0 and 1 both win.
 */
public final class DuoMatch {
  private static final int[] LAST_SECONDS = {20, 20, 14, 20, 5};

  private DuoMatch() {}

  public static SampleMatch sample() {
    return new SampleMatch(1, 0, record(), TrafficSettings.PAPER, List.of());
  }

  private static MatchRecord record() {
    return new MatchRecord(
        2500,
        List.of(
            new Eye(1, 1, 2, 4, 100.5, 200, 150, 1.0 / 3), new Eye(2, 4, 30, 40, 90, 180, 0, 10)),
        IntStream.range(0, LAST_SECONDS.length).mapToObj(DuoMatch::track).toList(),
        List.of(
            new Elimination(5, 4, 3, 40, 5, 4, Elimination.Cause.STORM),
            new Elimination(14, 2, 0, 20, 14, 3, Elimination.Cause.FIGHT),
            new Elimination(20, 3, 1, 30, 20, 2, Elimination.Cause.FIGHT)),
        List.of(new Spectating(2, 3, 14, 20), new Spectating(4, 3, 5, 9)),
        2,
        List.of(
            new Fight(2, 4, 3, 4, Fight.Outcome.PARTED),
            new Fight(3, 6, 2, 1, Fight.Outcome.KNOCKED),
            new Fight(8, 12, 0, 2, Fight.Outcome.KNOCKED),
            new Fight(16, 20, 1, 3, Fight.Outcome.ELIMINATED)),
        List.of(
            new Knockdown(6, 1, 2, 11, Knockdown.Outcome.REVIVED),
            new Knockdown(12, 2, 0, 14, Knockdown.Outcome.ELIMINATED)));
  }

  /** Each walks south at 1 m/s, 10 m east of the one before. */
  private static Track track(int player) {
    Track.Builder track = new Track.Builder();
    for (int second = 0; second <= LAST_SECONDS[player]; second++) {
      track.add(10_000 * player, 1000 * second, Mode.GROUND);
    }
    return track.build();
  }
}
