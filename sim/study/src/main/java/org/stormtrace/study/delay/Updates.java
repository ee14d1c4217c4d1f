package org.stormtrace.study.delay;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.stormtrace.network.link.Picoseconds;
import org.stormtrace.network.queue.EventQueue;
import org.stormtrace.network.queue.Uplinks;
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
final class Updates implements Uplinks.Listener {
  static final long[] NONE = {};
  static final long UNKNOWN = Long.MIN_VALUE;

  // An input's tag is its player, and these flags.
  private static final int FLAG_BITS = 2;
  private static final int IN_FIGHT = 1;
  private static final int NEEDED = 2;

  /** An input that somebody needs, which has crossed its last link. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Input(int player, long sentPs, long arrivedPs, int[] needers) {}

  /** When the inputs were sent that wait under one player's number. */
  private static final class Waiting {
    private long[] sentPs = new long[8];
    private int size;

    void add(long timePs) {
      if (size == sentPs.length) {
        sentPs = Arrays.copyOf(sentPs, 2 * size);
      }
      sentPs[size++] = timePs;
    }

    long[] takeAll() {
      long[] all = size == 0 ? NONE : Arrays.copyOf(sentPs, size);
      size = 0;
      return all;
    }
  }

  final Uplinks uplinks;
  private final Queue<Input> arriving = new ArrayDeque<>();
  private final EventQueue events;
  private final Recorder recorder;

  // By player.
  private final int[] nodes;
  private final long[] routeDelayPs;
  private final Waiting[] waiting;

  // By second. The neighbours are let go once none of the needed inputs is on its way.
  private final int[][][] neighbours;
  private final int[] onTheirWay;

  private final int[][] nobody;
  private int second;
  private int[][] neighboursNow;
  private int oldestKept;
  private Carrier carrier = Carrier.VIEWS;

  Updates(EventQueue events, PacketNetwork network, Recorder recorder, int durationS) {
    this.events = events;
    this.recorder = recorder;
    int players = network.players();
    nodes = IntStream.range(0, players).map(network::node).toArray();
    routeDelayPs = IntStream.range(0, players).mapToLong(network::upDelayPs).toArray();
    waiting = Stream.generate(Waiting::new).limit(players).toArray(Waiting[]::new);
    nobody = new int[players][0];
    neighbours = new int[durationS][][];
    Arrays.fill(neighbours, nobody);
    onTheirWay = new int[durationS];
    neighboursNow = nobody;
    uplinks = network.newUplinks(events, this);
  }

  /** {@code nearby} has those who need each player's updates, in ascending order. */
  void begin(int secondNow, int[][] nearby, Carrier carrierNow) {
    second = secondNow;
    carrier = carrierNow;
    neighbours[second] = nearby;
    neighboursNow = nearby;
    while (oldestKept < second && onTheirWay[oldestKept] == 0) {
      neighbours[oldestKept++] = nobody;
    }
  }

  /**
   * The table gives the arrival on an empty network, so the client sends one route delay earlier.
   *
   * @param nextPs the table's time of the next frame up, or {@link #UNKNOWN}
   */
  void sendInput(long tablePs, int player, int frameBytes, boolean isInFight, long nextPs) {
    int tag = player << FLAG_BITS | (isInFight ? IN_FIGHT : 0);
    if (neighboursNow[player].length > 0 && carrier != Carrier.SENDER) {
      tag |= NEEDED;
      onTheirWay[second]++;
    }
    long sentPs = tablePs - routeDelayPs[player];
    if (nextPs == UNKNOWN) {
      uplinks.send(nodes[player], sentPs, frameBytes, tag);
    } else {
      uplinks.sendInOrder(nodes[player], sentPs, frameBytes, tag, nextPs);
    }
  }

  @Override
  public void arrived(int tag, long sentPs, long arrivedPs) {
    int player = tag >> FLAG_BITS;
    recorder.arrivedUp(player, sentPs, arrivedPs, (tag & IN_FIGHT) != 0);
    if ((tag & NEEDED) != 0) {
      arriving.add(new Input(player, sentPs, arrivedPs, endOfInput(player, sentPs)));
    }
  }

  @Override
  public void dropped(int tag, long sentPs) {
    recorder.lostUp(tag >> FLAG_BITS);
    if ((tag & NEEDED) != 0) {
      recorder.sent(DelayKind.UPDATE, endOfInput(tag >> FLAG_BITS, sentPs).length);
    }
  }

  /** Notes that an input is no longer on its way, and gives the players who need it. */
  private int[] endOfInput(int player, long sentPs) {
    int ofInput = (int) Math.min(second, (sentPs + routeDelayPs[player]) / Picoseconds.SECOND);
    onTheirWay[ofInput]--;
    return neighbours[ofInput][player];
  }

  private void receiveBefore(long timePs) {
    uplinks.runBefore(timePs);
    for (Input input; (input = arriving.peek()) != null && input.arrivedPs < timePs; ) {
      arriving.remove();
      if (carrier == Carrier.VIEWS) {
        for (int needer : input.needers) {
          waiting[needer].add(input.sentPs);
        }
      } else {
        waiting[input.player].add(input.sentPs);
      }
    }
  }

  /** When the inputs were sent that now wait under a player's number. They wait no longer. */
  long[] take(int player) {
    receiveBefore(events.nowPs());
    return waiting[player].takeAll();
  }

  NearbyUpdates ofSecond() {
    int[][] nearby = neighbours[second];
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
        recorder.updatesArrived(host, sentPs, arrivedPs);
      }
    };
  }
}
