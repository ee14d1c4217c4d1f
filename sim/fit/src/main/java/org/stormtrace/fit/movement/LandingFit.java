package org.stormtrace.fit.movement;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.world.measured.LandingSites;
import org.stormtrace.world.measured.LandingSites.Site;

/**
 * Finds landing sites greedily: each is the circle that holds the most remaining landings.
 *
 * <p>The circles' radius is 3% of the map's width, and the search stops when no circle holds 3
 * landings. A landing from a round that is not known to be solo counts a fifth toward its site's
 * share.
 */
final class LandingFit {
  private static final double RADIUS_SHARE = 0.03;

  /** In radii: a landing left over joins the nearest site if that is no farther. */
  private static final double JOIN = 2;

  /** The model is of solo matches; other rounds show where sites are, and count less for shares. */
  private static final double OTHER_WEIGHT = 0.2;

  private static final int MIN_LANDINGS = 3;
  private static final int MAX_SITES = 80;

  /** The search is quadratic, and more landings than this would not change the sites. */
  private static final int MAX_LANDINGS = 2000;

  private record Point(double xM, double yM, double weight) {
    double squaredTo(Point other) {
      return (xM - other.xM) * (xM - other.xM) + (yM - other.yM) * (yM - other.yM);
    }
  }

  private LandingFit() {}

  /** Where a player came down, and whether it is known to have played alone. */
  record Landing(double xM, double yM, boolean solo) {}

  static LandingSites of(List<Landing> landings, double widthM) {
    int count = Math.min(landings.size(), MAX_LANDINGS);
    List<Point> left = new ArrayList<>();
    for (long i = 0; i < count; i++) {
      Landing landing = landings.get((int) (i * landings.size() / count));
      double weight = landing.solo() ? 1 : OTHER_WEIGHT;
      left.add(new Point(clamp(landing.xM(), widthM), clamp(landing.yM(), widthM), weight));
    }
    double total = weight(left);
    double radiusM = RADIUS_SHARE * widthM;
    List<List<Point>> clusters = new ArrayList<>();
    while (clusters.size() < MAX_SITES) {
      List<Point> best = List.of();
      for (Point centre : left) {
        List<Point> near =
            left.stream().filter(point -> point.squaredTo(centre) <= radiusM * radiusM).toList();
        best = near.size() > best.size() ? near : best;
      }
      if (best.size() < MIN_LANDINGS) {
        break;
      }
      clusters.add(new ArrayList<>(best));
      left.removeAll(new HashSet<>(best));
    }
    List<Point> centres = clusters.stream().map(LandingFit::mean).toList();
    for (Point point : left) {
      centres.stream()
          .min(Comparator.comparingDouble(point::squaredTo))
          .filter(centre -> Math.sqrt(point.squaredTo(centre)) <= JOIN * radiusM)
          .ifPresent(centre -> clusters.get(centres.indexOf(centre)).add(point));
    }
    return new LandingSites(clusters.stream().map(points -> site(points, total)).toList());
  }

  private static Point mean(List<Point> points) {
    return new Point(
        points.stream().mapToDouble(Point::xM).average().orElseThrow(),
        points.stream().mapToDouble(Point::yM).average().orElseThrow(),
        weight(points));
  }

  private static double weight(List<Point> points) {
    return points.stream().mapToDouble(Point::weight).sum();
  }

  private static Site site(List<Point> points, double totalWeight) {
    Point mean = mean(points);
    double variance =
        points.stream().mapToDouble(mean::squaredTo).sum() / (2 * (points.size() - 1));
    return new Site(
        Math.floor(mean.xM()),
        Math.floor(mean.yM()),
        Numbers.round(Math.sqrt(variance), 0),
        Numbers.round(mean.weight() / totalWeight, 4));
  }

  private static double clamp(double metres, double widthM) {
    return Math.max(0, Math.min(widthM, metres));
  }
}
