package org.stormtrace.mapdata.heat;

import static org.stormtrace.mapdata.heat.IslandFinder.isLand;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.Check;
import org.stormtrace.base.store.OutputFolder;
import org.stormtrace.base.store.ResultKind;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.mapdata.Area;
import org.stormtrace.mapdata.GameMap;
import org.stormtrace.mapdata.HeatGrid;
import org.stormtrace.mapdata.pack.GeoJson;
import org.stormtrace.mapdata.pack.MapPack;
import org.stormtrace.mapdata.picture.HeatPicture;
import org.stormtrace.mapdata.picture.MapImage;

/**
 * The job of making a map pack without rounds.
 *
 * @param mask an image in which the island is white
 * @param maskWidthM the distance from the mask's left edge to its right
 * @param places a table of {@code name,x_m,y_m,radius_m,weight}
 */
public record MaskMap(
    Path mask, double maskWidthM, @Nullable Path places, String name, String credit) {
  private static final int CELLS_PER_SIDE = 250;
  private static final double MAX_GREY_SHARE = 0.2;
  private static final double STEPS = 1000;

  public MaskMap {
    Check.range("width_m", maskWidthM, MapPack.MIN_WIDTH_M, MapPack.MAX_WIDTH_M);
  }

  /**
   * What was written.
   *
   * @param widthM the side of the map, which is the longer side of the mask
   * @param warnings signs that the mask has a mistake
   */
  public record Summary(
      String name,
      String sha256,
      double widthM,
      long islandM2,
      int pointsOfInterest,
      List<String> warnings) {
    /** A few lines for a person. */
    public String text() {
      String squareKm = Numbers.fixed(islandM2 / 1e6, 2);
      String percent = Numbers.fixed(100 * islandM2 / widthM / widthM, 0);
      return "Map:     %s m a side\nIsland:  %s square km, %s%% of the map\nPoints of interest: %s\n"
          .formatted(Numbers.text(widthM), squareKm, percent, pointsOfInterest);
    }
  }

  /** What {@code map.json} records of how the pack was made. */
  record Origin(String islandFrom, String heatFrom) {}

  /** Writes the pack, whole or not at all; {@code force} allows replacing an earlier one. */
  public Summary write(Path folder, boolean force, MapImage.Reader images) {
    OutputFolder.checkFree(folder, ResultKind.MAP_PACK, force);
    MapImage image = images.read(mask);
    double widthM = sideM(image);
    Area island = IslandFinder.fromMask(mask, image, 0, maskWidthM, widthM);
    List<NamedPlace> named = places == null ? List.of() : NamedPlace.read(places, island, widthM);
    GameMap map =
        new GameMap(
            widthM,
            island,
            heat(named, island, widthM),
            named.stream().map(place -> place.on(island)).toList());
    if (PackWriter.corners(map) > GeoJson.MAX_CORNERS) {
      throw new BadInputException(
          ("%s: its coast and the places have %s corners, but a pack holds at most %s; blur"
                  + " the mask, or give fewer places")
              .formatted(mask, PackWriter.corners(map), GeoJson.MAX_CORNERS));
    }
    String title = named.isEmpty() ? "NO PLACES GIVEN" : "POPULARITY AS GIVEN FOR EACH PLACE";
    List<String> placeNames = named.stream().map(NamedPlace::name).toList();
    Origin origin = new Origin("mask", named.isEmpty() ? "nothing" : "places");
    MapPack pack =
        new PackWriter(map, placeNames, title, HeatPicture.Shade.NONE)
            .write(folder, force, name, credit, origin);
    return new Summary(
        name,
        pack.sha256(),
        widthM,
        Math.round(island.areaM2()),
        named.size(),
        doubts(image, island, widthM));
  }

  private List<String> doubts(MapImage image, Area island, double widthM) {
    List<String> doubts = new ArrayList<>();
    int right = image.width() - 1;
    int bottom = image.height() - 1;
    boolean landInCorners =
        IntStream.of(0, right).allMatch(x -> isLand(image, x, 0) && isLand(image, x, bottom));
    if (landInCorners) {
      doubts.add(
          mask + ": all four corners are white, and so land; if they are sea, invert the mask");
    }
    if (greyShare(image) > MAX_GREY_SHARE) {
      doubts.add(
          mask
              + ": is not black and white, so only its lighter parts are land; paint the island"
              + " white and the sea black");
    }
    if (!TrackIsland.holdsAnEye(island, widthM)) {
      doubts.add(
          mask
              + ": the usual storm cannot start on an island so far from the map's middle; centre"
              + " it in a square image");
    }
    return doubts;
  }

  private static double greyShare(MapImage image) {
    int width = image.width();
    return IntStream.range(0, width * image.height())
        .map(at -> Math.abs(image.grey(at % width, at / width) - 128) < 64 ? 1 : 0)
        .average()
        .orElseThrow();
  }

  /** A map is square, so a mask that is not gets sea to its south or east. */
  private double sideM(MapImage image) {
    double sideM = image.tallness() > 1 ? Math.ceil(maskWidthM * image.tallness()) : maskWidthM;
    if (sideM > MapPack.MAX_WIDTH_M) {
      throw new BadInputException(
          "%s: at this width it is %s m tall, beyond the limit of %s"
              .formatted(mask, Numbers.text(sideM), Numbers.text(MapPack.MAX_WIDTH_M)));
    }
    return sideM;
  }

  /** Each place's weight as a share of the greatest. Where places overlap, the greater counts. */
  private static HeatGrid heat(List<NamedPlace> places, Area island, double widthM) {
    double cellM = widthM / CELLS_PER_SIDE;
    double greatest = places.stream().mapToDouble(NamedPlace::weight).max().orElse(1);
    double[] heat = new double[CELLS_PER_SIDE * CELLS_PER_SIDE];
    for (NamedPlace place : places) {
      double popularity = Math.rint(place.weight() / greatest * STEPS) / STEPS;
      // A place smaller than a cell still sets the popularity of the cell that holds it.
      int home = ((int) (place.yM() / cellM)) * CELLS_PER_SIDE + (int) (place.xM() / cellM);
      for (int cell = 0; cell < heat.length; cell++) {
        int row = cell / CELLS_PER_SIDE;
        double xM = (cell % CELLS_PER_SIDE + 0.5) * cellM;
        double yM = (row + 0.5) * cellM;
        if (cell == home || (place.covers(xM, yM) && island.contains(xM, yM))) {
          heat[cell] = Math.max(heat[cell], popularity);
        }
      }
    }
    return new HeatGrid(widthM, CELLS_PER_SIDE, heat);
  }
}
