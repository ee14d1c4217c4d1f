package org.stormtrace.mapdata.heat;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.advice.Choice;
import org.stormtrace.base.advice.Refusal;
import org.stormtrace.base.store.OutputFolder;
import org.stormtrace.base.store.ResultKind;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.mapdata.Area;
import org.stormtrace.mapdata.GameMap;
import org.stormtrace.mapdata.pack.GeoJson;
import org.stormtrace.mapdata.pack.MapPack;
import org.stormtrace.mapdata.picture.HeatPicture;
import org.stormtrace.mapdata.picture.MapImage;
import org.stormtrace.mapdata.rounds.Round;
import org.stormtrace.mapdata.rounds.Rounds;
import org.stormtrace.mapdata.settings.HeatmapSettings;

/**
 * The job of making a map pack from real rounds.
 *
 * @param rounds inputs as {@link Rounds#find} takes them
 * @param mask an image in which the island is white; without one, the island is where players
 *     walked
 * @param mapImage an image to draw the heat map over
 */
public record Heatmap(
    List<Path> rounds,
    @Nullable Path mask,
    @Nullable Path mapImage,
    String name,
    String credit,
    HeatmapSettings settings) {
  private static final double ON_ISLAND_SHARE = 0.99;

  public Heatmap {
    rounds = List.copyOf(rounds);
  }

  /** What became of the traces' rows: each is in exactly one count after {@code rows}. */
  public record Counts(
      int rounds,
      long rows,
      long untrusted,
      long repeated,
      long flight,
      long jumps,
      long offIsland,
      long used) {}

  /** What {@code map.json} records of how the pack was made. */
  record Origin(String islandFrom, HeatmapSettings settings, Counts counts) {}

  /** Whether the rounds spend enough time on the ground to give a pack without a mask. */
  public static boolean isEnough(Rounds rounds, HeatmapSettings settings) {
    Visits visits = new Visits(settings, null);
    rounds.stream(settings).forEach(visits::add);
    return TrackIsland.isEnough(visits.seconds());
  }

  /**
   * The map that whole matches were played on: the built-in one if they keep to its island, or else
   * the one that their own pack would hold. Empty if they show too little ground.
   */
  public static Optional<GameMap> mapOf(List<Round> rounds, HeatmapSettings settings) {
    GameMap builtIn = MapPack.builtIn().map();
    Visits visits = new Visits(settings, null);
    rounds.forEach(visits::add);
    if (settings.widthM() == builtIn.widthM()) {
      Visits onBuiltIn = new Visits(settings, builtIn.island());
      rounds.forEach(onBuiltIn::add);
      if (onBuiltIn.usedS() >= ON_ISLAND_SHARE * visits.usedS()) {
        return Optional.of(builtIn);
      }
    }
    if (!TrackIsland.isEnough(visits.seconds())) {
      return Optional.empty();
    }
    Area island = TrackIsland.of(visits.seconds(), settings, true).area();
    Popularity popularity = new Popularity(visits.seconds(), island, settings);
    return Optional.of(
        new GameMap(settings.widthM(), island, popularity.heat(), popularity.places()));
  }

  /** Writes the pack, whole or not at all; {@code force} allows replacing an earlier one. */
  public HeatmapSummary write(Path folder, boolean force, MapImage.Reader images) {
    OutputFolder.checkFree(folder, ResultKind.MAP_PACK, force);
    Rounds found = Rounds.find(rounds);
    MapImage background = mapImage == null ? null : images.read(mapImage);
    Area masked = mask == null ? null : island(mask, images.read(mask), background);
    Visits visits = new Visits(settings, masked);
    found.stream(settings).forEach(visits::add);
    Counts counts = visits.counts();
    checkUsable(counts);
    TrackIsland land =
        masked == null
            ? TrackIsland.of(visits.seconds(), settings, found.areWholeMatches())
            : new TrackIsland(masked, false, 0);
    Area island = land.area();
    String islandFrom = masked != null ? "mask" : land.isHull() ? "hull" : "tracks";
    Popularity popularity = new Popularity(visits.seconds(), island, settings);
    GameMap map = new GameMap(settings.widthM(), island, popularity.heat(), popularity.places());
    checkSize(map);
    HeatPicture.Shade shade = background == null ? HeatPicture.Shade.NONE : shade(background);
    MapPack pack =
        new PackWriter(map, List.of(), title(counts, visits.usedS()), shade)
            .write(folder, force, name, credit, new Origin(islandFrom, settings, counts));
    return new HeatmapSummary(
        name,
        pack.sha256(),
        counts,
        Math.round(island.areaM2()),
        map.pointsOfInterest().size(),
        found.missingTraces(),
        islandFrom,
        Numbers.round(land.lostShare(), 3));
  }

  private Area island(Path file, MapImage image, @Nullable MapImage background) {
    double tallness = background == null ? 1 : background.tallness();
    if (image.tallness() != 1 && Math.abs(image.tallness() / tallness - 1) > 0.01) {
      throw new BadInputException(
          file + ": must be square, or have the shape of the map image, to show the same area");
    }
    double imageWidthM = settings.metresPerPx() * settings.imagePx();
    return IslandFinder.fromMask(file, image, settings.metres(0), imageWidthM, settings.widthM());
  }

  private HeatPicture.Shade shade(MapImage image) {
    double scale = image.width() / settings.imagePx();
    return (xM, yM) -> {
      int x = (int) (settings.pixels(xM) * scale);
      int y = (int) (settings.pixels(yM) * scale);
      return image.has(x, y) ? image.grey(x, y) : 255;
    };
  }

  private static String title(Counts counts, double usedS) {
    String rounds = counts.rounds() + (counts.rounds() == 1 ? " ROUND" : " ROUNDS");
    return "TIME ON THE GROUND IN " + rounds + " (" + Numbers.fixed(usedS / 3600, 1) + " HOURS)";
  }

  private void checkUsable(Counts counts) {
    if (counts.offIsland() > counts.used()) {
      throw new Refusal(
          (mask == null ? rounds.get(0) : mask)
              + ": "
              + counts.offIsland()
              + " of "
              + (counts.offIsland() + counts.used())
              + " positions on the ground are off the "
              + (mask == null ? "map" : "island"),
          (mask == null ? "" : "land must be white in the mask, and ") + "%s must fit the traces",
          Choice.MAP_GRID);
    }
    if (counts.used() == 0) {
      String hint =
          counts.flight() == 0
              ? ""
              : "; " + counts.flight() + " show flight or a ride, and a map takes players on foot";
      throw new BadInputException(
          "%s: none of the %s rows is a trusted position on the ground%s"
              .formatted(rounds.get(0), counts.rows(), hint));
    }
  }

  private static void checkSize(GameMap map) {
    int corners = PackWriter.corners(map);
    if (map.pointsOfInterest().size() > GeoJson.MAX_PLACES || corners > GeoJson.MAX_CORNERS) {
      throw new Refusal(
          ("these settings give %s points of interest and %s corners, but a pack holds at"
                  + " most %s and %s")
              .formatted(
                  map.pointsOfInterest().size(), corners, GeoJson.MAX_PLACES, GeoJson.MAX_CORNERS),
          "raise %s",
          Choice.SMOOTHING);
    }
  }
}
