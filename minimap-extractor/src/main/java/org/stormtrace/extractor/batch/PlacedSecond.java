package org.stormtrace.extractor.batch;

import org.stormtrace.extractor.hud.HudReading;

/** A second in which the minimap was placed. */
record PlacedSecond(int second, double xPx, double yPx, double score, HudReading hud) {
  double distancePx(PlacedSecond other) {
    return StrictMath.hypot(xPx - other.xPx, yPx - other.yPx);
  }

  int playersLeft() {
    return hud.playersLeft();
  }

  int kills() {
    return hud.kills();
  }

  int phase() {
    return hud.phase();
  }
}
