package org.stormtrace.network.queue;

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

  /** Nothing arrives before the event queue or the route's stage runs. */
  public static void send(
      EventQueue events, Route route, long timePs, int bytes, DeliveryCallback callback) {
    new Frame(events, route, bytes, callback, timePs).await(timePs, events.nextOrder());
  }

  private void await(long atPs, long ownOrder) {
    if (route.stage == null) {
      events.add(this, atPs, ownOrder);
    } else {
      timePs = atPs + route.toRootPs;
      order = ownOrder;
      route.stage.add(this);
    }
  }

  @Override
  protected void happen(long nowPs) {
    leave(route, nowPs, true);
  }

  void leaveStage() {
    leave(route, timePs - route.toRootPs, true);
  }

  /** This object moves on with the last copy, which spares a unicast frame any new one. */
  private void leave(Route from, long nowPs, boolean holdsLastCopy) {
    for (Route branch = from; branch != null; ) {
      long arrivedPs = branch.link.cross(nowPs, bytes);
      Route onward = branch.onward;
      Route next = branch.otherBranch;
      if (arrivedPs == FifoLink.LOST) {
        callback.dropped();
      } else if (onward == null) {
        callback.arrived(branch.host, sentPs, arrivedPs);
      } else if (onward.waits) {
        Frame copy =
            holdsLastCopy && next == null
                ? this
                : new Frame(events, onward, bytes, callback, sentPs);
        copy.route = onward;
        copy.await(arrivedPs, order);
      } else if (next == null) {
        next = onward;
        nowPs = arrivedPs;
      } else {
        leave(onward, arrivedPs, false);
      }
      branch = next;
    }
  }
}
