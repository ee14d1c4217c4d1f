package org.stormtrace.world.tactics;

import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.world.Contestant;
import org.stormtrace.world.Mode;
import org.stormtrace.world.Surroundings;

/**
 * One player's reaction to opponents and teammates. In order of priority, it fights, revives a
 * teammate, rests after a kill, supports a teammate who fights, and follows the living teammate
 * with the lowest number. Otherwise it roams. The constants are our assumptions.
 */
public final class Tactics {
  private static final double CLOSE_IN_SHARE = 0.25;
  private static final double CLOSE_QUARTERS_M = 25;
  private static final double BESIDE_M = 3;
  private static final double BACKING_M = 40;

  /** A follower sets off once its leader is between one and three times this far away. */
  private static final double LEASH_M = 22;

  private final double restS;
  private final UniformRandomProvider random;
  private boolean fighting;
  private boolean closingIn;
  private int kills;
  private double restUntilS;
  private boolean catchingUp;
  private double leashM = LEASH_M;

  /** {@code restS} is the mean time for which a killer stays to heal and loot. */
  public Tactics(double restS, Seeds seeds) {
    this.restS = restS;
    this.random = seeds.child("tactics").random();
  }

  public Intent next(Surroundings now) {
    Contestant self = now.self();
    remember(self, now.second());
    if (self.isKnocked()) {
      return Intent.Local.KEEP_STILL;
    }
    if (fighting) {
      return closingIn ? within(CLOSE_QUARTERS_M, now.foes().get(0), now) : Intent.Local.STAY;
    }
    List<Contestant> mates = now.mates();
    for (Contestant mate : mates) {
      if (mate.isKnocked()) {
        return now.here().distanceM(mate.spot()) > BESIDE_M
            ? new Intent.Reach(mate.spot())
            : Intent.Local.KEEP_STILL;
      }
    }
    if (now.second() < restUntilS) {
      return Intent.Local.STAY;
    }
    for (Contestant mate : mates) {
      if (!mate.foes().isEmpty()) {
        return within(BACKING_M, mate, now);
      }
    }
    return mates.isEmpty() || mates.get(0).number() > self.number()
        ? Intent.Local.ROAM
        : follow(mates.get(0), now);
  }

  private void remember(Contestant self, int second) {
    if (!fighting && !self.foes().isEmpty()) {
      closingIn = random.nextDouble() < CLOSE_IN_SHARE;
    }
    fighting = !self.foes().isEmpty();
    if (self.kills() > kills) {
      kills = self.kills();
      closingIn = false;
      restUntilS = second - restS * StrictMath.log(1 - random.nextDouble());
    }
  }

  private Intent follow(Contestant leader, Surroundings now) {
    double distanceM = now.here().distanceM(leader.spot());
    if (catchingUp && distanceM <= leashM / 2) {
      leashM = LEASH_M * (1 + 2 * random.nextDouble());
      catchingUp = false;
    }
    catchingUp = leader.mode() == Mode.GROUND && (catchingUp || distanceM > leashM);
    return catchingUp ? new Intent.Reach(leader.spot()) : Intent.Local.ROAM;
  }

  private static Intent within(double distanceM, Contestant other, Surroundings now) {
    return now.here().distanceM(other.spot()) > distanceM
        ? new Intent.Reach(other.spot())
        : Intent.Local.STAY;
  }
}
