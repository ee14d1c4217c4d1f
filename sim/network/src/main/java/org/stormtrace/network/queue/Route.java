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
  final boolean waits;

  /** Where it waits; null for the event queue. */
  final @Nullable Stage stage;

  /** In a stage: the least delay from this node to the root. */
  final long toRootPs;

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
    this.stage = null;
    this.toRootPs = 0;
  }

  /** A link towards the root, for which frames wait in a stage. */
  public Route(FifoLink link, Stage stage, long toRootPs, @Nullable Route onward, int host) {
    this.link = link;
    this.onward = onward;
    this.host = host;
    this.otherBranch = null;
    this.waits = link.needsOrder();
    this.stage = stage;
    this.toRootPs = toRootPs;
  }

  /** The route from the far end of the first branch. */
  public @Nullable Route onward() {
    return onward;
  }
}
