package org.stormtrace.world.paper;

import org.apache.commons.rng.UniformRandomProvider;
import org.stormtrace.base.About;
import org.stormtrace.base.Check;

/** How players land and walk in the paper's model. */
public record MovementSettings(
    @About(
            "How much likelier a landing is at the most popular spots than at unvisited ones."
                + " [paper]")
        double landingRatio,
    @About("Walking speed: one square of 250 m in 45 s. [authors' code]") double speedMPerS,
    @About("A leg lasts a whole number of seconds, uniform between these two. [authors' code]")
        int minLegS,
    int maxLegS,
    @About("A leg deviates from the bearing to its target by up to this, either way. [paper]")
        double maxDeviationDeg,
    @About("Share of legs that are rests. [authors' code]") double restShare,
    @About("A point of interest is nearby within this distance. [authors' code]") double nearbyM,
    @About(
            "Each player heads into a new eye until it is this share of the radius from the centre,"
                + " uniform between these two. [authors' code]")
        double minDepthShare,
    double maxDepthShare) {

  public static final MovementSettings PAPER =
      new MovementSettings(7, 5.5556, 2, 9, 40, 0.2, 250, 0.2, 1);

  public MovementSettings {
    Check.range("landing_ratio", landingRatio, 1, 1000);
    Check.range("speed_m_per_s", speedMPerS, 0, 1000);
    Check.range("min_leg_s", minLegS, 1, 3600);
    Check.range("max_leg_s", maxLegS, minLegS, 3600);
    Check.range("max_deviation_deg", maxDeviationDeg, 0, 180);
    Check.range("rest_share", restShare, 0, 1);
    Check.range("nearby_m", nearbyM, 0, 1e6);
    Check.range("min_depth_share", minDepthShare, 0, 1);
    Check.range("max_depth_share", maxDepthShare, minDepthShare, 1);
  }

  public double drawDepthShare(UniformRandomProvider random) {
    return minDepthShare + (maxDepthShare - minDepthShare) * random.nextDouble();
  }
}
