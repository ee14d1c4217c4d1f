package org.stormtrace.analysis.fit.movement;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import org.stormtrace.base.Numbers;
import org.stormtrace.world.LandingSites;
import org.stormtrace.world.LandingSites.Site;

/** Finds landing sites: again and again, the circle that holds the most landings not yet taken. */
final class LandingFit {
  private static final double RADIUS_SHARE = 0.045;
  private static final int MIN_LANDINGS = 3;
  private static final int MAX_SITES = 60;

  /** The search is quadratic, and more landings than this would not change the sites. */
  private static final int MAX_LANDINGS = 2000;

  private record Point(double xM, double yM) {
    double squaredTo(Point other) {
      return (xM - other.xM) * (xM - other.xM) + (yM - other.yM) * (yM - other.yM);
    }
  }

  private LandingFit() {}

  static LandingSites fit(List<Trail> trails, double widthM) {
    int count = Math.min(trails.size(), MAX_LANDINGS);
    List<Point> left = new ArrayList<>();
    for (long i = 0; i < count; i++) {
      Trail trail = trails.get((int) (i * trails.size() / count));
      left.add(
          new Point(
              clamp(trail.xM(trail.landS()), widthM), clamp(trail.yM(trail.landS()), widthM)));
    }
    double radiusM = RADIUS_SHARE * widthM;
    List<Site> sites = new ArrayList<>();
    while (sites.size() < MAX_SITES) {
      List<Point> best = List.of();
      for (Point centre : left) {
        List<Point> near =
            left.stream().filter(point -> point.squaredTo(centre) <= radiusM * radiusM).toList();
        best = near.size() > best.size() ? near : best;
      }
      if (best.size() < MIN_LANDINGS) {
        break;
      }
      sites.add(site(best, count));
      left.removeAll(new HashSet<>(best));
    }
    return new LandingSites(sites);
  }

  private static Site site(List<Point> points, int landings) {
    Point mean =
        new Point(
            points.stream().mapToDouble(Point::xM).average().orElseThrow(),
            points.stream().mapToDouble(Point::yM).average().orElseThrow());
    double variance =
        points.stream().mapToDouble(mean::squaredTo).sum() / (2 * (points.size() - 1));
    return new Site(
        Math.floor(mean.xM()),
        Math.floor(mean.yM()),
        Numbers.round(Math.sqrt(variance), 0),
        Numbers.round((double) points.size() / landings, 4));
  }

  private static double clamp(double metres, double widthM) {
    return Math.max(0, Math.min(widthM, metres));
  }
}
