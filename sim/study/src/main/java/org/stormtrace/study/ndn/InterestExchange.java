package org.stormtrace.study.ndn;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.stormtrace.network.queue.Event;
import org.stormtrace.network.queue.FifoLink;
import org.stormtrace.network.queue.Picoseconds;
import org.stormtrace.study.delay.PacketNetwork;
import org.stormtrace.study.delay.Receivers;
import org.stormtrace.study.delay.Transit;
import org.stormtrace.study.delay.ViewPacket;

/**
 * The Interests and Data for one packet, on links with queues. Routers follow the same rules as in
 * {@link InterestForwarding}, but packets reach them after queueing delays. Lost packets are not
 * requested again.
 */
public final class InterestExchange {
  /** The routes to some receivers. A node's <i>place</i> is its number among them. */
  public static final class Branches {
    private static final int SERVER = -1;

    private final Receivers receivers;
    private final int[] nodes;
    private final int[] parents;
    private final int[] hosts;

    /** Routers come before all hosts. */
    private final int routers;

    public Branches(Receivers receivers, PacketNetwork network) {
      this.receivers = receivers;
      nodes = receivers.nodes();
      parents =
          IntStream.of(nodes)
              .map(node -> Math.max(SERVER, Arrays.binarySearch(nodes, network.parent(node))))
              .toArray();
      hosts = IntStream.of(nodes).map(network::host).toArray();
      routers = nodes.length - receivers.count();
    }

    public boolean leadTo(Receivers others) {
      return receivers == others;
    }
  }

  private final Transit transit;
  private final NdnSettings settings;
  private final Branches branches;
  private final ViewPacket packet;
  private final int interestBytes;
  private final int dataBytes;

  // By the place of a router.
  private final @Nullable PendingInterest[] pending;
  private final long[] cachedUntilPs;

  private boolean serverHasAnswered;

  private InterestExchange(
      Transit transit, NdnSettings settings, Branches branches, ViewPacket packet, int payload) {
    this.transit = transit;
    this.settings = settings;
    this.branches = branches;
    this.packet = packet;
    interestBytes = settings.interestFrameBytes(packet.view(), packet.sequence(), 0);
    dataBytes = settings.dataFrameBytes(packet.view(), packet.sequence(), payload, 0);
    pending = new PendingInterest[branches.routers];
    cachedUntilPs = new long[branches.routers];
    Arrays.fill(cachedUntilPs, Long.MIN_VALUE);
  }

  /** Makes every receiver send an Interest for {@code payload} bytes of a packet. */
  public static void start(
      Transit transit, NdnSettings settings, Branches branches, ViewPacket packet, int payload) {
    for (int place = 0; place < packet.receivers().count(); place++) {
      packet.expect(place);
    }
    InterestExchange exchange = new InterestExchange(transit, settings, branches, packet, payload);
    transit.at(packet.timePs() - settings.leadUs() * Picoseconds.MICROSECOND, exchange::ask);
  }

  private void ask(long nowPs) {
    for (int at = branches.routers; at < branches.nodes.length; at++) {
      sendInterest(nowPs, at);
    }
  }

  private void sendInterest(long nowPs, int from) {
    long arrivedPs = transit.network().up(branches.nodes[from]).cross(nowPs, interestBytes);
    if (arrivedPs != FifoLink.LOST) {
      transit.at(arrivedPs, atPs -> onInterest(atPs, from));
    }
  }

  private void onInterest(long nowPs, int from) {
    int router = branches.parents[from];
    if (router == Branches.SERVER) {
      atServer(nowPs, from);
    } else if (nowPs < cachedUntilPs[router]) {
      sendData(nowPs, from);
    } else {
      PendingInterest entry = pending[router];
      if (entry == null) {
        entry = new PendingInterest(settings.forwarder(), Picoseconds.MICROSECOND);
        pending[router] = entry;
      }
      if (entry.add(from, nowPs)) {
        sendInterest(nowPs, router);
      }
    }
  }

  /** One Data packet answers all Interests that arrive before the server has made the packet. */
  private void atServer(long nowPs, int from) {
    if (nowPs > packet.timePs() || !serverHasAnswered) {
      serverHasAnswered = true;
      transit.at(Math.max(nowPs, packet.timePs()), atPs -> sendData(atPs, from));
    }
  }

  private void sendData(long nowPs, int to) {
    long arrivedPs = transit.network().down(branches.nodes[to]).cross(nowPs, dataBytes);
    if (arrivedPs == FifoLink.LOST) {
      return;
    }
    if (to >= branches.routers) {
      packet.arrived(branches.hosts[to], packet.timePs(), arrivedPs);
    } else {
      transit.events().addLast(Event.of(atPs -> onData(atPs, to)), arrivedPs);
    }
  }

  /** Data that nobody waits for is dropped, and not cached. */
  private void onData(long nowPs, int router) {
    PendingInterest entry = pending[router];
    if (entry != null) {
      pending[router] = null;
      cachedUntilPs[router] = nowPs + settings.cacheUs() * Picoseconds.MICROSECOND;
      entry.forEachWaiting(below -> sendData(nowPs, below));
    }
  }
}
