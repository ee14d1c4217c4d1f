package org.stormtrace.world.measured;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.stormtrace.base.random.PortableDraws;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.mapdata.Area;
import org.stormtrace.mapdata.GameMap;
import org.stormtrace.world.Spot;
import org.stormtrace.world.engine.Arrival;
import org.stormtrace.world.engine.Descent;
import org.stormtrace.world.measured.LandingSites.Site;
import org.stormtrace.world.paper.HeatLanding;
import org.stormtrace.world.terrain.Spots;

/**
 * One match's bus, and where its players land. They prefer sites near their jump, and yet over many
 * matches each site gets its fitted share.
 */
public final class Drop implements Arrival.Run {
  /** Sites drawn from the map's heat, which take the share that the fitted ones leave. */
  private static final int SPARE_SITES = 48;

  private static final double SPARE_SPREAD_SHARE = 0.015;

  /** Real landings are all but proportional to popularity; this keeps unvisited land open. */
  private static final double LANDING_RATIO = 100;

  private static final int TRIAL_JUMPS = 128;
  private static final int BALANCING_ROUNDS = 12;
  private static final int TRIES = 32;

  /** How many more ways down a player weighs up, at a gathering of 1 or -1. */
  private static final int MAX_OTHER_WAYS = 12;

  private final Flight flight;
  private final Area island;
  private final double scale;
  private final Bus bus;

  private final List<Site> sites;
  private final double[] weights;
  private final double gathering;
  private final List<Spot> taken = new ArrayList<>();

  /**
   * Above a {@code gathering} of 0, players land near those before them. Below, they avoid them.
   */
  public Drop(MeasuredMovement model, GameMap map, double gathering, Seeds seeds) {
    this.gathering = gathering;
    flight = model.flight();
    island = map.island();
    scale = map.widthM() / model.mapWidthM();
    bus = Bus.draw(flight, map.widthM(), scale, seeds.child("bus").random());
    UniformRandomProvider random = seeds.child("sites").random();
    sites = new ArrayList<>(model.sitesOn(map));
    double spareShare = (1 - LandingSites.total(sites)) / SPARE_SITES;
    for (int i = 0; i < SPARE_SITES && spareShare > 0.000_001; i++) {
      Spot spot = HeatLanding.draw(map, LANDING_RATIO, random);
      sites.add(new Site(spot.xM(), spot.yM(), SPARE_SPREAD_SHARE * map.widthM(), spareShare));
    }
    weights = sites.stream().mapToDouble(Site::share).toArray();
    balance(map.widthM(), random);
  }

  @Override
  public Descent descent(UniformRandomProvider random) {
    if (gathering == 0) {
      return anyWay(random);
    }
    int others = (int) (MAX_OTHER_WAYS * gathering * gathering + random.nextDouble());
    List<Glide> ways = Stream.generate(() -> anyWay(random)).limit(1L + others).toList();
    Glide chosen = Company.choose(ways, Glide::landing, taken, gathering > 0);
    taken.add(chosen.landing());
    return chosen;
  }

  private Glide anyWay(UniformRandomProvider random) {
    int jumpS = bus.drawJumpS(flight, random);
    Spot jump = bus.at(jumpS);
    Site site =
        sites.get(
            PortableDraws.index(Arrays.stream(chances(nearness(jump))).boxed().toList(), random));
    Spot landing =
        Spots.first(TRIES, () -> site.draw(random), spot -> Spots.isOn(island, spot))
            .orElseGet(() -> Spot.near(site.xM(), site.yM()));
    int airS = Quantiles.drawSeconds(flight.airS(), random);
    return new Glide(bus, jumpS, airS, scale * flight.glideSpeedMPerS(), landing);
  }

  // Iterative proportional fitting over other buses: a remote site needs more weight for its share.
  private void balance(double widthM, UniformRandomProvider random) {
    double[][] trials = new double[TRIAL_JUMPS][];
    for (int i = 0; i < trials.length; i++) {
      Bus other = Bus.draw(flight, widthM, scale, random);
      trials[i] = nearness(other.at(other.drawJumpS(flight, random)));
    }
    for (int round = 0; round < BALANCING_ROUNDS; round++) {
      double[] shares = new double[weights.length];
      for (double[] trial : trials) {
        double[] chances = chances(trial);
        for (int i = 0; i < shares.length; i++) {
          shares[i] += chances[i] / TRIAL_JUMPS;
        }
      }
      for (int i = 0; i < shares.length; i++) {
        weights[i] *= sites.get(i).share() / shares[i];
      }
    }
  }

  private double[] nearness(Spot jump) {
    double[] nearness = new double[sites.size()];
    for (int i = 0; i < nearness.length; i++) {
      double reaches =
          jump.distanceM(sites.get(i).xM(), sites.get(i).yM()) / (scale * flight.reachM());
      // The floor keeps every site possible, however short the reach.
      nearness[i] = StrictMath.exp(-Math.min(30, reaches));
    }
    return nearness;
  }

  private double[] chances(double[] nearness) {
    double[] chances = new double[weights.length];
    double sum = 0;
    for (int i = 0; i < chances.length; i++) {
      chances[i] = weights[i] * nearness[i];
      sum += chances[i];
    }
    for (int i = 0; i < chances.length; i++) {
      chances[i] /= sum;
    }
    return chances;
  }
}
