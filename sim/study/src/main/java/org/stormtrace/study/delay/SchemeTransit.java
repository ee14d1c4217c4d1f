package org.stormtrace.study.delay;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.stormtrace.network.link.Picoseconds;
import org.stormtrace.network.queue.DeliveryCallback;
import org.stormtrace.network.queue.EventQueue;
import org.stormtrace.network.queue.Route;
import org.stormtrace.network.queue.Uplinks;
import org.stormtrace.study.DeliveryScheme;
import org.stormtrace.study.NearbyUpdates;
import org.stormtrace.study.PacketScheme;
import org.stormtrace.study.Routes;
import org.stormtrace.study.TrafficSecond;
import org.stormtrace.study.View;
import org.stormtrace.study.cost.Share;
import org.stormtrace.study.cost.ViewHosts;
import org.stormtrace.traffic.PacketBatch;

/**
 * Takes a match's packet table a second at a time, and sends it under one scheme.
 *
 * <p>If only the server sends frames down, nothing that goes down acts on what goes up. A second's
 * inputs then all go first, and the clock follows the rows down, whose frames cross their routes at
 * once. If routers send too, the rows become events, and the clock stays a second or more behind.
 */
public final class SchemeTransit {
  private final EventQueue events;
  private final Recorder recorder;
  private final Updates updates;
  private final QueuedTransit transit;
  private final PacketSender sender;

  private final PacketScheme.Dispatch dispatch;
  private final NearbyUpdates.Carrier carrier;
  private final ViewSwitches switches;
  private final ViewReceivers[] receiversOf;

  private final Route serverDown;

  private final boolean routersSend;

  /** By player. */
  private final int[] leavesS;

  /** How long before its time in the table anything may be sent. */
  private final long leadPs;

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

    this.recorder = recorder;

    int players = network.players();
    routersSend = network.routersSend();
    int durationS = match.record().durationS();
    leavesS = IntStream.range(0, players).map(player -> scheme.leavesS(match, player)).toArray();

    long longestUpPs =
        IntStream.range(0, players).mapToLong(network::upDelayPs).max().orElseThrow();
    // NDN's Interests have a lead of a second at most.
    leadPs = routersSend ? Math.max(Picoseconds.SECOND, longestUpPs) : 0;
    events = new EventQueue(-leadPs);
    updates = new Updates(events, network, recorder, durationS);
    transit = new QueuedTransit(network, events, updates, seed, durationS);
    switches = new ViewSwitches(network.hosts());
    receiversOf = new ViewReceivers[players];
    sender =
        new PacketSender(
            network,
            events,
            recorder,
            updates,
            transit,
            shared,
            player -> second < leavesS[player]);
    serverDown = network.toServersRouter();
    dispatch = scheme.dispatch(match, transit);
    carrier = dispatch.updateCarrier();
  }

  /**
   * Begins a second, after running every event up to the earliest time at which a packet of that
   * second can be sent.
   *
   * @param shown the second as the scheme is shown it, which may lack the viewers
   */
  public void begin(TrafficSecond now, TrafficSecond shown, TableSecond table) {
    second = now.index();
    runBefore(second * Picoseconds.SECOND - leadPs);
    transit.begin(second);
    updates.begin(second, table.neighbours, carrier);
    int[][] hosts = null;
    for (View view : now.views()) {
      // Viewers may change without any link coming or going.
      if (view.hasChanged() || now.viewers().count() > 0) {
        hosts = hosts == null ? ViewHosts.in(now) : hosts;
        if (hosts[view.player()].length > 0) {
          receiversOf[view.player()] = receivers(hosts[view.player()], shown);
        }
      }
    }
    dispatch.begin(shown);
    transit.hasBegun();
  }

  private void runBefore(long endPs) {
    events.runBefore(endPs);
    updates.uplinks.runBefore(endPs);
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

  /** Sends the rows of the second that has begun, or of one after the match's end. */
  public void send(TableSecond table) {
    TableSecond.Rows up = table.up;
    TableSecond.Rows down = table.down;
    int sent = 0;
    if (!routersSend) {
      long endPs = (table.index + 1) * Picoseconds.SECOND;
      for (; sent < up.size; sent++) {
        sendUp(up, sent, sent + 1 < up.size ? up.timePs[sent + 1] : endPs);
      }
      updates.uplinks.runBefore(endPs);
    }
    for (int row = 0; row < down.size; row++) {
      for (; sent < down.rowsUpBefore[row]; sent++) {
        sendUp(up, sent, Updates.UNKNOWN);
      }
      sendDown(down, row);
    }
    for (; sent < up.size; sent++) {
      sendUp(up, sent, Updates.UNKNOWN);
    }
  }

  private void sendUp(TableSecond.Rows up, int row, long nextPs) {
    int player = up.player[row];
    if (player == TableSecond.BACKGROUND) {
      updates.uplinks.send(Routes.SERVER_LINK, up.timePs[row], up.bytes[row], Uplinks.ONE_HOP);
    } else if (second < leavesS[player]) {
      updates.sendInput(
          up.timePs[row],
          player,
          up.bytes[row] + PacketBatch.HEADER_BYTES,
          up.isInFight[row],
          nextPs);
    }
  }

  private void sendDown(TableSecond.Rows down, int row) {
    long timePs = down.timePs[row];
    int player = down.player[row];
    if (!routersSend) {
      events.runBefore(timePs);
    }
    if (player == TableSecond.BACKGROUND) {
      sender.leave(serverDown, timePs, down.bytes[row], DeliveryCallback.NONE);
    } else if (player == down.view[row]) {
      dispatch(
          new TrackedPacket(
              sender,
              receiversOf[player],
              timePs,
              down.sequence[row],
              down.bytes[row],
              down.isInFight[row]));
    } else {
      sender.sendCopy(timePs, player, down.view[row], down.sequence[row]);
    }
  }

  private void dispatch(TrackedPacket packet) {
    if (carrier == NearbyUpdates.Carrier.VIEWS) {
      if (routersSend) {
        events.add(packet, packet.timePs());
      } else {
        packet.happen(packet.timePs());
      }
    }
    sender.dispatch(packet, dispatch);
  }

  /** Waits for the last frames. */
  public void finish() {
    sender.finish();
    runBefore(Long.MAX_VALUE);
    switches.report(recorder);
    recorder.finish();
  }
}
