package org.stormtrace.mapdata.rounds;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.stormtrace.base.advice.Choice;
import org.stormtrace.base.advice.Refusal;
import org.stormtrace.base.text.Names;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.mapdata.positions.EventTables;
import org.stormtrace.mapdata.positions.PositionFile;
import org.stormtrace.mapdata.positions.PubgMap;

/**
 * A first look at rounds, which settles their scale before any is used.
 *
 * @param matches empty for rounds from videos
 * @param warnings whole sentences
 */
public record RoundsOverview(Scale scale, Optional<WholeMatches> matches, List<String> warnings) {
  /**
   * What the files of whole matches hold. Positions are counted at one a second at most.
   *
   * @param spacingS the time between a player's positions in most matches
   * @param teamSizes those that the files show
   * @param withoutTeams the matches whose files name no teams
   * @param offMap those of {@code ground} that lie beyond the map's edges
   */
  public record WholeMatches(
      int matches,
      int players,
      Optional<String> map,
      double spacingS,
      List<Integer> teamSizes,
      int withoutTeams,
      long lobby,
      long bus,
      long air,
      long ground,
      long vehicle,
      long dead,
      long offMap) {}

  /** Refuses rounds whose map's width is neither given nor stated by the input. */
  public static RoundsOverview of(Rounds rounds, GivenSettings given) {
    return of(rounds, given, Optional.empty());
  }

  /** As {@link #of(Rounds, GivenSettings)}, for rounds whose map pack may be at hand. */
  public static RoundsOverview of(Rounds rounds, GivenSettings given, Optional<MapWidth> pack) {
    return rounds.areWholeMatches()
        ? ofMatches(rounds, given, pack)
        : ofTraces(rounds, given, pack);
  }

  private static RoundsOverview ofTraces(
      Rounds rounds, GivenSettings given, Optional<MapWidth> pack) {
    Map<TraceImage, Path> images = rounds.images();
    List<TraceImage> stating = images.keySet().stream().filter(i -> i.width().isPresent()).toList();
    Optional<TraceImage> silent =
        images.keySet().stream()
            .filter(image -> stating.stream().noneMatch(image::isSameImage))
            .findFirst();
    List<MapWidth> stated = stating.stream().flatMap(image -> image.width().stream()).toList();
    List<String> warnings = new ArrayList<>();
    Optional<MapWidth> width =
        MapWidth.settle(given, pack, stated, silent.isEmpty(), warnings::add);
    if (width.isEmpty()) {
      throw MapWidth.unknown(
          requireNonNull(images.get(silent.orElseThrow())),
          "the positions are pixels, and nothing says how wide their map is");
    }
    Set<TraceImage> known = new HashSet<>(images.keySet());
    known.remove(TraceImage.UNKNOWN);
    long distinct = known.stream().map(i -> List.of(i.sidePx(), i.sha256())).distinct().count();
    if (distinct > 1) {
      warnings.add(
          "the rounds were read against "
              + distinct
              + " different map images, which are taken to show the same area.");
    }
    Scale scale = scaleOfTraces(images, given.withWidth(width.get().metres()), width.get().from());
    return new RoundsOverview(scale, Optional.empty(), warnings);
  }

  private static Scale scaleOfTraces(
      Map<TraceImage, Path> images, GivenSettings given, Scale.Width from) {
    Path unindexed = images.get(TraceImage.UNKNOWN);
    if (unindexed != null && given.values().widthM() != MapWidth.OF_2018.metres()) {
      if (!given.hasImage() && !given.hasSquare()) {
        throw new Refusal(
            unindexed + ": nothing says how many pixels wide the image of this map is",
            "describe the image with %s; the first is enough if it has no margins",
            Choice.MAP_GRID);
      }
      if (given.hasImage()) {
        return Scale.ofImage(given, from, given.values().imagePx());
      }
    }
    // Traces without an index are now known to be in the pixels that the settings describe.
    List<TraceImage> others =
        images.keySet().stream()
            .filter(image -> !image.isSameImage(TraceImage.OF_2018))
            .filter(image -> !image.equals(TraceImage.UNKNOWN))
            .toList();
    if (others.isEmpty()) {
      return new Scale(given.values(), from, false);
    }
    return others.size() < images.size()
        ? Scale.ofMixedImages(given, from)
        : Scale.ofImage(
            given, from, others.stream().mapToDouble(TraceImage::sidePx).max().orElseThrow());
  }

  private static RoundsOverview ofMatches(
      Rounds rounds, GivenSettings given, Optional<MapWidth> pack) {
    List<String> warnings = new ArrayList<>(rounds.passedOver());
    MatchTally tally = new MatchTally();
    Matches.read(rounds.positionFiles(), given.values(), EventTables.none(), warnings::add)
        .forEach(tally::add);
    warnings.addAll(tally.warnings());
    MapWidth width = widthOfMatches(rounds, tally, given, pack, warnings);
    Scale scale = Scale.ofPositions(given.withWidth(width.metres()), width.from());
    double widthM = scale.settings().widthM();
    long beyond = tally.beyond(widthM);
    if (2 * beyond > tally.onGround()) {
      throw new Refusal(
          "%s: %s of %s positions on the ground lie off a map that is %s m wide"
              .formatted(
                  rounds.positionFiles().get(0).path(),
                  beyond,
                  tally.onGround(),
                  Numbers.text(widthM)),
          "positions must be metres from the map's north-west corner, and %s must be its width",
          Choice.MAP_WIDTH);
    }
    return new RoundsOverview(
        scale, Optional.of(tally.summary(widthM)), warnings.stream().distinct().toList());
  }

  private static MapWidth widthOfMatches(
      Rounds rounds,
      MatchTally tally,
      GivenSettings given,
      Optional<MapWidth> pack,
      List<String> warnings) {
    PubgMap map = tally.map().orElse(null);
    List<MapWidth> stated = new ArrayList<>();
    if (map != null && !Double.isNaN(map.widthM())) {
      stated.add(
          new MapWidth(map.widthM(), Scale.Width.MAP_NAME, "the telemetry of " + map.name()));
    }
    boolean isKnownMap = !stated.isEmpty();
    List<Path> silent = new ArrayList<>();
    for (PositionFile file : rounds.positionFiles()) {
      MapWidth.ofBundleTable(file.path())
          .ifPresentOrElse(stated::add, () -> silent.add(file.path()));
    }
    String cause =
        map == null
            ? "the positions do not say how wide their map is"
            : "it is not known how wide " + Names.quote(map.name()) + " is";
    return MapWidth.settle(given, pack, stated, isKnownMap || silent.isEmpty(), warnings::add)
        .orElseThrow(() -> MapWidth.unknown(silent.get(0), cause));
  }
}
