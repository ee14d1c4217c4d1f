package org.stormtrace.world.measured;

import java.util.List;
import java.util.function.Function;
import org.stormtrace.world.Spot;

/** How crowded a spot is, for players who seek or shun their opponents. */
final class Company {
  /** An opponent at this distance counts half as much as one on the spot. */
  private static final double HALVING_M = 200;

  private Company() {}

  /** The choice whose spot has the most company, or the least; of equal choices, the first. */
  static <T> T choose(List<T> choices, Function<T, Spot> spot, List<Spot> opponents, boolean most) {
    T best = choices.get(0);
    double bestScore = Double.NEGATIVE_INFINITY;
    for (T choice : choices) {
      double score = (most ? 1 : -1) * at(spot.apply(choice), opponents);
      if (score > bestScore) {
        best = choice;
        bestScore = score;
      }
    }
    return best;
  }

  private static double at(Spot spot, List<Spot> opponents) {
    double company = 0;
    for (Spot opponent : opponents) {
      double halvings = spot.distanceM(opponent) / HALVING_M;
      company += 1 / (1 + halvings * halvings * halvings * halvings);
    }
    return company;
  }
}
