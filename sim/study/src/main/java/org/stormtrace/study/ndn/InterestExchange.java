package org.stormtrace.study.ndn;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.stormtrace.network.link.Picoseconds;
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
    private final int[][] children;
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
      List<IntStream.Builder> below = Stream.generate(IntStream::builder).limit(routers).toList();
      for (int place = 1; place < nodes.length; place++) {
        below.get(parents[place]).add(place);
      }
      children = below.stream().map(places -> places.build().toArray()).toArray(int[][]::new);
      hosts = new int[nodes.length];
      for (int host : receivers) {
        hosts[Arrays.binarySearch(nodes, network.node(host))] = host;
      }
    }
  }

  private static final long NFD_FIRST_WAIT_PS = 10 * Picoseconds.MILLISECOND;
  private static final long NFD_LONGEST_WAIT_PS = 250 * Picoseconds.MILLISECOND;

  /** What a router knows of the packet's name. */
  private static final class Entry {
    boolean isPending;
    long forwardsAgainPs;
    long nextWaitPs;
    long cachedUntilPs = Long.MIN_VALUE;
  }

  private final Hops network;
  private final NdnSettings settings;
  private final Branches branches;
  private final long madePs;
  private final long cachePs;
  private final int interestBytes;
  private final int dataBytes;
  private final Receipt receipt;

  /** By the place of a router. */
  private final Entry[] entries;

  /** By place: whether the router above holds an Interest from there. */
  private final boolean[] isWaiting;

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
    this.cachePs = settings.cacheUs() * Picoseconds.MICROSECOND;
    this.interestBytes = interestBytes;
    this.dataBytes = dataBytes;
    this.receipt = receipt;
    entries = new Entry[branches.routers];
    for (int router = 0; router < entries.length; router++) {
      entries[router] = new Entry();
    }
    isWaiting = new boolean[branches.nodes.length];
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
    } else if (nowPs < entries[router].cachedUntilPs) {
      sendData(nowPs, from);
    } else {
      isWaiting[from] = true;
      if (forwards(entries[router], nowPs)) {
        sendInterest(nowPs, router);
      }
    }
  }

  /**
   * A router forwards the first Interest. NFD forwards a later one too, after a wait that doubles.
   */
  private boolean forwards(Entry entry, long nowPs) {
    if (!entry.isPending) {
      entry.isPending = true;
      entry.nextWaitPs = NFD_FIRST_WAIT_PS;
    } else if (settings.forwarder() == NdnSettings.Forwarder.IDEAL
        || nowPs < entry.forwardsAgainPs) {
      return false;
    }
    entry.forwardsAgainPs = nowPs + entry.nextWaitPs;
    entry.nextWaitPs = Math.min(2 * entry.nextWaitPs, NFD_LONGEST_WAIT_PS);
    return true;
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
    Entry entry = entries[router];
    if (entry.isPending) {
      entry.isPending = false;
      entry.cachedUntilPs = nowPs + cachePs;
      for (int below : branches.children[router]) {
        if (isWaiting[below]) {
          isWaiting[below] = false;
          sendData(nowPs, below);
        }
      }
    }
  }
}
