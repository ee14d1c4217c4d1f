package org.stormtrace.study.delay;

import java.util.Arrays;
import java.util.stream.Stream;
import org.stormtrace.network.queue.DeliveryCallback;
import org.stormtrace.network.queue.EventQueue;
import org.stormtrace.study.NearbyUpdates;
import org.stormtrace.study.NearbyUpdates.Carrier;
import org.stormtrace.study.Receipt;

/**
 * Follows players' inputs to the server, where they wait for the packets that tell the players
 * nearby of them. If views carry the updates, an input waits once for each player who needs it.
 * Otherwise it waits under its sender's number.
 *
 * <p>An update is lost if the input or the packet that carries it on is lost. It is not counted if
 * its receiver is eliminated before a packet can carry it.
 */
final class Updates {
  static final long[] NONE = {};

  private final EventQueue events;
  private final Recorder recorder;
  private final Input[] inputs;
  private final WaitingInputs[] waiting;
  private int[][] neighbours;
  private Carrier carrier = Carrier.VIEWS;

  Updates(EventQueue events, Recorder recorder, int players) {
    this.events = events;
    this.recorder = recorder;
    inputs = new Input[players];
    waiting = Stream.generate(WaitingInputs::new).limit(players).toArray(WaitingInputs[]::new);
    neighbours = new int[players][0];
  }

  /** {@code neighboursNow} has those who need each player's updates, in ascending order. */
  void begin(int[][] neighboursNow, Carrier carrierNow) {
    neighbours = neighboursNow;
    carrier = carrierNow;
    Arrays.setAll(inputs, Input::new);
  }

  /** What a client's packets of the current second carry. */
  DeliveryCallback input(int player) {
    return inputs[player];
  }

  /** When the inputs were sent that now wait under a player's number. They wait no longer. */
  long[] take(int player) {
    return waiting[player].takeBefore(events.nowPs());
  }

  NearbyUpdates ofSecond() {
    int[][] nearby = neighbours;
    return new NearbyUpdates() {
      @Override
      public Receipt inputs(int player) {
        require(Carrier.SERVER);
        return receipt(take(player), nearby[player]);
      }

      @Override
      public Receipt publication(int player, long sentPs) {
        require(Carrier.SENDER);
        return receipt(new long[] {sentPs}, nearby[player]);
      }
    };
  }

  private void require(Carrier needed) {
    if (carrier != needed) {
      throw new IllegalStateException("this needs the updateCarrier() " + needed);
    }
  }

  /** Of a frame's receivers, only the players nearby need its updates. */
  private Receipt receipt(long[] sentPs, int[] nearby) {
    recorder.sent(DelayKind.UPDATE, sentPs.length * nearby.length);
    boolean[] isTold = new boolean[nearby.length];
    return (host, arrivedPs) -> {
      int at = Arrays.binarySearch(nearby, host);
      if (at >= 0 && !isTold[at]) {
        isTold[at] = true;
        for (long fromPs : sentPs) {
          recorder.arrived(DelayKind.UPDATE, host, fromPs, arrivedPs);
        }
      }
    };
  }

  private final class Input implements DeliveryCallback {
    private final int player;
    private final int needers;
    private final int[] waitsUnder;

    Input(int player) {
      this.player = player;
      needers = carrier == Carrier.SENDER ? 0 : neighbours[player].length;
      waitsUnder = carrier == Carrier.VIEWS ? neighbours[player] : new int[] {player};
    }

    @Override
    public void arrived(int host, long sentPs, long arrivedPs) {
      recorder.arrivedUp(player, sentPs, arrivedPs);
      if (needers > 0) {
        for (int other : waitsUnder) {
          waiting[other].add(sentPs, arrivedPs);
        }
      }
    }

    @Override
    public void dropped() {
      recorder.sent(DelayKind.UPDATE, needers);
    }
  }
}
