package org.stormtrace.mapdata.positions;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Tells who is on the bus, and when its doors opened. */
final class Boarding {
  /** If the first row is this late, the times are times of day or dates. */
  private static final double OTHER_CLOCK_S = 3600;

  private Boarding() {}

  /** Finds the bus, and labels the positions on it and in the lobby. */
  static Optional<BusLine> findAndLabel(List<Trail> trails, double spacingS, double maxWalkMPerS) {
    Optional<BusLine> bus =
        BusLine.find(trails, maxWalkMPerS)
            .filter(line -> takesMost(trails, line, spacingS, maxWalkMPerS));
    bus.ifPresent(line -> trails.forEach(trail -> label(trail, line, spacingS, maxWalkMPerS)));
    return bus;
  }

  /** A line that leaves most players where they were is a fast vehicle's path, and not the bus. */
  private static boolean takesMost(
      List<Trail> trails, BusLine bus, double spacingS, double maxWalkMPerS) {
    long leftBehind =
        trails.stream()
            .filter(trail -> trail.fixes.stream().allMatch(fix -> fix.doing() == null))
            .filter(trail -> waiting(trail, bus, spacingS, maxWalkMPerS) == trail.fixes.size())
            .count();
    return 2 * leftBehind < trails.size();
  }

  private static void label(Trail trail, BusLine bus, double spacingS, double maxWalkMPerS) {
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
   * Counts the lobby positions of a player who is never seen on the bus. The player is in the lobby
   * while it moves at walking speed, or is farther from the bus line than a jump could reach.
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

  /** The times of the positions on the bus, or of the positions after the jump. */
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
