package org.stormtrace.viewer.portrayal;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import org.stormtrace.world.Mode;
import org.stormtrace.world.engine.Player;
import sim.portrayal.DrawInfo2D;
import sim.portrayal.SimplePortrayal2D;

/** A dot of the same size at any zoom, coloured by where the player is. */
public final class PlayerPortrayal extends SimplePortrayal2D {
  private static final double RADIUS_PX = 4;
  private static final Color IN_AIR = new Color(0x6cc4ff);
  private static final Color IN_STORM = new Color(0xff4040);

  @Override
  public void draw(Object object, Graphics2D screen, DrawInfo2D info) {
    Player player = (Player) object;
    screen.setColor(
        player.getMode() != Mode.GROUND ? IN_AIR : player.isInStorm() ? IN_STORM : Color.WHITE);
    screen.fill(dot(info));
    screen.setColor(Color.BLACK);
    screen.setStroke(new BasicStroke(1));
    screen.draw(dot(info));
  }

  @Override
  public boolean hitObject(Object object, DrawInfo2D range) {
    return dot(range).intersects(range.clip);
  }

  private static Shape dot(DrawInfo2D info) {
    return new Ellipse2D.Double(
        info.draw.x - RADIUS_PX, info.draw.y - RADIUS_PX, 2 * RADIUS_PX, 2 * RADIUS_PX);
  }
}
