package org.stormtrace.extractor.hud;

import java.awt.geom.Line2D;
import java.util.List;

/** A line drawn with a round pen. */
final class Stroke {
  private final double radius;
  private final double[] points;

  /** The points are x, y, x, y and so on. A single point draws a disc. */
  Stroke(double radius, double... points) {
    this.radius = radius;
    this.points = points;
  }

  /** How far a place lies inside the nearest of some strokes; negative outside them all. */
  static double depth(List<Stroke> strokes, double x, double y) {
    double deepest = Double.NEGATIVE_INFINITY;
    for (Stroke stroke : strokes) {
      double[] p = stroke.points;
      for (int i = 0; i < p.length; i += 2) {
        int from = Math.max(0, i - 2);
        double distance = Line2D.ptSegDist(p[from], p[from + 1], p[i], p[i + 1], x, y);
        deepest = Math.max(deepest, stroke.radius - distance);
      }
    }
    return deepest;
  }
}
