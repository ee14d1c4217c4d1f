package org.stormtrace.extractor.synthetic;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.stormtrace.mapdata.rounds.Round;
import org.stormtrace.mapdata.rounds.Rounds;

/** Paths for a player, one place a second. */
public final class Routes {
  /** Above the bus's 34; a real trace that moves faster has a wrong row. */
  private static final double MAX_PX_PER_S = 40;

  private static final int MAX_GAP_S = 5;

  private Routes() {}

  /** The first seconds of those real rounds that are long enough and have no jump or long gap. */
  public static List<List<Place>> real(Path rounds, int seconds, int skip, int count) {
    return Rounds.find(List.of(rounds)).stream()
        .map(round -> start(round, seconds))
        .filter(route -> !route.isEmpty())
        .skip(skip)
        .limit(count)
        .toList();
  }

  private static List<Place> start(Round round, int seconds) {
    List<Place> route = new ArrayList<>();
    int lastS = 0;
    for (Round.Sample sample : round.samples()) {
      if (!sample.trusted() || (!route.isEmpty() && sample.timeS() == lastS)) {
        continue;
      }
      Place next = new Place(sample.xPx(), sample.yPx());
      if (!route.isEmpty()) {
        Place last = route.get(route.size() - 1);
        int stepS = sample.timeS() - lastS;
        if (stepS > MAX_GAP_S || last.distancePx(next.xPx(), next.yPx()) > MAX_PX_PER_S * stepS) {
          return List.of();
        }
        for (int s = 1; s < stepS; s++) {
          route.add(last.towards(next, (double) s / stepS));
        }
      }
      route.add(next);
      lastS = sample.timeS();
      if (route.size() > seconds) {
        // Traces hold whole pixels; a point between two rows does not.
        return IntStream.range(0, seconds)
            .mapToObj(s -> route.get(s).towards(route.get(s + 1), 0.37))
            .toList();
      }
    }
    return List.of();
  }

  /** A bus ride, a glide and a run with stops, about the middle of a 1500 px map. */
  public static List<Place> generated(long seed, int seconds) {
    SplittableRandom random = new SplittableRandom(seed);
    double heading = random.nextDouble(2 * Math.PI);
    Place at = new Place(750 - 400 * Math.cos(heading), 750 - 400 * Math.sin(heading));
    List<Place> route = new ArrayList<>();
    for (int s = 0; s < seconds; s++) {
      route.add(at);
      double pxPerS = s < 6 ? 34 : s < 20 ? 12 : s % 30 < 5 ? 0 : 3.2;
      heading += s < 6 ? 0 : 0.25 * random.nextGaussian();
      at = new Place(at.xPx() + pxPerS * Math.cos(heading), at.yPx() + pxPerS * Math.sin(heading));
    }
    return route;
  }
}
