package org.stormtrace.study.engine;

import java.util.function.LongConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.plugin.Provided;
import org.stormtrace.study.DeliveryScheme;
import org.stormtrace.study.NearbyUpdates;
import org.stormtrace.study.PacketScheme;
import org.stormtrace.study.Receipt;
import org.stormtrace.study.TrafficSecond;
import org.stormtrace.study.Transit;
import org.stormtrace.study.ViewPacket;

/**
 * A user's scheme that gives its packets. It is named in the error when it throws, in its own
 * methods or in the actions and receipts that it hands to the network.
 */
record GuardedPackets(GuardedScheme bytes, PacketScheme plugin) implements PacketScheme {
  /** A user's scheme of either kind, held to its contract. */
  static DeliveryScheme around(Provided<DeliveryScheme> provided) {
    GuardedScheme bytes = new GuardedScheme(provided);
    return provided.plugin() instanceof PacketScheme packets
        ? new GuardedPackets(bytes, packets)
        : bytes;
  }

  @Override
  public String name() {
    return bytes.name();
  }

  @Override
  public boolean servesViewers() {
    return bytes.servesViewers();
  }

  @Override
  public Delivery start(Context match) {
    return bytes.start(match);
  }

  @Override
  public int leavesS(Context match, int player) {
    return atStart(() -> plugin.leavesS(match, player));
  }

  @Override
  public boolean sendsFromRouters() {
    return atStart(plugin::sendsFromRouters);
  }

  @Override
  public Dispatch dispatch(Context match, Transit transit) {
    Dispatch dispatch = atStart(() -> plugin.dispatch(match, new GuardedTransit(transit, this)));
    return new Dispatch() {
      @Override
      public void send(ViewPacket packet) {
        run(packet.timePs(), () -> dispatch.send(packet));
      }

      @Override
      public void begin(TrafficSecond second) {
        run(second.index() * Transit.SECOND_PS, () -> dispatch.begin(second));
      }

      @Override
      public NearbyUpdates.Carrier updateCarrier() {
        return atStart(dispatch::updateCarrier);
      }
    };
  }

  private <T> T atStart(Supplier<@Nullable T> code) {
    return bytes.provided().call(() -> "at the start of a match", code);
  }

  private void run(long timePs, Runnable code) {
    bytes.provided().run(() -> "at second " + timePs / Transit.SECOND_PS, code);
  }

  private record GuardedTransit(Transit transit, GuardedPackets scheme) implements Transit {
    private LongConsumer guarded(LongConsumer action) {
      return nowPs -> scheme.run(nowPs, () -> action.accept(nowPs));
    }

    private Receipt guardedReceipt(Receipt receipt) {
      return (host, arrivedPs) -> scheme.run(arrivedPs, () -> receipt.arrived(host, arrivedPs));
    }

    @Override
    public void at(long timePs, LongConsumer action) {
      transit.at(timePs, guarded(action));
    }

    @Override
    public void up(int link, long nowPs, int frameBytes, LongConsumer onArrival) {
      transit.up(link, nowPs, frameBytes, guarded(onArrival));
    }

    @Override
    public void down(int link, long nowPs, int frameBytes, LongConsumer onArrival) {
      transit.down(link, nowPs, frameBytes, guarded(onArrival));
    }

    @Override
    public void toHost(int host, long nowPs, int frameBytes, Receipt receipt) {
      transit.toHost(host, nowPs, frameBytes, receipt);
    }

    @Override
    public void send(Group group, long timePs, int frameBytes, Receipt receipt) {
      transit.send(group, timePs, frameBytes, guardedReceipt(receipt));
    }

    @Override
    public void publish(int player, Group group, long timePs, int frameBytes, Receipt receipt) {
      transit.publish(player, group, timePs, frameBytes, guardedReceipt(receipt));
    }

    @Override
    public void control(int link, long count, int frameBytes) {
      transit.control(link, count, frameBytes);
    }

    @Override
    public void controlDown(int link, long count, int frameBytes) {
      transit.controlDown(link, count, frameBytes);
    }

    @Override
    public Group group(int... hosts) {
      return transit.group(hosts);
    }

    @Override
    public Group group(int[] hosts, int[] bystanders) {
      return transit.group(hosts, bystanders);
    }

    @Override
    public int node(int host) {
      return transit.node(host);
    }

    @Override
    public int parent(int node) {
      return transit.parent(node);
    }

    @Override
    public NearbyUpdates updates() {
      return transit.updates();
    }

    @Override
    public long seed() {
      return transit.seed();
    }
  }
}
