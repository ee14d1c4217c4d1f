package org.stormtrace.world.tactics;

import org.stormtrace.base.random.Seeds;
import org.stormtrace.world.Behaviour;
import org.stormtrace.world.Eye;
import org.stormtrace.world.Spot;
import org.stormtrace.world.Surroundings;
import org.stormtrace.world.terrain.Spots;

/** Makes a walk at one speed heed foes, mates and a storm that hurts, in straight lines. */
public final class TacticalWalk implements Behaviour.Run {
  private final Behaviour.Run walk;
  private final Tactics tactics;
  private final StormSense storm;

  public TacticalWalk(Behaviour.Run walk, Temper temper, double speedMPerS, Seeds seeds) {
    this.walk = walk;
    this.tactics = new Tactics(temper, seeds);
    this.storm = new StormSense(speedMPerS, seeds);
  }

  @Override
  public Spot next(Surroundings now) {
    Intent intent = tactics.next(now);
    Eye eye = now.nextEye().orElse(null);
    if (eye != null && eye.damagePerS() > 0 && storm.mustRun(now)) {
      return toward(Spot.near(eye.xM(), eye.yM()), now);
    }
    if (intent instanceof Intent.Reach reach) {
      return toward(reach.goal(), now);
    }
    return intent == Intent.Local.ROAM ? walk.next(now) : now.here();
  }

  /** Where the sea is in the way, the walk finds a way along the shore. */
  private Spot toward(Spot goal, Surroundings now) {
    Spot step = Spots.toward(now.here(), goal, now.speedLimitMPerS());
    return now.terrain().isLand(step.xM(), step.yM()) ? step : walk.next(now);
  }
}
