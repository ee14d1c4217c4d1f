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

/** A dot of the same size at any zoom, coloured by where the player is and by its team. */
public final class PlayerPortrayal extends SimplePortrayal2D {
  private static final double RADIUS_PX = 4;
  private static final double RING_PX = 2.5;
  private static final Color IN_AIR = new Color(0x6cc4ff);
  private static final Color IN_STORM = new Color(0xff4040);
  private static final double KNOCKED_RADIUS_PX = 2.5;

  /** Steps of the golden ratio keep any number of hues about evenly apart. */
  private static final float HUE_STEP = 0.618034f;

  private final boolean hasTeams;

  public PlayerPortrayal(boolean hasTeams) {
    this.hasTeams = hasTeams;
  }

  @Override
  public void draw(Object object, Graphics2D screen, DrawInfo2D info) {
    Player player = (Player) object;
    Color place =
        player.getMode() != Mode.GROUND ? IN_AIR : player.isInStorm() ? IN_STORM : Color.WHITE;
    if (hasTeams && !place.equals(Color.WHITE)) {
      screen.setColor(place);
      screen.fill(dot(info, RADIUS_PX + RING_PX));
    }
    screen.setColor(hasTeams ? teamColour(player.getTeam()) : place);
    screen.fill(dot(info, RADIUS_PX));
    screen.setColor(Color.BLACK);
    screen.setStroke(new BasicStroke(1));
    screen.draw(dot(info, RADIUS_PX));
    if (player.isKnocked()) {
      screen.fill(dot(info, KNOCKED_RADIUS_PX));
    }
  }

  private static Color teamColour(int team) {
    return Color.getHSBColor(team * HUE_STEP, team % 2 == 0 ? 0.8f : 0.45f, 1);
  }

  @Override
  public boolean hitObject(Object object, DrawInfo2D range) {
    return dot(range, RADIUS_PX).intersects(range.clip);
  }

  private static Shape dot(DrawInfo2D info, double radiusPx) {
    return new Ellipse2D.Double(
        info.draw.x - radiusPx, info.draw.y - radiusPx, 2 * radiusPx, 2 * radiusPx);
  }
}
