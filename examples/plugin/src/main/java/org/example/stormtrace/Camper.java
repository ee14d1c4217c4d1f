package org.example.stormtrace;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.stormtrace.base.About;
import org.stormtrace.base.Check;
import org.stormtrace.world.Behaviour;
import org.stormtrace.world.Contestant;
import org.stormtrace.world.Eye;
import org.stormtrace.world.Spot;
import org.stormtrace.world.Surroundings;

/** A player who keeps still, and moves only to get into the eye or away from others. */
public record Camper(
    @About("A camper moves away from opponents within this distance.") double sightM)
    implements Behaviour {
  private static final int HEADINGS = 8;

  /** Checks the setting {@code plugins.camper.sight_m}. */
  public Camper {
    Check.range("sight_m", sightM, 0, 10_000);
  }

  /** The default settings. */
  public Camper() {
    this(150);
  }

  @Override
  public String name() {
    return "camper";
  }

  @Override
  public String help() {
    return "Hides from nearby players, inside the next eye.";
  }

  @Override
  public Run start(Surroundings landed, long seed) {
    Random random = new Random(seed);
    return now -> next(now, random);
  }

  private Spot next(Surroundings now, Random random) {
    List<Contestant> near = now.opponentsWithin(sightM);
    if (near.isEmpty() && outsideEyeM(now, now.here()) == 0) {
      return now.here();
    }
    // The storm comes first; among spots that are as safe from it, the most hidden wins.
    return Collections.min(
        steps(now, random),
        Comparator.comparingDouble((Spot spot) -> outsideEyeM(now, spot))
            .thenComparingDouble(spot -> -nearestM(spot, near)));
  }

  /** Standing still, and a full step in each of some headings that stay on land. */
  private static List<Spot> steps(Surroundings now, Random random) {
    List<Spot> steps = new ArrayList<>(List.of(now.here()));
    double turn = random.nextDouble();
    for (int i = 0; i < HEADINGS; i++) {
      // StrictMath gives the same bits on every machine, which Math need not.
      double heading = 2 * Math.PI * (i + turn) / HEADINGS;
      double xM = now.here().xM() + now.speedLimitMPerS() * StrictMath.cos(heading);
      double yM = now.here().yM() + now.speedLimitMPerS() * StrictMath.sin(heading);
      if (now.terrain().isLand(xM, yM)) {
        steps.add(Spot.near(xM, yM));
      }
    }
    return steps;
  }

  private static double outsideEyeM(Surroundings now, Spot spot) {
    return now.nextEye().map(eye -> outsideM(eye, spot)).orElse(0.0);
  }

  private static double outsideM(Eye eye, Spot spot) {
    return Math.max(0, eye.distanceM(spot.xM(), spot.yM()) - eye.radiusM());
  }

  private static double nearestM(Spot spot, List<Contestant> near) {
    return near.stream().mapToDouble(other -> spot.distanceM(other.spot())).min().orElse(0);
  }
}
