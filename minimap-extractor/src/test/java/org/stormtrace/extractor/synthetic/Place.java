package org.stormtrace.extractor.synthetic;

/** A point of the map image, in pixels from its top left corner. */
public record Place(double xPx, double yPx) {
  public double distancePx(double x, double y) {
    return Math.hypot(x - xPx, y - yPx);
  }

  public Place towards(Place other, double share) {
    return new Place(xPx + share * (other.xPx - xPx), yPx + share * (other.yPx - yPx));
  }
}
