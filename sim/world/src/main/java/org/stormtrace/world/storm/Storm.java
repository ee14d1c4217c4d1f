package org.stormtrace.world.storm;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.stormtrace.mapdata.PointOfInterest;
import org.stormtrace.world.Eye;
import org.stormtrace.world.Spot;
import org.stormtrace.world.engine.BattleRoyale;
import sim.engine.SimState;
import sim.engine.Steppable;

/** Announces each eye on time. Players steer by the announced eye, so that is the storm's place. */
public final class Storm implements Steppable {
  private final List<Eye> eyes;
  private final List<PointOfInterest> allPlaces;
  private int announced;
  private List<PointOfInterest> places;

  public Storm(List<Eye> eyes, List<PointOfInterest> places) {
    this.eyes = eyes;
    this.allPlaces = places;
    this.places = places;
  }

  @Override
  public void step(SimState state) {
    BattleRoyale arena = (BattleRoyale) state;
    while (announced < eyes.size() && eyes.get(announced).announcedS() <= arena.second()) {
      Eye eye = eyes.get(announced++);
      places =
          allPlaces.stream()
              .filter(place -> eye.distanceM(place.xM(), place.yM()) <= eye.radiusM())
              .toList();
      arena.place(this, Spot.near(eye.xM(), eye.yM()));
    }
  }

  /** The announced eye; null before the first. */
  public @Nullable Eye eye() {
    return announced == 0 ? null : eyes.get(announced - 1);
  }

  /** The points of interest within the announced eye; before the first, all. */
  public List<PointOfInterest> places() {
    return places;
  }
}
