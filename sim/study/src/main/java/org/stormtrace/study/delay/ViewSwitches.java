package org.stormtrace.study.delay;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.stormtrace.network.link.Picoseconds;

/** The changes of view in one match, each with the first packet that showed the new one. */
final class ViewSwitches {
  private static final int NO_VIEW = -1;

  /** One host's change, at a whole second. */
  static final class Switch {
    private final int host;
    private final long atPs;
    private boolean wasServed;
    private long firstPs = Long.MAX_VALUE;

    private Switch(int host, long atPs) {
      this.host = host;
      this.atPs = atPs;
    }

    void sent() {
      wasServed = true;
    }

    void arrived(long arrivedPs) {
      firstPs = Math.min(firstPs, arrivedPs);
    }
  }

  private final List<Switch> all = new ArrayList<>();
  private final int[] viewOf;
  private final @Nullable Switch[] latestOf;

  ViewSwitches(int hosts) {
    viewOf = new int[hosts];
    latestOf = new Switch[hosts];
    Arrays.fill(viewOf, NO_VIEW);
  }

  /** Notes the view that a host has in a second, and gives the change that led to it, if any. */
  @Nullable Switch sees(int host, int view, int second) {
    if (viewOf[host] != view && viewOf[host] != NO_VIEW) {
      Switch change = new Switch(host, second * Picoseconds.SECOND);
      latestOf[host] = change;
      all.add(change);
    }
    viewOf[host] = view;
    return latestOf[host];
  }

  /** Call it once all frames have arrived. A stay in which nothing was sent does not count. */
  void report(Recorder recorder) {
    for (Switch change : all) {
      recorder.sent(DelayKind.SWITCH, change.wasServed ? 1 : 0);
      if (change.firstPs != Long.MAX_VALUE) {
        recorder.arrived(DelayKind.SWITCH, change.host, change.atPs, change.firstPs);
      }
    }
  }
}
