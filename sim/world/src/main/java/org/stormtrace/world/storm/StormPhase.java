package org.stormtrace.world.storm;

import java.util.ArrayList;
import java.util.List;
import org.stormtrace.world.Scene;

/**
 * Numbers the storm's phases: 0 before the first eye, 1 while that waits, 2 while it shrinks, 3
 * while the second waits, and so on.
 */
public final class StormPhase {
  private StormPhase() {}

  public static int of(Scene now) {
    return now.nextEye()
        .map(eye -> 2 * eye.number() - (now.second() < eye.shrinkStartS() ? 1 : 0))
        .orElse(0);
  }

  /** The second at which each phase is over. */
  public static List<Integer> endsS(StormSettings storm) {
    List<Integer> endsS = new ArrayList<>(List.of(storm.jumpS() + storm.formingS()));
    for (StormSettings.Stage eye : storm.eyes()) {
      int announcedS = endsS.get(endsS.size() - 1);
      endsS.addAll(List.of(announcedS + eye.waitS(), announcedS + eye.waitS() + eye.shrinkS()));
    }
    return endsS;
  }

  /** For how long the last eye has been closed; 0 until then. */
  public static int overtimeS(Scene now) {
    // Any other eye gives way to the next in the second of its closing.
    return now.nextEye().map(eye -> Math.max(0, now.second() - eye.shrinkEndS())).orElse(0);
  }
}
