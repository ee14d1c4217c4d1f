package org.stormtrace.viewer.portrayal;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import sim.portrayal.DrawInfo2D;
import sim.portrayal.FieldPortrayal2D;

/** A layer that covers the whole map, and is drawn in metres at any zoom. */
abstract class Layer extends FieldPortrayal2D {
  private final double widthM;

  Layer(double widthM) {
    this.widthM = widthM;
  }

  abstract void paint(Graphics2D map, double metresPerPx);

  @Override
  public final void draw(Object unused, Graphics2D screen, DrawInfo2D info) {
    Graphics2D map = (Graphics2D) screen.create();
    map.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    map.translate(info.draw.x, info.draw.y);
    map.scale(info.draw.width / widthM, info.draw.height / widthM);
    paint(map, widthM / info.draw.width);
    map.dispose();
  }
}
