package org.stormtrace.network.queue;

import org.jspecify.annotations.Nullable;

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
  final boolean mayQueue;

  /**
   * Puts a branch before some others.
   *
   * @param onward from the link's far end; null if the frame arrives there
   * @param host what its {@link DeliveryCallback} is then told
   */
  public Route(FifoLink link, @Nullable Route onward, int host, @Nullable Route otherBranch) {
    this.link = link;
    this.onward = onward;
    this.host = host;
    this.otherBranch = otherBranch;
    this.mayQueue = link.hasRate() || (otherBranch != null && otherBranch.mayQueue);
  }

  /** The route from the far end of the first branch. */
  public @Nullable Route onward() {
    return onward;
  }
}
