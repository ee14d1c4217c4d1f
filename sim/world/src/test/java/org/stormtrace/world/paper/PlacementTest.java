package org.stormtrace.world.paper;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.inference.ChiSquareTest;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.mapdata.GameMap;
import org.stormtrace.mapdata.HeatGrid;
import org.stormtrace.mapdata.PointOfInterest;
import org.stormtrace.world.Circle;
import org.stormtrace.world.Contestant;
import org.stormtrace.world.Eye;
import org.stormtrace.world.Made;
import org.stormtrace.world.Mode;
import org.stormtrace.world.Scene;
import org.stormtrace.world.Spot;
import org.stormtrace.world.Surroundings;
import org.stormtrace.world.Terrain;
import org.stormtrace.world.Worlds;
import org.stormtrace.world.storm.EyePlacement;
import org.stormtrace.world.storm.StormSettings;
import org.stormtrace.world.terrain.MapTerrain;

/** The distributions of eyes, landings and legs, on maps simple enough for closed forms. */
class PlacementTest {
  private static final GameMap LAND = Worlds.flat(2500, Worlds.box(0, 2500, 0, 2500));

  /** A player with nobody else about, before any storm. */
  private record Alone(int second, Terrain terrain, Spot here) implements Surroundings {
    @Override
    public Optional<Eye> nextEye() {
      return Optional.empty();
    }

    @Override
    public Optional<Circle> stormEdge() {
      return Optional.empty();
    }

    @Override
    public int player() {
      return 0;
    }

    @Override
    public double speedLimitMPerS() {
      return MovementSettings.PAPER.speedMPerS();
    }

    @Override
    public Contestant self() {
      return new Made.Seen(0, here, Mode.GROUND);
    }

    @Override
    public List<Contestant> mates() {
      return List.of();
    }

    @Override
    public List<Contestant> foes() {
      return List.of();
    }

    @Override
    public List<Contestant> opponentsWithin(double distanceM) {
      return List.of();
    }
  }

  @Test
  void theFirstEyeIsUniformWithinTheOverhangAndTheNextWithinIt() {
    List<List<Eye>> storms =
        IntStream.range(0, 3000)
            .mapToObj(
                seed -> EyePlacement.draw(StormSettings.PAPER, LAND, new Seeds(seed).random()))
            .toList();
    double marginM = 812.5 - 0.15 * 1625;
    assertThat(storms)
        .allMatch(
            eyes ->
                Math.abs(eyes.get(0).xM() - 1250) <= 1250 - marginM
                    && Math.abs(eyes.get(0).yM() - 1250) <= 1250 - marginM);
    assertThat(
            Worlds.uniformP(
                storms.stream()
                    .mapToDouble(eyes -> (eyes.get(0).xM() - marginM) / (2500 - 2 * marginM))))
        .isGreaterThan(0.001);
    assertThat(
            Worlds.uniformP(
                storms.stream()
                    .mapToDouble(
                        eyes ->
                            Math.pow(
                                eyes.get(0).distanceM(eyes.get(1).xM(), eyes.get(1).yM())
                                    / (812.5 - 400),
                                2))))
        .isGreaterThan(0.001);
  }

  @Test
  void theMostPopularSpotsAreSevenTimesAsLikely() {
    GameMap map =
        new GameMap(
            2500, LAND.island(), new HeatGrid(2500, 2, new double[] {1, 0, 0.5, 0}), List.of());
    UniformRandomProvider random = new Seeds(1).random();
    long[] landings = new long[4];
    for (int i = 0; i < 50_000; i++) {
      Spot spot = HeatLanding.draw(map, 7, random);
      landings[(spot.yM() < 1250 ? 0 : 2) + (spot.xM() < 1250 ? 0 : 1)]++;
    }
    assertThat(new ChiSquareTest().chiSquareTest(new double[] {7, 1, 4, 1}, landings))
        .isGreaterThan(0.001);
  }

  @Test
  void legsDeviateUniformlyWithinFortyDegreesAndOneInFiveIsARest() {
    PointOfInterest far =
        new PointOfInterest(99_000, 50_000, Worlds.box(98_999, 99_001, 49_999, 50_001));
    GameMap map = Worlds.flat(100_000, Worlds.box(0, 100_000, 0, 100_000), far);
    Terrain terrain = new MapTerrain(map);
    List<Double> deviationsDeg = new ArrayList<>();
    long[] legsByLength = new long[8];
    int restS = 0;
    for (int player = 0; player < 100; player++) {
      Seeds seeds = new Seeds(player);
      Spot here = HeatLanding.draw(map, 7, seeds.child("landing").random());
      LegWalker walker = new LegWalker(MovementSettings.PAPER, new Alone(0, terrain, here), seeds);
      Spot lastStep = new Spot(0, 0);
      int legS = 0;
      for (int second = 1; second <= 1000; second++, legS++) {
        Spot next = walker.next(new Alone(second, terrain, here));
        Spot step = new Spot(next.xMm() - here.xMm(), next.yMm() - here.yMm());
        boolean resting = next.equals(here);
        restS += resting ? 1 : 0;
        if (!step.equals(lastStep)) {
          if (!lastStep.equals(new Spot(0, 0)) && legS <= 9) {
            legsByLength[legS - 2]++;
          }
          legS = 0;
          if (!resting) {
            double turn =
                Math.atan2(step.yM(), step.xM())
                    - Math.atan2(far.yM() - here.yM(), far.xM() - here.xM());
            deviationsDeg.add(Math.toDegrees(Math.IEEEremainder(turn, 2 * Math.PI)));
          }
        }
        here = next;
        lastStep = step;
      }
    }
    assertThat(deviationsDeg).allMatch(degrees -> Math.abs(degrees) < 40.1);
    assertThat(Worlds.uniformP(deviationsDeg.stream().mapToDouble(degrees -> (degrees + 40) / 80)))
        .isGreaterThan(0.001);
    assertThat(
            new ChiSquareTest().chiSquareTest(new double[] {1, 1, 1, 1, 1, 1, 1, 1}, legsByLength))
        .isGreaterThan(0.001);
    assertThat(restS / 100_000.0).isCloseTo(0.2, within(0.01));
  }

  @Test
  void targetsAreNearbyPlacesOrElseTheNearest() {
    List<PointOfInterest> places =
        Stream.of(100, 300, 900)
            .map(x -> new PointOfInterest(x, 100, Worlds.box(x - 1, x + 1, 99, 101)))
            .toList();
    Terrain terrain = new MapTerrain(new GameMap(2500, LAND.island(), LAND.heat(), places));
    Scene calm = new Alone(0, terrain, new Spot(0, 0));
    IntFunction<Set<Long>> chosenFrom =
        xM ->
            IntStream.range(0, 50)
                .mapToObj(
                    seed ->
                        new Targets(terrain, 250, 1, new Seeds(seed).random())
                            .next(Spot.near(xM, 100), calm, 10))
                .map(target -> Math.round(target.xM() / 100))
                .collect(Collectors.toSet());
    assertThat(chosenFrom.apply(200)).containsExactlyInAnyOrder(1L, 3L);
    assertThat(chosenFrom.apply(2000)).containsExactly(9L);
  }
}
