package org.stormtrace.network.queue;

import java.util.Arrays;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.stormtrace.network.link.FifoLink;
import org.stormtrace.network.link.Picoseconds;

/**
 * Takes frames up a tree of links to its root, node 0. They are most of a match's frames, and so
 * they are neither objects nor events. They wait in a {@link Stage}, in the order of a key.
 *
 * <p>Usually the key is the time at which a frame would reach the root on an empty network, which
 * at any one link is the order in time. That key grows only by the time spent in queues and on
 * sending, so most frames cross all their links before the next frame's turn, and never wait.
 *
 * <p>If events send frames over these links too, the key is the time itself. Each depth of the tree
 * then has a stage of its own, which must {@link #catchUp} before such an event's frame.
 */
public final class Uplinks {
  /** Hears what becomes of the frames for the root. */
  public interface Listener {
    /** It is called in the order of arrival, and may be called ahead of that time. */
    void arrived(int tag, long sentPs, long arrivedPs);

    void dropped(int tag, long sentPs);
  }

  /** The tag of a frame that crosses one link and ends there. Nobody hears of it. */
  public static final int ONE_HOP = (1 << 20) - 1;

  // A frame's details are its node, its bytes and its tag.
  private static final int FIELD_BITS = 20;
  private static final int FIELD_MASK = ONE_HOP;

  /**
   * A node's link.
   *
   * @param next null on the link to the root
   * @param shiftPs what a key at this node adds to the time
   */
  private record Hop(int node, FifoLink link, @Nullable Hop next, int stage, long shiftPs) {}

  private final EventQueue events;
  private final Listener listener;
  private final Hop[] hops;

  // By stage, from the root's.
  private final Stage[] stages;
  private final long[] doneBeforePs;

  /** The least by which a key grows on a link of this stage. */
  private final long[] lookaheadsPs;

  /** Node 1 leads to the root, and each other node to a parent that has a lower number. */
  public Uplinks(
      EventQueue events,
      FifoLink[] links,
      int[] parents,
      boolean eventsSendToo,
      Listener listener) {
    this.events = events;
    this.listener = listener;
    hops = new Hop[links.length];
    int deepest = 0;
    for (int node = 1; node < links.length; node++) {
      Hop next = hops[parents[node]];
      int stage = next == null || !eventsSendToo ? 0 : next.stage + 1;
      long shiftPs =
          eventsSendToo ? 0 : links[node].leastDelayPs() + (next == null ? 0 : next.shiftPs);
      hops[node] = new Hop(node, links[node], next, stage, shiftPs);
      deepest = Math.max(deepest, stage);
    }
    stages = Stream.generate(Stage::new).limit(deepest + 1L).toArray(Stage[]::new);
    doneBeforePs = new long[stages.length];
    lookaheadsPs = new long[stages.length];
    Arrays.fill(doneBeforePs, events.nowPs());
    Arrays.fill(lookaheadsPs, Picoseconds.SECOND);
    for (int node = 1; node < links.length; node++) {
      lookaheadsPs[hops[node].stage] =
          Math.min(lookaheadsPs[hops[node].stage], links[node].leastDelayPs());
    }
  }

  /** Sends a frame from a node. Its tag, up to {@link #ONE_HOP}, tells the listener what it is. */
  public void send(int node, long timePs, int bytes, int tag) {
    Hop hop = hops[node];
    stages[hop.stage].add(
        timePs + hop.shiftPs, events.nextOrder(), details(hop, bytes, tag), timePs);
  }

  /**
   * As {@link #send} where no event sends frames, and quicker. No frame that is sent later may be
   * able to reach the root before this one could, or before {@code nextPs}.
   */
  public void sendInOrder(int node, long timePs, int bytes, int tag, long nextPs) {
    Hop hop = hops[node];
    Stage stage = stages[0];
    long order = events.nextOrder();
    long key = timePs + hop.shiftPs;
    if (stage.firstKey() <= key) {
      run(stage, key, order);
    }
    forward(hop, timePs, order, bytes, tag, timePs, Math.min(nextPs, stage.firstKey()));
  }

  /**
   * Takes on the frames that could reach the root before a time. No such frame may be sent later.
   */
  public void runBefore(long endPs) {
    if (doneBeforePs[0] < endPs) {
      runDownTo(0, endPs, Long.MIN_VALUE);
    }
  }

  /** Lets all frames cross a node's link that come there before the event that is running. */
  public void catchUp(int node) {
    runDownTo(hops[node].stage, events.nowPs(), events.nowOrder());
  }

  /** Runs a stage, after those below it that could still send it a frame in time. */
  private void runDownTo(int stage, long endPs, long endOrder) {
    int deepest = stage;
    while (deepest + 1 < stages.length
        && doneBeforePs[deepest + 1] <= endPs - lookaheadsPs[deepest + 1]) {
      deepest++;
    }
    for (int at = deepest; at >= stage; at--) {
      if (stages[at].firstKey() <= endPs) {
        run(stages[at], endPs, endOrder);
      }
      doneBeforePs[at] = endPs;
    }
  }

  private void run(Stage stage, long endPs, long endOrder) {
    for (int at; (at = stage.takeBefore(endPs, endOrder)) != Stage.NONE; ) {
      long[] frames = stage.frames;
      long details = frames[at + Stage.DETAILS];
      Hop hop = hops[(int) (details >> (2 * FIELD_BITS))];
      forward(
          hop,
          frames[at + Stage.KEY] - hop.shiftPs,
          frames[at + Stage.ORDER],
          (int) (details >> FIELD_BITS) & FIELD_MASK,
          (int) details & FIELD_MASK,
          frames[at + Stage.SENT],
          stages.length > 1 ? Long.MIN_VALUE : Math.min(endPs, stage.firstKey()));
    }
  }

  /**
   * Takes a frame over one link, and on over further ones while its key is before the next frame's.
   */
  private void forward(
      Hop from, long nowPs, long order, int bytes, int tag, long sentPs, long nextKey) {
    long timePs = from.link.cross(nowPs, bytes);
    if (tag == ONE_HOP) {
      return;
    }
    Hop hop = from.next;
    while (hop != null && timePs != FifoLink.LOST && timePs + hop.shiftPs < nextKey) {
      timePs = hop.link.cross(timePs, bytes);
      hop = hop.next;
    }
    if (timePs == FifoLink.LOST) {
      listener.dropped(tag, sentPs);
    } else if (hop == null) {
      listener.arrived(tag, sentPs, timePs);
    } else {
      stages[hop.stage].add(timePs + hop.shiftPs, order, details(hop, bytes, tag), sentPs);
    }
  }

  private static long details(Hop hop, int bytes, int tag) {
    return ((long) hop.node << FIELD_BITS | bytes) << FIELD_BITS | tag;
  }
}
