package org.stormtrace.mapdata.picture;

import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.util.LinearComponentExtracter;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.mapdata.Area;
import org.stormtrace.mapdata.GameMap;
import org.stormtrace.mapdata.PointOfInterest;

/** Draws {@code heatmap.png}: the heat grid with outlines, axes, a legend and a scale. */
public final class HeatPicture {
  static final int MAP_PX = 1000;
  public static final int LEFT = 90;
  public static final int TOP = 70;

  private static final int SQUARE_PX = MAP_PX / GameMap.SQUARES_PER_SIDE;
  private static final int LEGEND_TOP = TOP + MAP_PX + 60;
  private static final int BAR_PX = 400;
  private static final int PAPER = 0xFFFFFF;
  private static final int INK = 0x202020;
  private static final int SEA = 0xDDE5EC;
  private static final int PLACE = 0x0072B2;

  /** Each darker than the last, so that the order survives colour blindness and grey print. */
  private static final int[] RAMP = {0xFFFDEB, 0xFDC857, 0xEB7433, 0xA82A55, 0x3A0F52};

  private final GameMap map;
  private final Canvas canvas = new Canvas(LEFT + MAP_PX + 50, LEGEND_TOP + 100, PAPER);

  /** What lies under the colours. */
  public interface Shade {
    Shade NONE = (xM, yM) -> 255;

    /** From 0, the darkest, to 255, which leaves a colour as it is. */
    int grey(double xM, double yM);
  }

  private HeatPicture(GameMap map) {
    this.map = map;
  }

  /** {@code title} is in capitals. */
  public static byte[] png(GameMap map, String title, Shade shade) {
    HeatPicture picture = new HeatPicture(map);
    picture.drawHeat(shade);
    picture.drawOutline(map.island(), INK);
    for (PointOfInterest place : map.pointsOfInterest()) {
      picture.drawOutline(place.area(), PLACE);
      picture.drawMarker(LEFT + (int) picture.px(place.xM()), TOP + (int) picture.px(place.yM()));
    }
    picture.drawAxes();
    picture.drawLegend();
    picture.canvas.text(title, LEFT + MAP_PX / 2, 22, 0.5, INK);
    return picture.canvas.png();
  }

  /** The colour of a popularity from 0 to 1. */
  public static int colour(double popularity) {
    double position = popularity * (RAMP.length - 1);
    int below = Math.min(RAMP.length - 2, (int) position);
    return blend(RAMP[below], RAMP[below + 1], position - below);
  }

  private void drawHeat(Shade shade) {
    for (int y = 0; y < MAP_PX; y++) {
      for (int x = 0; x < MAP_PX; x++) {
        double xM = (x + 0.5) * map.widthM() / MAP_PX;
        double yM = (y + 0.5) * map.widthM() / MAP_PX;
        int rgb = map.island().contains(xM, yM) ? colour(map.heat().at(xM, yM)) : SEA;
        // The image only shades the colours, so that the legend still holds.
        rgb = blend(rgb, 0, 0.55 * (1 - shade.grey(xM, yM) / 255.0));
        boolean gridLine = x % SQUARE_PX == 0 || y % SQUARE_PX == 0;
        canvas.fill(LEFT + x, TOP + y, 1, 1, gridLine ? blend(rgb, INK, 0.15) : rgb);
      }
    }
  }

  private void drawOutline(Area area, int rgb) {
    for (Object ring : LinearComponentExtracter.getLines(area.shape().norm())) {
      Coordinate[] corners = ((LineString) ring).getCoordinates();
      for (int i = 1; i < corners.length; i++) {
        Coordinate from = corners[i - 1];
        Coordinate to = corners[i];
        canvas.line(LEFT + px(from.x), TOP + px(from.y), LEFT + px(to.x), TOP + px(to.y), 2, rgb);
      }
    }
  }

  private void drawMarker(int x, int y) {
    canvas.fill(x - 4, y - 4, 8, 8, PLACE);
    canvas.fill(x - 2, y - 2, 4, 4, PAPER);
  }

  private void drawAxes() {
    drawFrame(LEFT, TOP, MAP_PX, MAP_PX, 1, INK);
    for (int square = 0; square <= GameMap.SQUARES_PER_SIDE; square++) {
      int offset = square * SQUARE_PX;
      String metres = Numbers.fixed(map.widthM() * square / GameMap.SQUARES_PER_SIDE, 0);
      canvas.text(metres, LEFT + offset, TOP + MAP_PX + 20, 0.5, INK);
      canvas.text(metres, LEFT - 10, TOP + offset, 1, INK);
      if (square < GameMap.SQUARES_PER_SIDE) {
        int middle = offset + SQUARE_PX / 2;
        canvas.text(Character.toString('A' + square), LEFT + middle, TOP - 14, 0.5, INK);
        canvas.text(Integer.toString(square + 1), LEFT + MAP_PX + 10, TOP + middle, 0, INK);
      }
    }
    canvas.text("m", LEFT - 30, TOP + MAP_PX + 20, 0.5, INK);
  }

  private void drawLegend() {
    int barTop = LEGEND_TOP + 20;
    canvas.text("POPULARITY", LEFT, LEGEND_TOP, 0, INK);
    for (int x = 0; x < BAR_PX; x++) {
      canvas.fill(LEFT + x, barTop, 1, 22, colour(x / (BAR_PX - 1.0)));
    }
    drawFrame(LEFT, barTop, BAR_PX, 22, 1, INK);
    for (int quarter = 0; quarter <= 4; quarter++) {
      canvas.text(Numbers.text(quarter / 4.0), LEFT + quarter * BAR_PX / 4, barTop + 38, 0.5, INK);
    }
    int keys = LEFT + BAR_PX + 70;
    drawFrame(keys, LEGEND_TOP + 5, 30, 20, 2, PLACE);
    drawMarker(keys + 15, LEGEND_TOP + 15);
    canvas.text("POINT OF INTEREST", keys + 44, LEGEND_TOP + 15, 0, INK);
    canvas.line(keys, LEGEND_TOP + 48, keys + 30, LEGEND_TOP + 48, 2, INK);
    canvas.text("COAST", keys + 44, LEGEND_TOP + 48, 0, INK);
    int scale = LEFT + MAP_PX - 2 * SQUARE_PX;
    canvas.fill(scale, barTop + 12, SQUARE_PX, 10, INK);
    drawFrame(scale, barTop + 12, 2 * SQUARE_PX, 10, 1, INK);
    String length = Numbers.fixed(2 * map.widthM() / GameMap.SQUARES_PER_SIDE, 0) + " m";
    canvas.text(length, scale + SQUARE_PX, barTop + 38, 0.5, INK);
  }

  private void drawFrame(int left, int top, int wide, int high, int thickness, int rgb) {
    canvas.line(left, top, left + wide, top, thickness, rgb);
    canvas.line(left, top + high, left + wide, top + high, thickness, rgb);
    canvas.line(left, top, left, top + high, thickness, rgb);
    canvas.line(left + wide, top, left + wide, top + high, thickness, rgb);
  }

  private double px(double metres) {
    return metres / map.widthM() * MAP_PX;
  }

  private static int blend(int from, int to, double share) {
    int rgb = 0;
    for (int shift = 0; shift <= 16; shift += 8) {
      rgb |=
          (int) Math.round((from >> shift & 255) * (1 - share) + (to >> shift & 255) * share)
              << shift;
    }
    return rgb;
  }
}
