package org.example.stormtrace;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.stormtrace.runner.Scenario;
import org.stormtrace.world.Eye;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Track;

class CamperTest {
  private static final Scenario CAMPERS = Scenario.defaults().withBehaviour(new Camper());

  private static List<Track> living(MatchRecord match, int second) {
    return match.tracks().stream().filter(track -> track.lastSecond() >= second).toList();
  }

  private static long withOpponentWithin(double metres, MatchRecord match, int second) {
    List<Track> living = living(match, second);
    return living.stream()
        .filter(
            own ->
                living.stream()
                    .anyMatch(other -> !other.equals(own) && apartM(own, other, second) < metres))
        .count();
  }

  private static double apartM(Track one, Track other, int second) {
    return Math.hypot(one.xM(second) - other.xM(second), one.yM(second) - other.yM(second));
  }

  @Test
  void campersSpreadOutWhileThereIsRoom() {
    MatchRecord match = CAMPERS.simulate(0).record();

    assertTrue(withOpponentWithin(100, match, 0) > 30);
    assertTrue(withOpponentWithin(100, match, 80) < 5);
  }

  @Test
  void campersWhoSeeNobodyStayWhereTheyLanded() {
    MatchRecord match = CAMPERS.with("plugins.camper.sight_m", "0").simulate(0).record();
    int beforeFirstEye = 80;
    for (Track track : living(match, beforeFirstEye)) {
      assertEquals(track.xM(0), track.xM(beforeFirstEye));
      assertEquals(track.yM(0), track.yM(beforeFirstEye));
    }
  }

  @Test
  void campersReachTheFirstEyeInTime() {
    MatchRecord match = CAMPERS.simulate(0).record();
    Eye eye = match.eyes().get(0);
    int second = eye.shrinkEndS() - 1;

    for (Track track : living(match, second)) {
      assertTrue(eye.distanceM(track.xM(second), track.yM(second)) < eye.radiusM() + 0.01);
    }
  }

  @Test
  void aSeedGivesTheSameMatchTwice() {
    assertEquals(CAMPERS.simulate(1).record(), CAMPERS.simulate(1).record());
  }
}
