package org.stormtrace.world.measured;

import java.util.List;
import java.util.Optional;
import org.stormtrace.base.settings.Check;
import org.stormtrace.base.settings.Since;
import org.stormtrace.mapdata.GameMap;
import org.stormtrace.world.fights.FightModel;

/**
 * Movement and eliminations as fitted to real rounds.
 *
 * <p>This is the key {@code movement} of a model file. Each record component is a key, written in
 * snake case. {@link Flight}, {@link LandingSites}, {@link Walking}, {@link Attrition} and {@link
 * org.stormtrace.world.fights.FightModel} explain the keys of the parts.
 *
 * <p>A file may have 200 landing sites, 20 paces, 100 stages and 1,000 periods. For each team size
 * it may have 201 phases of 100 rates.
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
    @Since(version = 4, before = "0") int eliminationsUntilS) {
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
    return new MeasuredMovement(
        mapWidthM,
        flight,
        landing,
        walking,
        eliminations,
        fights,
        others,
        landM2,
        eliminationsUntilS);
  }

  public MeasuredMovement withFights(FightModel model) {
    return new MeasuredMovement(
        mapWidthM,
        flight,
        landing,
        walking,
        eliminations,
        Optional.of(model),
        sources,
        landM2,
        eliminationsUntilS);
  }

  /** This model, for landing sites that were fitted on this map. */
  public MeasuredMovement withSitesOn(GameMap map) {
    return new MeasuredMovement(
        mapWidthM,
        flight,
        landing,
        walking,
        eliminations,
        fights,
        sources,
        landM2(map),
        eliminationsUntilS);
  }

  boolean wasFittedOn(GameMap map) {
    return landM2 == landM2(map);
  }

  private static double landM2(GameMap map) {
    return Math.rint(map.island().areaM2());
  }
}
