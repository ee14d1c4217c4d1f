package org.stormtrace.network.queue;

import org.stormtrace.network.link.FifoLink;

/**
 * A packet on its way along a {@link Route}, stored and forwarded at each node. Frames that meet at
 * one instant go in the order of the calls that sent them.
 */
public final class Frame extends Event {
  private final EventQueue events;
  private final int bytes;
  private final DeliveryCallback callback;
  private final long sentPs;
  private Route route;

  private Frame(EventQueue events, Route route, int bytes, DeliveryCallback callback, long sentPs) {
    this.events = events;
    this.route = route;
    this.bytes = bytes;
    this.callback = callback;
    this.sentPs = sentPs;
  }

  /** Nothing arrives before the event queue runs. */
  public static void send(
      EventQueue events, Route route, long timePs, int bytes, DeliveryCallback callback) {
    events.add(new Frame(events, route, bytes, callback, timePs), timePs);
  }

  @Override
  protected void happen(long nowPs) {
    if (route.catchUp != null) {
      route.catchUp.run();
    }
    leave(route, nowPs, true);
  }

  /** This object moves on with the last copy, which spares a unicast frame any new one. */
  private void leave(Route from, long nowPs, boolean holdsLastCopy) {
    for (Route branch = from; branch != null; branch = branch.otherBranch) {
      long arrivedPs = branch.link.cross(nowPs, bytes);
      boolean isLastCopy = holdsLastCopy && branch.otherBranch == null;
      if (arrivedPs == FifoLink.LOST) {
        continue;
      }
      if (branch.onward == null) {
        callback.arrived(branch.host, sentPs, arrivedPs);
      } else if (!branch.onward.waits) {
        leave(branch.onward, arrivedPs, isLastCopy);
      } else if (isLastCopy) {
        route = branch.onward;
        events.add(this, arrivedPs, order);
      } else {
        events.add(new Frame(events, branch.onward, bytes, callback, sentPs), arrivedPs, order);
      }
    }
  }
}
