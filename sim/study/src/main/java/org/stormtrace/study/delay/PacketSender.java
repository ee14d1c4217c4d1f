package org.stormtrace.study.delay;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.stormtrace.network.link.Picoseconds;
import org.stormtrace.network.queue.DeliveryCallback;
import org.stormtrace.network.queue.EventQueue;
import org.stormtrace.network.queue.Frame;
import org.stormtrace.network.queue.Route;
import org.stormtrace.study.PacketScheme;
import org.stormtrace.study.cost.Share;

/**
 * Gives each packet of a view to a scheme, and sends the frames that the scheme asks for at once.
 * It holds what the {@link TrackedPacket}s of one scheme share.
 */
final class PacketSender {
  /** A spectator's copy, which leaves when the table says. */
  private record Copy(TrackedPacket packet, int frameBytes) {}

  /** No queue or trace holds a packet for as long. */
  private static final long MAX_DELAY_PS = 100 * 86_400 * Picoseconds.SECOND;

  final PacketNetwork network;
  final EventQueue events;
  final Recorder recorder;
  final Updates updates;
  final QueuedTransit transit;
  final Share shared;

  private final IntPredicate isConnected;
  private final List<Queue<Copy>> copiesOf;

  // By host.
  private final long[] leastDelayPs;
  private final boolean[] mayReorder;

  /** Whether the scheme has reported an arrival at another time than that of a frame. */
  private boolean choosesArrivals;

  private @Nullable TrackedPacket dispatching;

  // The frames of the packet that is being dispatched. They leave once all its parts are announced.
  private Route[] leavingRoutes = new Route[16];
  private int[] leavingBytes = new int[16];
  private int leaving;

  /** {@code isConnected} says whether a player is still there in the current second. */
  PacketSender(
      PacketNetwork network,
      EventQueue events,
      Recorder recorder,
      Updates updates,
      QueuedTransit transit,
      Share shared,
      IntPredicate isConnected) {
    this.network = network;
    this.events = events;
    this.recorder = recorder;
    this.updates = updates;
    this.transit = transit;
    this.shared = shared;
    this.isConnected = isConnected;
    copiesOf = Stream.<Queue<Copy>>generate(ArrayDeque::new).limit(network.players()).toList();
    leastDelayPs = IntStream.range(0, network.hosts()).mapToLong(network::downDelayPs).toArray();
    mayReorder = new boolean[network.hosts()];
    IntStream.range(0, network.hosts())
        .forEach(host -> mayReorder[host] = network.mayReorder(host));
  }

  /** Each viewer whom the scheme is not shown gets a copy by unicast. */
  void dispatch(TrackedPacket packet, PacketScheme.Dispatch scheme) {
    dispatching = packet;
    scheme.send(packet);
    ViewReceivers receivers = packet.receivers();
    for (int place = receivers.count(); place < receivers.countWithHidden(); place++) {
      packet.unicast(receivers.hostWithHidden(place), packet.payloadBytes());
    }
    packet.endDispatch();
    dispatching = null;
    for (int frame = 0; frame < leaving; frame++) {
      leave(leavingRoutes[frame], packet.timePs(), leavingBytes[frame], packet);
    }
    leaving = 0;
  }

  /** Sends a frame of the packet that is being dispatched, at that packet's time. */
  void sendWithPacket(Route route, int frameBytes) {
    if (leaving == leavingRoutes.length) {
      leavingRoutes = Arrays.copyOf(leavingRoutes, 2 * leaving);
      leavingBytes = Arrays.copyOf(leavingBytes, 2 * leaving);
    }
    leavingRoutes[leaving] = route;
    leavingBytes[leaving++] = frameBytes;
  }

  /** Sends a frame from the server at the time of the table's current row. */
  void leave(Route route, long timePs, int frameBytes, DeliveryCallback callback) {
    if (network.routersSend()) {
      Frame.send(events, route, timePs, frameBytes, callback);
    } else {
      route.crossAtOnce(timePs, frameBytes, callback);
    }
  }

  /** Keeps a frame for a spectator until that spectator's row comes. */
  void hold(TrackedPacket packet, int spectator, int frameBytes) {
    copiesOf.get(spectator).add(new Copy(packet, frameBytes));
  }

  /** A spectator's row. It sends whatever the scheme has for that spectator alone. */
  void sendCopy(long sentPs, int spectator, int view, int sequence) {
    Queue<Copy> copies = copiesOf.get(spectator);
    for (Copy copy = copies.peek();
        copy != null && copy.packet().view() == view && copy.packet().sequence() == sequence;
        copy = copies.peek()) {
      copies.remove();
      copy.packet().copyLeaves(spectator, sentPs);
      leave(network.toHost(spectator), sentPs, copy.frameBytes(), copy.packet());
    }
  }

  /** A copy that the table lacks counts as lost. */
  void finish() {
    for (int spectator = 0; spectator < copiesOf.size(); spectator++) {
      for (Copy copy : copiesOf.get(spectator)) {
        copy.packet().copyLeaves(spectator, copy.packet().timePs());
      }
    }
  }

  /**
   * Whether arrivals at a host may be reported out of order, so that each must wait for its time.
   */
  boolean mayReorder(int host) {
    return choosesArrivals || mayReorder[host];
  }

  boolean isConnected(int host) {
    return host >= network.players() || isConnected.test(host);
  }

  long leastDelayPs(int host) {
    return leastDelayPs[host];
  }

  void requireDispatching(TrackedPacket packet) {
    if (packet != dispatching) {
      throw new IllegalStateException(
          "a packet that is kept for later must be sent by Transit.send");
    }
  }

  /**
   * Takes note of an arrival that the scheme reports, and refuses a time that no frame could have.
   */
  void checkArrival(int host, long madePs, long arrivedPs) {
    if (arrivedPs < Math.max(madePs + leastDelayPs[host], events.nowPs())
        || arrivedPs - madePs > MAX_DELAY_PS) {
      throw new IllegalArgumentException(
          "a packet made at %s ps cannot arrive at host %s at %s ps"
              .formatted(madePs, host, arrivedPs));
    }
    choosesArrivals |= !transit.isDelivering(arrivedPs);
  }
}
