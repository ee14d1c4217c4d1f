package org.stormtrace.network.queue;

import org.jspecify.annotations.Nullable;
import org.stormtrace.network.link.FifoLink;

/**
 * The way on from a node: a link and what follows it, and the node's other branches. Where there
 * are several, a frame is copied.
 */
public final class Route {
  final FifoLink link;
  final @Nullable Route onward;
  final int host;
  final @Nullable Route otherBranch;

  /** Whether a frame must wait its turn in time before it takes these branches. */
  final boolean waits;

  /** Runs before a {@link Frame} takes these branches, if others share the link. */
  @Nullable Runnable catchUp;

  /**
   * Puts a branch before some others.
   *
   * @param waits false if the link takes frames in any order, or if they come to it in time order
   *     anyway, because they all come from one link
   * @param onward from the link's far end; null if the frame arrives there
   * @param host what its {@link DeliveryCallback} is then told
   */
  public Route(
      FifoLink link, boolean waits, @Nullable Route onward, int host, @Nullable Route otherBranch) {
    this.link = link;
    this.onward = onward;
    this.host = host;
    this.otherBranch = otherBranch;
    this.waits = waits || (otherBranch != null && otherBranch.waits);
  }

  /** For a branch whose link is one of the {@link Uplinks}. */
  public Route sharedWith(Uplinks uplinks, int node) {
    catchUp = () -> uplinks.catchUp(node);
    return this;
  }

  /** The route from the far end of the first branch. */
  public @Nullable Route onward() {
    return onward;
  }

  /** Takes a frame that is sent now to all the route's ends. It must not have to wait anywhere. */
  public void crossAtOnce(long sentPs, int bytes, DeliveryCallback callback) {
    cross(sentPs, sentPs, bytes, callback);
  }

  private void cross(long sentPs, long nowPs, int bytes, DeliveryCallback callback) {
    for (Route branch = this; branch != null; ) {
      long arrivedPs = branch.link.cross(nowPs, bytes);
      Route next = branch.otherBranch;
      if (arrivedPs != FifoLink.LOST) {
        if (branch.onward == null) {
          callback.arrived(branch.host, sentPs, arrivedPs);
        } else if (next == null) {
          next = branch.onward;
          nowPs = arrivedPs;
        } else {
          branch.onward.cross(sentPs, arrivedPs, bytes, callback);
        }
      }
      branch = next;
    }
  }
}
