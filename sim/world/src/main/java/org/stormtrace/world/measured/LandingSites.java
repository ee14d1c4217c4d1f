package org.stormtrace.world.measured;

import java.util.List;
import java.util.Optional;
import org.apache.commons.rng.UniformRandomProvider;
import org.stormtrace.base.Check;
import org.stormtrace.mapdata.PointOfInterest;
import org.stormtrace.world.Spot;
import org.stormtrace.world.terrain.Spots;

/** Where players land. If the shares add up to less than 1, the rest land by the heat map. */
public record LandingSites(List<Site> sites) {
  public static final int MAX_SITES = 200;

  private static final double OUTSKIRTS_M = 20;

  /** A round normal cluster, with {@code spreadM} as its standard deviation along each axis. */
  public record Site(double xM, double yM, double spreadM, double share) {
    public Site {
      Check.range("spread_m", spreadM, 0, 100_000);
      Check.range("share", share, 0.000_001, 1);
    }

    static Site of(PointOfInterest place) {
      return new Site(place.xM(), place.yM(), Math.sqrt(place.area().areaM2() / Math.PI) / 2, 1);
    }

    /** A spot in the cluster, on land or not. */
    Spot draw(UniformRandomProvider random) {
      return Spots.scattered(xM, yM, spreadM, random);
    }

    private boolean holds(double pointXM, double pointYM) {
      double radiusM = 2 * spreadM + OUTSKIRTS_M;
      return (pointXM - xM) * (pointXM - xM) + (pointYM - yM) * (pointYM - yM) <= radiusM * radiusM;
    }
  }

  public LandingSites {
    sites = List.copyOf(sites);
    Check.that(sites.size() <= MAX_SITES, "sites", "must list at most " + MAX_SITES + " sites");
    Check.that(total(sites) <= 1.01, "sites", "the shares must add up to at most 1");
  }

  /** The first site within two standard deviations, plus the outskirts, of a point. */
  public static Optional<Site> townAt(List<Site> sites, double xM, double yM) {
    for (Site site : sites) {
      if (site.holds(xM, yM)) {
        return Optional.of(site);
      }
    }
    return Optional.empty();
  }

  static double total(List<Site> sites) {
    return sites.stream().mapToDouble(Site::share).sum();
  }
}
