package org.stormtrace.study.delay;

import java.util.BitSet;
import java.util.Objects;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import org.stormtrace.network.link.FifoLink;
import org.stormtrace.network.queue.DeliveryCallback;
import org.stormtrace.network.queue.Event;
import org.stormtrace.network.queue.EventQueue;
import org.stormtrace.network.queue.Frame;
import org.stormtrace.network.queue.Route;
import org.stormtrace.network.queue.Uplinks;
import org.stormtrace.study.NearbyUpdates;
import org.stormtrace.study.Receipt;
import org.stormtrace.study.Routes;
import org.stormtrace.study.Transit;

/** Sends a scheme's frames over links with queues, and refuses what the contract forbids. */
final class QueuedTransit implements Transit {
  /** The largest IP packet, in an Ethernet frame. */
  private static final int MAX_PACKET_BYTES = 65_549;

  private static final long GRACE_PS = 60 * SECOND_PS;

  /** {@code tree} is null for a group without hosts. */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared, and its array never changes.
  record Hosts(PacketNetwork network, int[] hosts, @Nullable Route tree) implements Group {}

  private final PacketNetwork network;
  private final EventQueue events;
  private final Uplinks uplinks;
  private final Updates updates;
  private final long seed;
  private final long lastPs;
  private final @Nullable Hosts[] ofOneHost;
  private long secondPs;
  private boolean isBeginning;
  private long deliveringPs = Long.MIN_VALUE;
  private int lateStep;

  QueuedTransit(
      PacketNetwork network, EventQueue events, Updates updates, long seed, int durationS) {
    this.network = network;
    this.events = events;
    this.updates = updates;
    this.uplinks = updates.uplinks;
    this.seed = seed;
    this.lastPs = durationS * SECOND_PS + GRACE_PS;
    this.ofOneHost = new Hosts[network.hosts()];
  }

  void begin(int second) {
    secondPs = second * SECOND_PS;
    isBeginning = true;
  }

  void hasBegun() {
    isBeginning = false;
  }

  @Override
  public Group group(int... hosts) {
    if (hosts.length == 1) {
      int host = Numbered.checked("host", hosts[0], 0, network.hosts());
      Hosts known = ofOneHost[host];
      if (known == null) {
        known = new Hosts(network, hosts.clone(), network.toHost(host));
        ofOneHost[host] = known;
      }
      return known;
    }
    return group(hosts, new int[0]);
  }

  @Override
  public Group group(int[] hosts, int[] bystanders) {
    BitSet members = distinct(hosts);
    BitSet others = distinct(bystanders);
    return new Hosts(
        network,
        members.stream().toArray(),
        members.isEmpty() ? null : network.treeTo(members, others));
  }

  private BitSet distinct(int[] hosts) {
    BitSet distinct = new BitSet();
    for (int host : hosts) {
      distinct.set(Numbered.checked("host", host, 0, network.hosts()));
    }
    return distinct;
  }

  Hosts own(Group group) {
    if (group instanceof Hosts hosts && hosts.network() == network) {
      return hosts;
    }
    throw new IllegalArgumentException("the group is not one of this match's transit");
  }

  @Override
  public void send(Group group, long timePs, int frameBytes, Receipt receipt) {
    Route tree = own(group).tree();
    if (tree != null) {
      send(tree, timePs, frameBytes, receipt);
    }
  }

  @Override
  public void publish(int player, Group group, long timePs, int frameBytes, Receipt receipt) {
    requireRouters();
    int node = network.node(Numbered.checked("player", player, 0, network.players()));
    send(network.toServerAndDown(node, own(group).tree(), uplinks), timePs, frameBytes, receipt);
  }

  private void send(Route route, long timePs, int frameBytes, Receipt receipt) {
    if (isTooLate(timePs)) {
      throw new IllegalArgumentException(
          "the time " + timePs + " ps is long after the match's end");
    }
    Objects.requireNonNull(receipt, "receipt");
    DeliveryCallback callback =
        (host, sentPs, arrivedPs) -> {
          if (host != PacketNetwork.NO_HOST) {
            deliver(receipt, host, arrivedPs);
          }
        };
    Frame.send(events, route, notPast(timePs), frame(frameBytes), callback);
  }

  @Override
  public void control(int link, long count, int frameBytes) {
    spread(
        count,
        frameBytes,
        timePs -> uplinks.send(link(link), timePs, frame(frameBytes), Uplinks.ONE_HOP));
  }

  @Override
  public void controlDown(int link, long count, int frameBytes) {
    spread(
        count,
        frameBytes,
        timePs -> {
          FifoLink down = network.down(link(link));
          int bytes = frame(frameBytes);
          events.add(Event.of(nowPs -> down.crossLast(nowPs, bytes)), timePs);
        });
  }

  private void spread(long count, int frameBytes, LongConsumer sendAt) {
    if (!isBeginning) {
      throw new IllegalStateException("control messages are sent by Dispatch.begin");
    }
    for (long message = 0; frameBytes != 0 && message < count; message++) {
      sendAt.accept(secondPs + message * (SECOND_PS / count));
    }
  }

  @Override
  public void at(long timePs, LongConsumer action) {
    if (!isTooLate(timePs)) {
      events.add(event(action, timePs), notPast(timePs));
    }
  }

  @Override
  public void up(int link, long nowPs, int frameBytes, LongConsumer onArrival) {
    requireNow(nowPs);
    uplinks.catchUp(link(link));
    long arrivedPs = network.up(link).cross(nowPs, frame(frameBytes));
    if (arrivedPs != FifoLink.LOST) {
      events.add(event(onArrival, arrivedPs), arrivedPs);
    }
  }

  @Override
  public void down(int link, long nowPs, int frameBytes, LongConsumer onArrival) {
    requireNow(nowPs);
    long arrivedPs = network.down(link(link)).cross(nowPs, frame(frameBytes));
    if (arrivedPs != FifoLink.LOST) {
      events.addLast(event(onArrival, arrivedPs), arrivedPs);
    }
  }

  @Override
  public void toHost(int host, long nowPs, int frameBytes, Receipt receipt) {
    requireNow(nowPs);
    long arrivedPs = network.down(node(host)).cross(nowPs, frame(frameBytes));
    if (arrivedPs != FifoLink.LOST) {
      deliver(receipt, host, arrivedPs);
    }
  }

  private void deliver(Receipt receipt, int host, long arrivedPs) {
    deliveringPs = arrivedPs;
    receipt.arrived(host, arrivedPs);
    deliveringPs = Long.MIN_VALUE;
  }

  /** Whether a receipt is now hearing of a frame that arrives at this time. */
  boolean isDelivering(long arrivedPs) {
    return deliveringPs == arrivedPs;
  }

  /**
   * Long after the match, queues may still be draining. A chain of actions is then followed for as
   * many steps as any route there and back can have, so that an endless exchange ends.
   */
  private Event event(LongConsumer action, long timePs) {
    if (timePs <= lastPs) {
      return Event.of(action);
    }
    int step = lateStep + 1;
    return Event.of(
        nowPs -> {
          if (step <= 2 * network.nodes()) {
            lateStep = step;
            action.accept(nowPs);
          }
        });
  }

  private void requireNow(long nowPs) {
    requireRouters();
    if (nowPs != events.nowPs()) {
      throw new IllegalArgumentException(
          "a frame crosses a single link only at the time of the action that sends it");
    }
  }

  @Override
  public int node(int host) {
    return network.node(Numbered.checked("host", host, 0, network.hosts()));
  }

  @Override
  public int parent(int node) {
    return network.parent(link(node));
  }

  @Override
  public NearbyUpdates updates() {
    return updates.ofSecond();
  }

  @Override
  public long seed() {
    return seed;
  }

  private void requireRouters() {
    if (!network.routersSend()) {
      throw new IllegalStateException(
          "only a scheme whose sendsFromRouters() is true may send this");
    }
  }

  private boolean isTooLate(long timePs) {
    return timePs > lastPs && timePs > events.nowPs();
  }

  private long notPast(long timePs) {
    if (timePs < events.nowPs()) {
      throw new IllegalArgumentException("the time " + timePs + " ps is in the past");
    }
    return timePs;
  }

  private int link(int link) {
    return Numbered.checked("link", link, Routes.SERVER_LINK, network.nodes());
  }

  static int frame(int frameBytes) {
    if (frameBytes < 1 || frameBytes > MAX_PACKET_BYTES) {
      throw new IllegalArgumentException(
          "a frame has 1 to " + MAX_PACKET_BYTES + " bytes, not " + frameBytes);
    }
    return frameBytes;
  }
}
