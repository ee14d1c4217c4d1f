package org.stormtrace.study.delay;

import java.util.Arrays;
import org.stormtrace.network.queue.DeliveryCallback;
import org.stormtrace.network.queue.Event;
import org.stormtrace.network.queue.EventQueue;

/**
 * Follows players' inputs to the server, where they wait for the packets that tell the players
 * nearby of them.
 *
 * <p>An update is lost if the input or the packet that carries it on is lost. It is not counted if
 * its receiver is eliminated before a packet can carry it.
 */
public final class Updates {
  /** What tells one player of another. */
  public enum Carrier {
    /** The next packet of the receiver's view. An input waits once for each who needs it. */
    VIEWS,
    /** The next packet of the sender's cell. An input waits under its sender's number. */
    CELLS,
    /** The sender's own publication, and no input at all. */
    PUBLICATIONS
  }

  private static final long[] NONE = {};

  private final EventQueue events;
  private final Recorder recorder;
  private final Input[] inputs;

  // By player: when the inputs that wait were sent.
  private final long[][] waitingSentPs;
  private final int[] waiting;

  private int[][] neighbours = {};

  Updates(EventQueue events, Recorder recorder, int players) {
    this.events = events;
    this.recorder = recorder;
    inputs = new Input[players];
    waitingSentPs = new long[players][8];
    waiting = new int[players];
  }

  void begin(int[][] neighboursNow, Carrier carrier) {
    neighbours = neighboursNow;
    Arrays.setAll(inputs, player -> new Input(player, neighbours[player], carrier));
  }

  /** By player, those who need its updates in the current second, in ascending order. */
  public int[][] neighbours() {
    return neighbours;
  }

  /** What a client's packets of the current second carry. */
  DeliveryCallback input(int player) {
    return inputs[player];
  }

  /** When the inputs were sent that wait under a player's number. They wait no longer. */
  public long[] take(int player) {
    long[] sentPs =
        waiting[player] == 0 ? NONE : Arrays.copyOf(waitingSentPs[player], waiting[player]);
    waiting[player] = 0;
    return sentPs;
  }

  private void await(int player, long sentPs) {
    if (waiting[player] == waitingSentPs[player].length) {
      waitingSentPs[player] = Arrays.copyOf(waitingSentPs[player], 2 * waiting[player]);
    }
    waitingSentPs[player][waiting[player]++] = sentPs;
  }

  private final class Input implements DeliveryCallback {
    private final int needers;
    private final int[] waitsUnder;

    Input(int player, int[] nearby, Carrier carrier) {
      needers = carrier == Carrier.PUBLICATIONS ? 0 : nearby.length;
      waitsUnder = carrier == Carrier.VIEWS ? nearby : new int[] {player};
    }

    @Override
    public void arrived(int host, long sentPs, long arrivedPs) {
      recorder.arrived(DelayKind.UP, host, sentPs, arrivedPs);
      if (needers > 0) {
        events.add(Event.of(nowPs -> reachServer(sentPs)), arrivedPs);
      }
    }

    private void reachServer(long sentPs) {
      for (int player : waitsUnder) {
        await(player, sentPs);
      }
    }

    @Override
    public void dropped() {
      recorder.sent(DelayKind.UPDATE, needers);
    }
  }
}
