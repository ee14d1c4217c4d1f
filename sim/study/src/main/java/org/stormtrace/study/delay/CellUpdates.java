package org.stormtrace.study.delay;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.stormtrace.network.queue.DeliveryCallback;

/** The updates in one frame for a cell's group. Of its members, only those nearby need each. */
public final class CellUpdates implements DeliveryCallback {

  private final Recorder recorder;
  private final List<long[]> sentPs = new ArrayList<>();
  private final List<int[]> neighbours = new ArrayList<>();

  public CellUpdates(Recorder recorder) {
    this.recorder = recorder;
  }

  /** Adds what one player sent at some times, for others in ascending order. */
  public CellUpdates add(long[] timesPs, int[] nearby) {
    recorder.sent(DelayKind.UPDATE, timesPs.length * nearby.length);
    sentPs.add(timesPs);
    neighbours.add(nearby);
    return this;
  }

  @Override
  public void arrived(int host, long frameSentPs, long arrivedPs) {
    for (int sender = 0; sender < sentPs.size(); sender++) {
      if (Arrays.binarySearch(neighbours.get(sender), host) >= 0) {
        for (long fromPs : sentPs.get(sender)) {
          recorder.arrived(DelayKind.UPDATE, host, fromPs, arrivedPs);
        }
      }
    }
  }
}
