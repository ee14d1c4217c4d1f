package org.stormtrace.live.measure;

import java.io.IOException;
import java.util.Arrays;
import org.stormtrace.live.end.UdpSockets;
import org.stormtrace.network.link.Picoseconds;
import org.stormtrace.study.delay.RouteDelays;
import org.stormtrace.traffic.Direction;

/**
 * What a first pass over a run finds: each flow's least delay, and from when on each host's logs
 * cannot tell a lost packet from one on its way.
 */
public final class RouteBounds implements DeliveryMatcher.Listener, RouteDelays {
  /** Beyond the longest delay that a host has seen, a packet is given this long. */
  private static final long MARGIN_US = 100_000;

  private final RunLogs run;
  private final long[] leastDownUs;
  private final long[] leastUpUs;
  private final long[] longestUsOfHost;
  private final long[] cutOffUs;

  private RouteBounds(RunLogs run) {
    this.run = run;
    leastDownUs = new long[run.assignment().flows().count()];
    Arrays.fill(leastDownUs, UdpSockets.MAX_DELAY_US);
    leastUpUs = leastDownUs.clone();
    longestUsOfHost = new long[run.hosts().size()];
    cutOffUs =
        run.hosts().stream().mapToLong(host -> host.cutOffUs().orElse(Long.MAX_VALUE)).toArray();
  }

  public static RouteBounds of(RunLogs run) throws IOException {
    RouteBounds bounds = new RouteBounds(run);
    DeliveryMatcher.match(run, bounds.cutOffUs(), bounds);
    return bounds;
  }

  @Override
  public void arrived(PacketDelivery packet) {
    long[] leastUs = packet.direction == Direction.UP ? leastUpUs : leastDownUs;
    leastUs[packet.flow] = Math.min(leastUs[packet.flow], packet.delayUs());
    int host = run.assignment().hostOf(packet.flow);
    longestUsOfHost[host] = Math.max(longestUsOfHost[host], packet.delayUs());
  }

  @Override
  public void settled(PacketDelivery packet) {
    int host = run.assignment().hostOf(packet.flow);
    boolean mayBeOnItsWay =
        packet.direction == Direction.DOWN
            && packet.receivedUs == PacketDelivery.NEVER
            && packet.sentUs + longestUsOfHost[host] + MARGIN_US
                >= run.hosts().get(host).cutOffUs().orElse(Long.MAX_VALUE);
    if (mayBeOnItsWay) {
      cutOffUs[host] = Math.min(cutOffUs[host], packet.dueUs);
    }
  }

  /** By host, for {@link DeliveryMatcher#match}. */
  public long[] cutOffUs() {
    return cutOffUs.clone();
  }

  @Override
  public long downDelayPs(int player) {
    return inPs(leastDownUs[player]);
  }

  @Override
  public long upDelayPs(int player) {
    return inPs(leastUpUs[player]);
  }

  /** A flow on which nothing arrived is taken to have no delay of its own. */
  private static long inPs(long leastUs) {
    return leastUs == UdpSockets.MAX_DELAY_US ? 0 : leastUs * Picoseconds.MICROSECOND;
  }
}
