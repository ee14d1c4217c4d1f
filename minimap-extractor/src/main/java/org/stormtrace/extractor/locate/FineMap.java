package org.stormtrace.extractor.locate;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.stormtrace.extractor.image.StillFrame;

/**
 * Lays a template on the map to a fraction of a pixel. Under a small minimap this map has tens of
 * millions of pixels, so it stays in native memory and is filtered one tile at a time.
 */
final class FineMap implements AutoCloseable {
  static final double SIGMA_PX = 3;

  private static final int MAX_STEPS = 8;
  private static final int TILE_PX = 256;

  /** Half the largest template, the longest climb, and the reach of the filters. */
  private static final int TILE_MARGIN_PX = 96;

  private static final int MAX_TILES = 16;

  /** Where a template's centre fits best, in fine pixels. */
  record Fit(double x, double y, int span, double score) {}

  /** A rectangle of a template, in shares of its side. */
  record Part(double left, double top, double right, double bottom) {
    static final Part WHOLE = new Part(0, 0, 1, 1);
  }

  private record Corner(int left, int top) {}

  private record Tile(Corner corner, GreyImage detail) {}

  private final StillFrame map;
  private final boolean grey;
  private final Map<Corner, Tile> tilesByLastUse = new LinkedHashMap<>(MAX_TILES, 1, true);

  /** Takes over the picture, and closes it. */
  FineMap(StillFrame map, boolean grey) {
    this.map = map;
    this.grey = grey;
  }

  /** The correlation of one part of a template, whose centre is laid on a place. */
  double score(GreyImage template, double x, double y, Part part) {
    double half = template.width / 2.0;
    return correlation(
        template, tileAt(x, y), (int) Math.round(x - half), (int) Math.round(y - half), part);
  }

  /** Walks uphill to a peak, and fits a parabola to it along each axis. */
  Optional<Fit> climb(GreyImage template, double centreX, double centreY) {
    Tile tile = tileAt(centreX, centreY);
    double half = template.width / 2.0;
    int x = (int) Math.round(centreX - half);
    int y = (int) Math.round(centreY - half);
    double here = correlation(template, tile, x, y, Part.WHOLE);
    for (int step = 0; step < MAX_STEPS; step++) {
      double west = correlation(template, tile, x - 1, y, Part.WHOLE);
      double east = correlation(template, tile, x + 1, y, Part.WHOLE);
      double north = correlation(template, tile, x, y - 1, Part.WHOLE);
      double south = correlation(template, tile, x, y + 1, Part.WHOLE);
      double best = Math.max(Math.max(west, east), Math.max(north, south));
      if (best <= here) {
        return Optional.of(
            new Fit(
                x + half + vertex(west, here, east),
                y + half + vertex(north, here, south),
                template.width,
                here));
      }
      if (Math.max(west, east) >= best) {
        x += east > west ? 1 : -1;
      } else {
        y += south > north ? 1 : -1;
      }
      here = best;
    }
    return Optional.empty();
  }

  private static double vertex(double before, double at, double after) {
    double bend = 2 * at - before - after;
    return bend > 0 ? (after - before) / (2 * bend) : 0;
  }

  private Tile tileAt(double x, double y) {
    Corner corner = new Corner(tileStart(x, map.width()), tileStart(y, map.height()));
    Tile tile = tilesByLastUse.computeIfAbsent(corner, this::filtered);
    if (tilesByLastUse.size() > MAX_TILES) {
      tilesByLastUse.remove(tilesByLastUse.keySet().iterator().next());
    }
    return tile;
  }

  private static int tileStart(double at, int side) {
    return Math.max(0, (int) Math.min(at, side - 1) / TILE_PX * TILE_PX - TILE_MARGIN_PX);
  }

  private Tile filtered(Corner corner) {
    int side = TILE_PX + 2 * TILE_MARGIN_PX;
    ColourImage pixels =
        ColourImage.of(
            map,
            corner.left(),
            corner.top(),
            Math.min(side, map.width() - corner.left()),
            Math.min(side, map.height() - corner.top()));
    return new Tile(corner, GreyImage.of(pixels, grey).detail(SIGMA_PX));
  }

  /** With the template's top left on a pixel of the map. What hangs over the map is left out. */
  private static double correlation(GreyImage template, Tile tile, int mapX, int mapY, Part part) {
    GreyImage detail = tile.detail();
    int x = mapX - tile.corner().left();
    int y = mapY - tile.corner().top();
    int size = template.width;
    int left = Math.max((int) (part.left() * size), -x);
    int top = Math.max((int) (part.top() * size), -y);
    int right = Math.min((int) (part.right() * size), detail.width - x);
    int bottom = Math.min((int) (part.bottom() * size), detail.height - y);
    if (left >= right || top >= bottom) {
      return 0;
    }
    float product = 0;
    float templateEnergy = 1e-6f;
    float mapEnergy = 0;
    for (int row = top; row < bottom; row++) {
      int inMap = (y + row) * detail.width + x;
      for (int column = left; column < right; column++) {
        float a = template.values[row * size + column];
        float b = detail.values[inMap + column];
        product += a * b;
        templateEnergy += a * a;
        mapEnergy += b * b;
      }
    }
    double least = CoarseMap.MIN_ENERGY * (right - left) * (bottom - top);
    return product / Math.sqrt(Math.max(templateEnergy, least) * Math.max(mapEnergy, least));
  }

  @Override
  public void close() {
    map.close();
  }
}
