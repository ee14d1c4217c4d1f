package org.stormtrace.mapdata.positions;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Tells who is on the bus, and when its doors opened. */
final class Boarding {
  /** A first row this late is on a clock of the day, or of the calendar. */
  private static final double OTHER_CLOCK_S = 3600;

  private Boarding() {}

  /** A line that leaves most players where they were is the way of a fast vehicle, and no bus. */
  static boolean takesMost(List<Trail> trails, BusLine bus, double spacingS, double maxWalkMPerS) {
    long leftBehind =
        trails.stream()
            .filter(trail -> trail.fixes.stream().allMatch(fix -> fix.doing() == null))
            .filter(trail -> waiting(trail, bus, spacingS, maxWalkMPerS) == trail.fixes.size())
            .count();
    return 2 * leftBehind < trails.size();
  }

  /** Labels the positions on the bus, and those before them. */
  static void label(Trail trail, BusLine bus, double spacingS, double maxWalkMPerS) {
    double fromS = bus.seenS() - 2 * spacingS;
    int first = -1;
    int last = -1;
    for (int i = trail.firstFrom(fromS); i < trail.fixes.size(); i++) {
      Fix fix = trail.fixes.get(i);
      if (fix.doing() == null && !(fix.timeS() >= trail.jumpS) && bus.carries(fix, spacingS)) {
        first = first < 0 ? i : first;
        last = i;
      }
    }
    int before = last < 0 ? waiting(trail, bus, spacingS, maxWalkMPerS) : last + 1;
    for (int i = 0; i < before; i++) {
      if (trail.fixes.get(i).doing() == null) {
        trail.fixes.set(
            i, trail.fixes.get(i).as(last < 0 || i < first ? PlayerMode.LOBBY : PlayerMode.BUS));
      }
    }
  }

  /**
   * How many positions are in the lobby, of a player who is never seen on the bus. It may stay
   * there, or be seen where no jump could have taken it.
   */
  private static int waiting(Trail trail, BusLine bus, double spacingS, double maxWalkMPerS) {
    int count = trail.firstFrom(bus.seenS());
    for (; count < trail.fixes.size(); count++) {
      Fix fix = trail.fixes.get(count);
      boolean stays = count > 0 && trail.fixes.get(count - 1).speedMPerS(fix) <= maxWalkMPerS;
      double reachM = bus.speedMPerS() * (fix.timeS() - bus.seenS() + spacingS);
      if (!stays && bus.offsetM(fix.xM(), fix.yM()) <= reachM) {
        break;
      }
    }
    return count;
  }

  /**
   * No file has an event for the doors, so the first jump stands for them. A table's own time 0
   * holds unless the bus contradicts it.
   */
  static double doorsS(Recording match, double spacingS) {
    List<Trail> trails = match.trails();
    Optional<Double> toldS = least(trails.stream().map(trail -> trail.jumpS));
    if (toldS.isPresent()) {
      return toldS.get();
    }
    double boardS = least(times(trails, true)).orElse(Double.NaN);
    double offS =
        least(times(trails, false).filter(timeS -> !(timeS <= boardS)))
            .orElse(Double.POSITIVE_INFINITY);
    if (Double.isNaN(boardS)) {
      return match.clockIsSet() && offS < OTHER_CLOCK_S ? 0 : offS;
    }
    if (match.clockIsSet() && boardS < spacingS && offS >= 0) {
      return 0;
    }
    return times(trails, true).filter(timeS -> timeS < offS).reduce(boardS, Math::max);
  }

  /** Of the positions on the bus, or of those after it. */
  private static Stream<Double> times(List<Trail> trails, boolean onBus) {
    return trails.stream()
        .flatMap(trail -> trail.fixes.stream())
        .filter(fix -> fix.doing() != PlayerMode.LOBBY && (fix.doing() == PlayerMode.BUS) == onBus)
        .map(Fix::timeS);
  }

  private static Optional<Double> least(Stream<Double> values) {
    return values.filter(Double::isFinite).reduce(Math::min);
  }
}
