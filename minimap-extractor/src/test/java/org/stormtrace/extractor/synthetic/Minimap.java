package org.stormtrace.extractor.synthetic;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Polygon;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.image.BufferedImage;

/** Draws minimaps with Java 2D, which shares no code or pixel convention with the locator. */
final class Minimap {
  private static final double SPAN_SHARE = 188.0 / 1500;

  private final BufferedImage map;
  private final int size;

  Minimap(BufferedImage source, int size) {
    map = new BufferedImage(source.getWidth(), source.getHeight(), BufferedImage.TYPE_INT_RGB);
    Graphics2D pen = map.createGraphics();
    pen.drawImage(source, 0, 0, null);
    pen.dispose();
    this.size = size;
  }

  /** The storm closes on the route's end and passes over the player as the round goes on. */
  BufferedImage draw(Place player, Place end, double roundShare, double headingRad) {
    BufferedImage image = new BufferedImage(size, size, BufferedImage.TYPE_INT_RGB);
    Graphics2D pen = Art.pen(image);
    pen.setColor(new Color(0x1e3f5c));
    pen.fillRect(0, 0, size, size);
    double spanPx = SPAN_SHARE * map.getWidth();
    pen.translate(size / 2.0, size / 2.0);
    AffineTransform centred = pen.getTransform();
    pen.scale(size / spanPx, size / spanPx);
    pen.translate(-player.xPx(), -player.yPx());
    pen.drawImage(map, 0, 0, null);

    Place eye = new Place(end.xPx() + 0.9 * spanPx, end.yPx() + 0.3 * spanPx);
    Area storm =
        new Area(new Rectangle(-1000, -1000, map.getWidth() + 2000, map.getHeight() + 2000));
    storm.subtract(new Area(circle(eye, spanPx * (0.6 + 4 * Math.pow(1 - roundShare, 2)))));
    pen.setColor(new Color(190, 40, 220, 110));
    pen.fill(storm);
    pen.setColor(Color.WHITE);
    pen.setStroke(new BasicStroke((float) (spanPx / 110)));
    pen.draw(circle(eye, 0.6 * spanPx));
    pen.draw(new Line2D.Double(player.xPx(), player.yPx(), eye.xPx(), eye.yPx()));

    pen.setTransform(centred);
    pen.rotate(headingRad);
    pen.scale(size / 185.0, size / 185.0);
    Polygon marker = new Polygon(new int[] {10, -8, -4, -8}, new int[] {0, 8, 0, -8}, 4);
    pen.fill(marker);
    pen.setColor(Color.BLACK);
    pen.draw(marker);
    pen.dispose();
    return image;
  }

  private static Ellipse2D circle(Place centre, double radiusPx) {
    return new Ellipse2D.Double(
        centre.xPx() - radiusPx, centre.yPx() - radiusPx, 2 * radiusPx, 2 * radiusPx);
  }
}
