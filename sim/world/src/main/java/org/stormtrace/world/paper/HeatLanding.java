package org.stormtrace.world.paper;

import java.util.function.Predicate;
import org.apache.commons.rng.UniformRandomProvider;
import org.locationtech.jts.geom.Envelope;
import org.stormtrace.mapdata.GameMap;
import org.stormtrace.world.Spot;
import org.stormtrace.world.terrain.Spots;

/** Where players start: anywhere on the island, and more likely at popular spots. */
public final class HeatLanding {
  private static final int TRIES = 1_000_000;

  private HeatLanding() {}

  /** The density rises linearly with popularity, to {@code ratio} times that of unvisited land. */
  public static Spot draw(GameMap map, double ratio, UniformRandomProvider random) {
    Envelope bounds = map.island().bounds();
    Predicate<Spot> accept =
        spot ->
            ratio * random.nextDouble() < 1 + (ratio - 1) * map.heat().at(spot.xM(), spot.yM())
                && Spots.isOn(map.island(), spot);
    return Spots.first(TRIES, () -> Spots.within(bounds, random), accept)
        .orElseGet(() -> Spots.interiorOf(map.island()));
  }
}
