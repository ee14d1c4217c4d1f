package org.stormtrace.network.queue;

/**
 * A packet on its way along a {@link Route}, stored and forwarded at each node. Frames that meet at
 * one instant go in the order of the calls that sent them.
 */
public final class Frame extends Event {
  private final EventQueue agenda;
  private final int bytes;
  private final DeliveryCallback cargo;
  private final long sentPs;
  private Route route;

  private Frame(EventQueue agenda, Route route, int bytes, DeliveryCallback cargo, long sentPs) {
    this.agenda = agenda;
    this.route = route;
    this.bytes = bytes;
    this.cargo = cargo;
    this.sentPs = sentPs;
  }

  /** Nothing arrives before the agenda runs. */
  public static void send(
      EventQueue agenda, Route route, long timePs, int bytes, DeliveryCallback cargo) {
    agenda.add(new Frame(agenda, route, bytes, cargo, timePs), timePs);
  }

  @Override
  protected void happen(long nowPs) {
    leave(route, nowPs, true);
  }

  /** This object moves on with the last copy, which spares a unicast frame any new one. */
  private void leave(Route from, long nowPs, boolean holdsLastCopy) {
    for (Route branch = from; branch != null; branch = branch.otherBranch) {
      long arrivedPs = branch.link.cross(nowPs, bytes);
      boolean isLastCopy = holdsLastCopy && branch.otherBranch == null;
      if (arrivedPs == FifoLink.LOST) {
        cargo.dropped();
      } else if (branch.onward == null) {
        cargo.arrived(branch.host, sentPs, arrivedPs);
      } else if (!branch.onward.mayQueue) {
        leave(branch.onward, arrivedPs, isLastCopy);
      } else if (isLastCopy) {
        route = branch.onward;
        agenda.add(this, arrivedPs, order);
      } else {
        agenda.add(new Frame(agenda, branch.onward, bytes, cargo, sentPs), arrivedPs, order);
      }
    }
  }
}
