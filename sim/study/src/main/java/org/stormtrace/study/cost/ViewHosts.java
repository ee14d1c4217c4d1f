package org.stormtrace.study.cost;

import java.util.Arrays;
import org.stormtrace.study.TrafficSecond;
import org.stormtrace.study.View;
import org.stormtrace.study.Viewers;

/** Lists the hosts that get each view. */
public final class ViewHosts {
  private ViewHosts() {}

  /** By view: its player, spectators and viewers. A view that has ended has none. */
  public static int[][] in(TrafficSecond second) {
    Viewers viewers = second.viewers();
    int[] viewersLeft = new int[second.players()];
    for (int viewer = 0; viewer < viewers.count(); viewer++) {
      viewersLeft[viewers.view(viewer)]++;
    }
    int[][] hosts = new int[second.players()][0];
    for (View view : second.views()) {
      int[] players = view.receivers();
      hosts[view.player()] = Arrays.copyOf(players, players.length + viewersLeft[view.player()]);
    }
    for (int viewer = 0; viewer < viewers.count(); viewer++) {
      int view = viewers.view(viewer);
      hosts[view][hosts[view].length - viewersLeft[view]--] = second.players() + viewer;
    }
    return hosts;
  }
}
