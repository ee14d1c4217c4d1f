package org.stormtrace.world.storm;

import java.util.ArrayList;
import java.util.List;

/**
 * Numbers a storm's phases: 0 while it forms, 1 while the first eye waits, 2 while that shrinks, 3
 * while the second waits, and so on.
 *
 * @param boundsS the start of each phase, and then the end of the last
 */
public record StormPhases(List<Integer> boundsS) {
  public static StormPhases of(StormSettings storm) {
    List<Integer> boundsS =
        new ArrayList<>(List.of(storm.jumpS(), storm.jumpS() + storm.formingS()));
    for (StormSettings.Stage eye : storm.eyes()) {
      int shrinkStartS = boundsS.get(boundsS.size() - 1) + eye.waitS();
      boundsS.addAll(List.of(shrinkStartS, shrinkStartS + eye.shrinkS()));
    }
    return new StormPhases(List.copyOf(boundsS));
  }

  public int count() {
    return boundsS.size() - 1;
  }

  public int lengthS(int phase) {
    return boundsS.get(phase + 1) - boundsS.get(phase);
  }

  public int closedS() {
    return boundsS.get(count());
  }

  /** When an eye, numbered from 0, has finished shrinking. */
  public int closedS(int eye) {
    return boundsS.get(2 * eye + 3);
  }

  /** The first phase also stands for the time before it, and the last for the time after. */
  public int phaseAt(int second) {
    int phase = 0;
    while (phase + 1 < count() && second >= boundsS.get(phase + 1)) {
      phase++;
    }
    return phase;
  }

  /** Into which of its phase's equal parts a second falls, from 0. */
  public int partAt(int second, int parts) {
    int phase = phaseAt(second);
    int part = (second - boundsS.get(phase)) * parts / Math.max(1, lengthS(phase));
    return Math.max(0, Math.min(parts - 1, part));
  }
}
