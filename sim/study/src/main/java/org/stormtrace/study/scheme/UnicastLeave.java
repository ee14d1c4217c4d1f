package org.stormtrace.study.scheme;

import java.util.Arrays;
import org.stormtrace.study.engine.Load;
import org.stormtrace.study.engine.TrafficSecond;
import org.stormtrace.study.engine.Tree;
import org.stormtrace.study.engine.View;
import org.stormtrace.world.MatchRecord;

/** Unicast, where spectators leave soon after their elimination. */
final class UnicastLeave extends Delivery {
  private final int[] leavesS;

  UnicastLeave(Tree tree, MatchRecord match, int afterS) {
    super(tree);
    leavesS = new int[match.players()];
    Arrays.fill(leavesS, Integer.MAX_VALUE);
    match.eliminations().forEach(death -> leavesS[death.victim()] = death.timeS() + afterS);
  }

  @Override
  boolean isPresent(int player, int second) {
    return second < leavesS[player];
  }

  @Override
  void deliver(View view, TrafficSecond second, Load load) {
    for (int player : view.receivers()) {
      if (isPresent(player, second.index())) {
        load.down().path(tree.client(player), view.wholeBytes(0));
      }
    }
  }
}
