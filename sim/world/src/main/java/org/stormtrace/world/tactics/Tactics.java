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
 * with the lowest number. A loner neither supports nor follows its teammates. Otherwise it roams.
 * The constants are our assumptions.
 */
public final class Tactics {

  /** A fighter who wants to be closer than this would lose its place by moving about. */
  private static final double POINT_BLANK_M = 5;

  private static final double BESIDE_M = 3;
  private static final double BACKING_M = 40;

  /** A follower sets off once its leader is between one and three times this far away. */
  private static final double LEASH_M = 22;

  private final Temper temper;
  private final UniformRandomProvider random;
  private final UniformRandomProvider distances;
  private final boolean isLoner;
  private boolean fighting;
  private boolean closingIn;
  private double approachM;
  private int kills;
  private double restUntilS;
  private boolean catchingUp;
  private double leashM = LEASH_M;

  public Tactics(Temper temper, Seeds seeds) {
    this.temper = temper;
    this.distances = seeds.child("approach").random();
    this.isLoner = distances.nextDouble() < temper.lonerShare();
    this.random = seeds.child("tactics").random();
  }

  public Intent next(Surroundings now) {
    Contestant self = now.self();
    remember(self, now.second());
    if (self.isKnocked()) {
      return Intent.Local.KEEP_STILL;
    }
    if (fighting) {
      Intent intent = closingIn ? within(approachM, now.foes().get(0), now) : Intent.Local.STAY;
      return closingIn && approachM < POINT_BLANK_M && intent == Intent.Local.STAY
          ? Intent.Local.KEEP_STILL
          : intent;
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
      if (!isLoner && !mate.foes().isEmpty()) {
        return within(BACKING_M, mate, now);
      }
    }
    return isLoner || mates.isEmpty() || mates.get(0).number() > self.number()
        ? Intent.Local.ROAM
        : follow(mates.get(0), now);
  }

  private void remember(Contestant self, int second) {
    if (!fighting && !self.foes().isEmpty()) {
      closingIn = random.nextDouble() < temper.approach().share();
      approachM = temper.approach().drawDistanceM(distances);
    }
    fighting = !self.foes().isEmpty();
    if (self.kills() > kills) {
      kills = self.kills();
      closingIn = false;
      restUntilS = second - temper.restS() * StrictMath.log(1 - random.nextDouble());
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
