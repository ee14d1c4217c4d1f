package org.stormtrace.world.paper;

import java.util.function.Predicate;
import org.apache.commons.rng.UniformRandomProvider;
import org.locationtech.jts.geom.Envelope;
import org.stormtrace.mapdata.GameMap;
import org.stormtrace.world.Spot;

/** Where players start: anywhere on the island, and more likely at popular spots. */
public final class Landing {
  private static final int TRIES = 1_000_000;

  private Landing() {}

  /** The density rises linearly with popularity, to {@code ratio} times that of unvisited land. */
  public static Spot draw(GameMap map, double ratio, UniformRandomProvider random) {
    Envelope bounds = map.island().bounds();
    Predicate<Spot> accept =
        spot ->
            ratio * random.nextDouble() < 1 + (ratio - 1) * map.heat().at(spot.xM(), spot.yM())
                && spot.isOn(map.island());
    return Spot.draw(TRIES, () -> Spot.within(bounds, random), accept)
        .orElseGet(() -> Spot.interiorOf(map.island()));
  }
}
