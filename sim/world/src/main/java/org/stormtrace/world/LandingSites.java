package org.stormtrace.world;

import java.util.List;
import org.stormtrace.base.settings.Check;

/** Where players land. The share that the sites leave over lands as in the paper's model. */
public record LandingSites(List<Site> sites) {
  public static final int MAX_SITES = 200;

  /** A round normal cluster, with {@code spreadM} as its standard deviation along each axis. */
  public record Site(double xM, double yM, double spreadM, double share) {
    public Site {
      Check.range("spread_m", spreadM, 0, 100_000);
      Check.range("share", share, 0.000_001, 1);
    }
  }

  public LandingSites {
    sites = List.copyOf(sites);
    Check.that(sites.size() <= MAX_SITES, "sites", "must list at most " + MAX_SITES + " sites");
    Check.that(total(sites) <= 1.01, "sites", "the shares must add up to at most 1");
  }

  static double total(List<Site> sites) {
    return sites.stream().mapToDouble(Site::share).sum();
  }
}
