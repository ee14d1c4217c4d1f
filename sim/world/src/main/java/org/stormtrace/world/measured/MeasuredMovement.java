package org.stormtrace.world.measured;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.stormtrace.base.Check;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Since;
import org.stormtrace.mapdata.GameMap;
import org.stormtrace.mapdata.HeatGrid;
import org.stormtrace.world.Spot;
import org.stormtrace.world.fights.FightModel;
import org.stormtrace.world.measured.LandingSites.Site;
import org.stormtrace.world.storm.StormSettings;
import org.stormtrace.world.terrain.Spots;

/**
 * Movement and eliminations as fitted to real rounds.
 *
 * <p>This is the key {@code movement} of a model file. Each record component is a key, written in
 * snake case. {@link Flight}, {@link LandingSites}, {@link Walking}, {@link Attrition} and {@link
 * org.stormtrace.world.fights.FightModel} explain the keys of the parts.
 *
 * @param mapWidthM the width of the map that the rounds were played on
 * @param eliminations the clock of the rule {@code closest-pair}
 * @param fights with these figures the model's rule is {@code fights}, and otherwise {@code
 *     closest-pair}
 * @param sources empty unless parts may have been kept from another model
 * @param landM2 the area of the island that the landing sites were fitted on, in whole square
 *     metres, by which a match recognises that map; 0 if it is not known
 * @param eliminationsUntilS the fitted clock runs until this second even if the storm closes
 *     earlier
 * @param storm the game's own, which the rates of fights were fitted under. A scenario may change
 *     it.
 */
public record MeasuredMovement(
    double mapWidthM,
    Flight flight,
    LandingSites landing,
    Walking walking,
    Attrition eliminations,
    @Since(version = 2, before = "null") Optional<FightModel> fights,
    @Since(version = 3, before = "[]") List<Source> sources,
    @Since(version = 4, before = "0") double landM2,
    @Since(version = 4, before = "0") int eliminationsUntilS,
    @Since(version = 5, before = "null") Optional<StormSettings> storm) {
  public MeasuredMovement {
    sources = List.copyOf(sources);
    Check.range("map_width_m", mapWidthM, 100, 100_000);
    Check.range("land_m2", landM2, 0, 1e10);
    Check.range("eliminations_until_s", eliminationsUntilS, 0, 10_000);
    for (int i = 0; i < landing.sites().size(); i++) {
      Check.range("landing.sites." + i + ".x_m", landing.sites().get(i).xM(), 0, mapWidthM);
      Check.range("landing.sites." + i + ".y_m", landing.sites().get(i).yM(), 0, mapWidthM);
    }
  }

  /** Whether the sources say that this part was fitted. */
  public boolean listsAsFitted(String key) {
    return sources.stream().anyMatch(source -> source.fitted() && source.key().equals(key));
  }

  public MeasuredMovement withSources(List<Source> others) {
    return Binder.with(this, Map.of("sources", others));
  }

  public MeasuredMovement withFights(FightModel model) {
    return Binder.with(this, Map.of("fights", Optional.of(model)));
  }

  public MeasuredMovement withStorm(StormSettings own) {
    return Binder.with(this, Map.of("storm", Optional.of(own)));
  }

  public MeasuredMovement withWalking(Walking other) {
    return Binder.with(this, Map.of("walking", other));
  }

  /** This model, with a note that its landing sites were fitted on this map. */
  public MeasuredMovement withSitesOn(GameMap map) {
    return Binder.with(this, Map.of("land_m2", landM2(map)));
  }

  /** The fitted landing sites or, if they belong to another map, this map's points of interest. */
  public List<Site> townsOn(GameMap map) {
    List<Site> fitted = sitesOn(map);
    return fitted.isEmpty() ? map.pointsOfInterest().stream().map(Site::of).toList() : fitted;
  }

  /**
   * The fitted landing sites that lie on land, or none if they belong to another map. They belong
   * to a map of the same width if it has the island that they were fitted on, or if they are more
   * than twice as popular as its average cell.
   */
  public List<Site> sitesOn(GameMap map) {
    List<Site> onLand =
        landing.sites().stream()
            .filter(site -> Spots.isOn(map.island(), Spot.near(site.xM(), site.yM())))
            .toList();
    HeatGrid heat = map.heat();
    double atSites =
        onLand.stream().mapToDouble(site -> site.share() * heat.at(site.xM(), site.yM())).sum();
    boolean arePopular = atSites > 2 * heat.mean() * LandingSites.total(landing.sites());
    return map.widthM() == mapWidthM && (landM2 == landM2(map) || arePopular) ? onLand : List.of();
  }

  private static double landM2(GameMap map) {
    return Math.rint(map.island().areaM2());
  }
}
