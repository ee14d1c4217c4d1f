package org.stormtrace.study.delay;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.stormtrace.network.queue.DeliveryCallback;
import org.stormtrace.network.queue.EventQueue;
import org.stormtrace.network.queue.Frame;
import org.stormtrace.network.queue.Picoseconds;
import org.stormtrace.network.queue.Route;
import org.stormtrace.study.DeliveryScheme;
import org.stormtrace.study.NearbyUpdates;
import org.stormtrace.study.PacketScheme;
import org.stormtrace.study.Routes;
import org.stormtrace.study.TrafficSecond;
import org.stormtrace.study.View;
import org.stormtrace.study.cost.Share;
import org.stormtrace.study.cost.ViewHosts;
import org.stormtrace.traffic.PacketBatch;

/** Takes a match's packet table row by row, and sends it under one scheme. */
public final class SchemeTransit {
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

  private final PacketScheme.Dispatch dispatch;
  private final NearbyUpdates.Carrier carrier;
  private final ViewSwitches switches;
  private final ViewReceivers[] receiversOf;
  private final List<Queue<Copy>> copiesOf;
  private final Route serverDown;

  // By player.
  private final Route[] toServer;
  private final long[] upDelayPs;
  private final int[] leavesS;

  // By host.
  private final long[] downDelayPs;
  private final boolean[] mayReorder;

  /** How long before its time in the table anything may be sent. */
  private final long leadPs;

  private @Nullable TrackedPacket dispatching;
  private int second;

  /**
   * Starts a scheme.
   *
   * @param seed for the scheme's random choices
   * @param shared the part of a watched view's payload that is the same for all its receivers
   */
  public SchemeTransit(
      PacketScheme scheme,
      DeliveryScheme.Context match,
      PacketNetwork network,
      Recorder recorder,
      long seed,
      Share shared) {
    this.network = network;
    this.recorder = recorder;
    this.shared = shared;
    int players = network.players();
    toServer =
        IntStream.range(0, players)
            .map(network::node)
            .mapToObj(network::toServer)
            .toArray(Route[]::new);
    upDelayPs = IntStream.range(0, players).mapToLong(network::upDelayPs).toArray();
    leavesS = IntStream.range(0, players).map(player -> scheme.leavesS(match, player)).toArray();
    downDelayPs = IntStream.range(0, network.hosts()).mapToLong(network::downDelayPs).toArray();
    mayReorder = new boolean[network.hosts()];
    IntStream.range(0, network.hosts())
        .forEach(host -> mayReorder[host] = network.mayReorder(host));
    // NDN's Interests have a lead of a second at most.
    leadPs = Math.max(Picoseconds.SECOND, LongStream.of(upDelayPs).max().orElseThrow());
    events = new EventQueue(-leadPs);
    updates = new Updates(events, recorder, players);
    transit = new QueuedTransit(network, events, updates, seed, match.record().durationS());
    switches = new ViewSwitches(network.hosts());
    receiversOf = new ViewReceivers[players];
    copiesOf = Stream.<Queue<Copy>>generate(ArrayDeque::new).limit(players).toList();
    serverDown = network.toServersRouter();
    dispatch = scheme.dispatch(match, transit);
    carrier = dispatch.updateCarrier();
  }

  /**
   * Begins a second, after running every event up to the earliest time at which a packet of that
   * second can be sent.
   *
   * @param shown the second as the scheme is shown it, which may lack the viewers
   * @param neighbours by player, those who need its updates
   */
  public void begin(TrafficSecond now, TrafficSecond shown, int[][] neighbours) {
    second = now.index();
    runBefore(second * Picoseconds.SECOND - leadPs);
    transit.begin(second);
    updates.begin(neighbours, carrier);
    int[][] hosts = ViewHosts.in(now);
    for (View view : now.views()) {
      int[] own = hosts[view.player()];
      // Viewers may change without any link coming or going.
      if (own.length > 0 && (view.hasChanged() || now.viewers().count() > 0)) {
        receiversOf[view.player()] = receivers(own, shown);
      }
    }
    dispatch.begin(shown);
    transit.hasBegun();
  }

  /** The stages go first, since the server's packets depend on the inputs that have reached it. */
  private void runBefore(long endPs) {
    network.runStagesBefore(endPs);
    events.runBefore(endPs);
  }

  private ViewReceivers receivers(int[] hosts, TrafficSecond shown) {
    int players = shown.players();
    int[] joinedS =
        IntStream.of(hosts)
            .filter(host -> host < players + shown.viewers().count())
            .map(
                host ->
                    host < players ? shown.joinedS(host) : shown.viewers().joinedS(host - players))
            .toArray();
    ViewSwitches.@Nullable Switch[] changes = new ViewSwitches.Switch[hosts.length];
    Arrays.setAll(changes, place -> switches.sees(hosts[place], hosts[0], second));
    return new ViewReceivers(hosts, joinedS, changes);
  }

  /**
   * The table gives the arrival on an empty network, so the client sends one route delay earlier.
   */
  public void input(long timeUs, int player, int payloadBytes) {
    if (second < leavesS[player]) {
      recorder.sentUp(player);
      long sentPs = timeUs * Picoseconds.MICROSECOND - upDelayPs[player];
      int frameBytes = payloadBytes + PacketBatch.HEADER_BYTES;
      Frame.send(events, toServer[player], sentPs, frameBytes, updates.input(player));
    }
  }

  /** The row of a view's own player. */
  public void viewPacket(
      long timeUs, int view, int sequence, int payloadBytes, boolean isEncounter) {
    ViewReceivers receivers = receiversOf[view];
    TrackedPacket packet =
        new TrackedPacket(
            this, receivers, timeUs * Picoseconds.MICROSECOND, sequence, payloadBytes, isEncounter);
    if (carrier == NearbyUpdates.Carrier.VIEWS) {
      events.add(packet, packet.timePs());
    }
    dispatching = packet;
    dispatch.send(packet);
    for (int place = receivers.count(); place < receivers.countWithHidden(); place++) {
      packet.unicast(receivers.hostWithHidden(place), payloadBytes);
    }
    dispatching = null;
  }

  /** Keeps a frame for a spectator until that spectator's row comes. */
  void hold(TrackedPacket packet, int spectator, int frameBytes) {
    copiesOf.get(spectator).add(new Copy(packet, frameBytes));
  }

  /** A spectator's row. It sends whatever the scheme has for that spectator alone. */
  public void copy(long timeUs, int spectator, int view, int sequence) {
    Queue<Copy> copies = copiesOf.get(spectator);
    long sentPs = timeUs * Picoseconds.MICROSECOND;
    for (Copy copy = copies.peek();
        copy != null && copy.packet().view() == view && copy.packet().sequence() == sequence;
        copy = copies.peek()) {
      copies.remove();
      copy.packet().copyLeaves(spectator, sentPs);
      Frame.send(events, network.toHost(spectator), sentPs, copy.frameBytes(), copy.packet());
    }
  }

  /** Another game's packet, which crosses the server's link alone. */
  public void background(long timeUs, boolean isDown, int frameBytes) {
    Route link = isDown ? serverDown : network.toParent(Routes.SERVER_LINK);
    Frame.send(events, link, timeUs * Picoseconds.MICROSECOND, frameBytes, DeliveryCallback.NONE);
  }

  /** Waits for the last frames. A copy that the table lacks counts as lost. */
  public void finish() {
    for (int spectator = 0; spectator < copiesOf.size(); spectator++) {
      for (Copy copy : copiesOf.get(spectator)) {
        copy.packet().copyLeaves(spectator, copy.packet().timePs());
      }
    }
    runBefore(Long.MAX_VALUE);
    switches.report(recorder);
    recorder.finish();
  }

  boolean mayReorder(int host) {
    return mayReorder[host];
  }

  void requireDispatching(TrackedPacket packet) {
    if (packet != dispatching) {
      throw new IllegalStateException(
          "a packet that is kept for later must be sent by Transit.send");
    }
  }

  /** Refuses a time of arrival that no frame could have. */
  void checkArrival(int host, long madePs, long arrivedPs) {
    if (arrivedPs < Math.max(madePs + downDelayPs[host], events.nowPs())
        || arrivedPs - madePs > MAX_DELAY_PS) {
      throw new IllegalArgumentException(
          "a packet made at %s ps cannot arrive at host %s at %s ps"
              .formatted(madePs, host, arrivedPs));
    }
  }
}
