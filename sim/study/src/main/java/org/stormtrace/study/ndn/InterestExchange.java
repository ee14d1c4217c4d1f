package org.stormtrace.study.ndn;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.stormtrace.network.queue.Picoseconds;
import org.stormtrace.study.Hops;
import org.stormtrace.study.Receipt;
import org.stormtrace.study.Routes;

/**
 * The Interests and Data for one packet, through routers with pending-Interest tables and caches.
 * Both engines use it: one on links with queues, and {@link InterestForwarding} to count bytes.
 *
 * <p>Data answers every pending Interest with one copy per link. An Interest that the forwarder
 * {@code nfd} repeats too late to be merged upstream brings a second Data, which is then dropped.
 * The server answers as soon as the packet exists. Lost packets are not requested again.
 */
public final class InterestExchange {
  /** The routes to some hosts. A node's <i>place</i> is its number among the nodes on them. */
  public static final class Branches {
    private static final int SERVER = -1;

    private final int[] nodes;
    private final int[] parents;
    private final int[] hosts;

    /** Routers come before all hosts. */
    private final int routers;

    public Branches(int[] receivers, Hops network) {
      BitSet onRoutes = new BitSet();
      for (int host : receivers) {
        for (int node = network.node(host);
            node != Routes.SERVER && !onRoutes.get(node);
            node = network.parent(node)) {
          onRoutes.set(node);
        }
      }
      nodes = onRoutes.stream().toArray();
      parents =
          IntStream.of(nodes)
              .map(node -> Math.max(SERVER, Arrays.binarySearch(nodes, network.parent(node))))
              .toArray();
      routers = nodes.length - receivers.length;
      hosts = new int[nodes.length];
      for (int host : receivers) {
        hosts[Arrays.binarySearch(nodes, network.node(host))] = host;
      }
    }
  }

  private final Hops network;
  private final NdnSettings settings;
  private final Branches branches;
  private final long madePs;
  private final int interestBytes;
  private final int dataBytes;
  private final Receipt receipt;

  // By the place of a router.
  private final @Nullable PendingInterest[] pending;
  private final long[] cachedUntilPs;
  private boolean serverHasAnswered;

  /** For a packet that the server makes at {@code madePs}. The sizes are those of frames. */
  public InterestExchange(
      Hops network,
      NdnSettings settings,
      Branches branches,
      long madePs,
      int interestBytes,
      int dataBytes,
      Receipt receipt) {
    this.network = network;
    this.settings = settings;
    this.branches = branches;
    this.madePs = madePs;
    this.interestBytes = interestBytes;
    this.dataBytes = dataBytes;
    this.receipt = receipt;
    pending = new PendingInterest[branches.routers];
    cachedUntilPs = new long[branches.routers];
    Arrays.fill(cachedUntilPs, Long.MIN_VALUE);
  }

  /** Makes every receiver send its Interest, ahead of the packet by the lead. */
  public void start() {
    network.at(madePs - settings.leadUs() * Picoseconds.MICROSECOND, this::ask);
  }

  private void ask(long nowPs) {
    for (int at = branches.routers; at < branches.nodes.length; at++) {
      sendInterest(nowPs, at);
    }
  }

  private void sendInterest(long nowPs, int from) {
    network.up(branches.nodes[from], nowPs, interestBytes, atPs -> onInterest(atPs, from));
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
        entry = new PendingInterest(settings.forwarder());
        pending[router] = entry;
      }
      if (entry.add(from, nowPs)) {
        sendInterest(nowPs, router);
      }
    }
  }

  /** One Data packet answers all Interests that arrive before the server has made the packet. */
  private void atServer(long nowPs, int from) {
    if (nowPs > madePs || !serverHasAnswered) {
      serverHasAnswered = true;
      network.at(Math.max(nowPs, madePs), atPs -> sendData(atPs, from));
    }
  }

  private void sendData(long nowPs, int to) {
    if (to >= branches.routers) {
      network.toHost(branches.hosts[to], nowPs, dataBytes, receipt);
    } else {
      network.down(branches.nodes[to], nowPs, dataBytes, atPs -> onData(atPs, to));
    }
  }

  /** Data that nobody waits for is dropped, and not cached. */
  private void onData(long nowPs, int router) {
    PendingInterest entry = pending[router];
    if (entry != null) {
      pending[router] = null;
      cachedUntilPs[router] = nowPs + settings.cacheUs() * Picoseconds.MICROSECOND;
      for (int below = entry.nextWaiting(0); below >= 0; below = entry.nextWaiting(below + 1)) {
        sendData(nowPs, below);
      }
    }
  }
}
