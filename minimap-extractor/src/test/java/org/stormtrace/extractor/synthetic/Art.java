package org.stormtrace.extractor.synthetic;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.geom.QuadCurve2D;
import java.awt.image.BufferedImage;
import java.util.Random;

/** Seeded pictures that stand in for a game's art. */
public final class Art {
  private Art() {}

  /** An island of 1500 px with fields, roads, trees and towns. */
  public static BufferedImage map(long seed) {
    BufferedImage map = new BufferedImage(1500, 1500, BufferedImage.TYPE_INT_RGB);
    Graphics2D pen = pen(map);
    pen.setColor(new Color(0x1e3f5c));
    pen.fillRect(0, 0, 1500, 1500);
    pen.setClip(new Ellipse2D.Double(80, 80, 1340, 1340));
    land(pen, 1500, 1500, 1, new Random(seed));
    pen.dispose();
    return map;
  }

  /** The same kind of land from close up, so that the view behind the minimap resembles a map. */
  static BufferedImage scenery(int width, int height, long seed) {
    BufferedImage scenery = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    Graphics2D pen = pen(scenery);
    land(pen, width, height, 1.6, new Random(seed));
    pen.dispose();
    return scenery;
  }

  private static void land(Graphics2D pen, int width, int height, double zoom, Random random) {
    double area = width * (double) height / (zoom * zoom);
    pen.setColor(new Color(0x5c9a30));
    pen.fillRect(0, 0, width, height);
    for (int i = 0; i < area / 6000; i++) {
      pen.setColor(
          new Color(50 + random.nextInt(80), 110 + random.nextInt(60), 30 + random.nextInt(30)));
      pen.fill(blot(random, width, height, zoom * (20 + random.nextInt(100))));
    }
    pen.setColor(new Color(0x8f8c72));
    pen.setStroke(new BasicStroke((float) (4 * zoom)));
    for (int i = 0; i < 14; i++) {
      pen.draw(
          new QuadCurve2D.Double(
              random.nextInt(width),
              random.nextInt(height),
              random.nextInt(width),
              random.nextInt(height),
              random.nextInt(width),
              random.nextInt(height)));
    }
    for (int i = 0; i < area / 300; i++) {
      pen.setColor(
          new Color(30 + random.nextInt(110), 80 + random.nextInt(130), 20 + random.nextInt(50)));
      pen.fill(blot(random, width, height, zoom * (3 + random.nextInt(9))));
    }
    for (int town = 0; town < area / 70_000; town++) {
      int x = random.nextInt(width);
      int y = random.nextInt(height);
      for (int house = 0; house < 12; house++) {
        int grey = 90 + random.nextInt(140);
        pen.setColor(new Color(grey + 20, grey, grey));
        pen.fillRect(
            x + (int) (zoom * random.nextInt(70)),
            y + (int) (zoom * random.nextInt(70)),
            (int) (zoom * (6 + random.nextInt(12))),
            (int) (zoom * (6 + random.nextInt(12))));
      }
    }
  }

  private static Ellipse2D blot(Random random, int width, int height, double size) {
    return new Ellipse2D.Double(
        random.nextInt(width), random.nextInt(height), size, size * random.nextDouble(0.6, 1.4));
  }

  static Graphics2D pen(BufferedImage image) {
    Graphics2D pen = image.createGraphics();
    pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    pen.setRenderingHint(
        RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
    return pen;
  }
}
