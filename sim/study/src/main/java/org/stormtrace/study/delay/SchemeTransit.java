package org.stormtrace.study.delay;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.network.queue.DeliveryCallback;
import org.stormtrace.network.queue.Picoseconds;
import org.stormtrace.network.queue.Route;
import org.stormtrace.study.Routes;
import org.stormtrace.study.TrafficSecond;
import org.stormtrace.study.View;
import org.stormtrace.traffic.Direction;
import org.stormtrace.traffic.PacketBatch;

/** Takes a match's packet table row by row, and sends it under one scheme. */
public final class SchemeTransit {
  /** A spectator's copy, which leaves when the table says. */
  private record Copy(ViewPacket packet, int frameBytes) {}

  private final Transit transit;
  private final Dispatch dispatch;
  private final ViewSwitches switches;
  private final Receivers[] receiversOf;
  private final List<Queue<Copy>> copiesOf;
  private final long[] routeDelayPs;
  private final Route serverDown;
  private final Route serverUp;

  /** How long before its time in the table anything may be sent. */
  private final long leadPs;

  private int second;

  /** {@code dispatcher} starts the scheme. */
  public SchemeTransit(
      PacketNetwork network,
      int players,
      Recorder recorder,
      Seeds seeds,
      Function<Transit, Dispatch> dispatcher) {
    routeDelayPs = IntStream.range(0, players).mapToLong(network::routeDelayPs).toArray();
    // NDN's Interests have a lead of a second at most.
    leadPs = Math.max(Picoseconds.SECOND, LongStream.of(routeDelayPs).max().orElseThrow());
    transit = new Transit(network, -leadPs, recorder, players, seeds);
    dispatch = dispatcher.apply(transit);
    switches = new ViewSwitches(network.hosts());
    receiversOf = new Receivers[players];
    copiesOf = Stream.<Queue<Copy>>generate(ArrayDeque::new).limit(players).toList();
    serverDown = PacketNetwork.only(network.down(Routes.SERVER_LINK));
    serverUp = PacketNetwork.only(network.up(Routes.SERVER_LINK));
  }

  Transit transit() {
    return transit;
  }

  /**
   * Begins a second, after running every event up to the earliest time at which a packet of that
   * second can be sent.
   *
   * @param hosts as {@link Receivers#hostsByView} lists them
   * @param neighbours by player, those who need its updates
   */
  public void begin(TrafficSecond now, int[][] hosts, int[][] neighbours) {
    second = now.index();
    transit.events().runBefore(second * Picoseconds.SECOND - leadPs);
    transit.begin(second);
    transit.updates().begin(neighbours, dispatch.updateCarrier());
    for (View view : now.views()) {
      // Viewers may change without any link coming or going.
      if (view.hasChanged() || now.viewers().count() > 0) {
        receiversOf[view.player()] = receivers(view.player(), hosts[view.player()], now);
      }
    }
    dispatch.begin(now);
  }

  private Receivers receivers(int view, int[] hosts, TrafficSecond now) {
    int[] joinedS = new int[hosts.length];
    ViewSwitches.@Nullable Switch[] changes = new ViewSwitches.Switch[hosts.length];
    for (int place = 0; place < hosts.length; place++) {
      int host = hosts[place];
      joinedS[place] =
          host < now.players() ? now.joinedS(host) : now.viewers().joinedS(host - now.players());
      changes[place] = switches.sees(host, view, second);
    }
    return new Receivers(transit.network(), hosts, joinedS, changes);
  }

  /**
   * The table gives the arrival on an empty network, so the client sends one route delay earlier.
   */
  public void input(long timeUs, int player, int payloadBytes) {
    if (dispatch.isConnected(player, second)) {
      transit.recorder().sent(DelayKind.UP, 1);
      transit.send(
          transit.network().fromPlayer(player),
          timeUs * Picoseconds.MICROSECOND - routeDelayPs[player],
          payloadBytes + PacketBatch.HEADER_BYTES,
          transit.updates().input(player));
    }
  }

  /** The row of a view's own player. */
  public void viewPacket(long timeUs, int view, int sequence, int payloadBytes) {
    ViewPacket packet = new ViewPacket(this, receiversOf[view], timeUs, sequence, payloadBytes);
    if (dispatch.updateCarrier() == Updates.Carrier.VIEWS) {
      transit.events().add(packet, packet.timePs());
    }
    dispatch.send(packet);
  }

  void unicast(ViewPacket packet, int place, int frameBytes) {
    int host = packet.receivers().host(place);
    if (place > 0 && host < copiesOf.size()) {
      copiesOf.get(host).add(new Copy(packet, frameBytes));
    } else {
      transit.send(transit.network().toHost(host), packet.timePs(), frameBytes, packet);
    }
  }

  /** A spectator's row. It sends whatever the scheme has for that spectator alone. */
  public void copy(long timeUs, int spectator, int view, int sequence) {
    Queue<Copy> copies = copiesOf.get(spectator);
    Copy copy = copies.peek();
    if (copy != null && copy.packet().view() == view && copy.packet().sequence() == sequence) {
      copies.remove();
      transit.send(
          transit.network().toHost(spectator),
          timeUs * Picoseconds.MICROSECOND,
          copy.frameBytes(),
          copy.packet());
    }
  }

  /** Another game's packet, which crosses the server's link alone. */
  public void background(long timeUs, Direction direction, int frameBytes) {
    Route link = direction == Direction.DOWN ? serverDown : serverUp;
    transit.send(link, timeUs * Picoseconds.MICROSECOND, frameBytes, DeliveryCallback.NONE);
  }

  /** Waits for the last frames. */
  public void finish() {
    transit.events().finish();
    switches.report(transit.recorder());
  }
}
