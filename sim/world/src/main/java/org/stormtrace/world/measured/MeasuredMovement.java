package org.stormtrace.world.measured;

import java.util.List;
import java.util.Optional;
import org.stormtrace.base.settings.Check;
import org.stormtrace.base.settings.Since;
import org.stormtrace.world.fights.FightModel;

/**
 * Movement and eliminations as fitted to real rounds.
 *
 * @param mapWidthM the width of the map that the rounds were played on
 * @param eliminations the clock of the rule {@code closest-pair}
 * @param fights with these figures the model's rule is {@code fights}, and otherwise {@code
 *     closest-pair}
 * @param sources empty unless parts may have been kept from another model
 */
public record MeasuredMovement(
    double mapWidthM,
    Flight flight,
    LandingSites landing,
    Walking walking,
    Attrition eliminations,
    @Since(version = 2, before = "null") Optional<FightModel> fights,
    @Since(version = 3, before = "[]") List<Source> sources) {
  public MeasuredMovement {
    sources = List.copyOf(sources);
    Check.range("map_width_m", mapWidthM, 100, 100_000);
    for (int i = 0; i < landing.sites().size(); i++) {
      Check.range("landing.sites." + i + ".x_m", landing.sites().get(i).xM(), 0, mapWidthM);
      Check.range("landing.sites." + i + ".y_m", landing.sites().get(i).yM(), 0, mapWidthM);
    }
  }

  public MeasuredMovement(
      double mapWidthM,
      Flight flight,
      LandingSites landing,
      Walking walking,
      Attrition eliminations,
      Optional<FightModel> fights) {
    this(mapWidthM, flight, landing, walking, eliminations, fights, List.of());
  }

  public MeasuredMovement withSources(List<Source> others) {
    return new MeasuredMovement(mapWidthM, flight, landing, walking, eliminations, fights, others);
  }

  public MeasuredMovement withFights(FightModel model) {
    return new MeasuredMovement(
        mapWidthM, flight, landing, walking, eliminations, Optional.of(model), sources);
  }
}
