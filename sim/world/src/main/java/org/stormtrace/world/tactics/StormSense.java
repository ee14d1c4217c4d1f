package org.stormtrace.world.tactics;

import org.apache.commons.rng.UniformRandomProvider;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.world.Circle;
import org.stormtrace.world.Eye;
import org.stormtrace.world.Surroundings;

/** Tells one player when to drop everything and run for the eye, and misjudges it now and then. */
public final class StormSense {
  /** Sway, slow seconds and shores make a run take longer than the straight line at full pace. */
  private static final double MARGIN = 1.25;

  /** A player means to leave this long before a storm that hurts would reach it. */
  private static final double HEAD_START_S = 10;

  /** The mean of an exponential delay, which it draws anew for each eye. */
  private static final double LATENESS_S = 45;

  private final double runMPerS;
  private final UniformRandomProvider random;
  private int eyeNumber;
  private double lateS;
  private boolean running;

  public StormSense(double runMPerS, Seeds seeds) {
    this.runMPerS = runMPerS;
    this.random = seeds.child("lateness").random();
  }

  /** To be asked once a second. A player who runs keeps on until it is in the eye. */
  public boolean mustRun(Surroundings now) {
    Eye eye = now.nextEye().orElse(null);
    double outsideM = eye == null ? 0 : outsideM(eye, now);
    running = eye != null && outsideM > 0 && (running || isDue(eye, outsideM, now));
    return running;
  }

  /** How far the player has to go; not above 0 inside the eye. */
  public double outsideM(Eye eye, Surroundings now) {
    // Once a storm that hurts has closed, the last players meet in the middle.
    double radiusM = eye.damagePerS() > 0 && now.second() > eye.shrinkEndS() ? 0 : eye.radiusM();
    // An eye smaller than a step counts as one step wide, so that nobody runs to and fro across it.
    return eye.distanceM(now.here().xM(), now.here().yM()) - Math.max(radiusM, runMPerS);
  }

  private boolean isDue(Eye eye, double outsideM, Surroundings now) {
    double runS = MARGIN * outsideM / runMPerS;
    int leftS = eye.shrinkEndS() - now.second();
    if (eye.damagePerS() == 0) {
      return runS >= leftS;
    }
    if (eye.number() != eyeNumber) {
      eyeNumber = eye.number();
      lateS = -LATENESS_S * StrictMath.log(1 - random.nextDouble());
    }
    Circle edge = now.stormEdge().orElseThrow();
    double insideM = edge.radiusM() - now.here().distanceM(edge.xM(), edge.yM());
    // The edge has both distances to cover in what is left of its shrinking.
    double shrinkS = Math.min(leftS, eye.shrinkEndS() - eye.shrinkStartS());
    double caughtInS = insideM <= 0 ? 0 : leftS - shrinkS * outsideM / (insideM + outsideM);
    return insideM <= 0 || Math.min(leftS - runS, caughtInS) + lateS <= HEAD_START_S;
  }
}
