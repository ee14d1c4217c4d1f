package org.stormtrace.live.client;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.StandardSocketOptions;
import java.nio.channels.DatagramChannel;
import java.nio.channels.MembershipKey;
import org.jspecify.annotations.Nullable;
import org.stormtrace.live.wire.Endpoints;

/**
 * A host's socket for one view's group. The host's clients share it, as they share its membership.
 */
final class GroupSocket {
  private static final int STAYS = Integer.MAX_VALUE;

  private final DatagramChannel channel;
  private final InetAddress group;
  private final InetAddress source;
  private final NetworkInterface link;
  private @Nullable MembershipKey membership;

  // Both are sequence numbers, plus one.
  private int receivedUntil;
  private int leavesAt = STAYS;

  GroupSocket(DatagramChannel channel, InetSocketAddress server, int view, NetworkInterface link)
      throws IOException {
    InetSocketAddress address = Endpoints.group(server, view);
    this.channel = channel.setOption(StandardSocketOptions.SO_REUSEADDR, true).bind(address);
    this.group = address.getAddress();
    this.source = server.getAddress();
    this.link = link;
  }

  synchronized void join() throws IOException {
    leavesAt = STAYS;
    membership = channel.join(group, link, source);
  }

  /**
   * Leaves once the packets before {@code seq} have passed, since leaving sooner would lose those
   * on their way.
   */
  synchronized void leaveAt(int seq) {
    leavesAt = seq;
    leaveIfDue();
  }

  synchronized void received(int seq) {
    receivedUntil = Math.max(receivedUntil, seq + 1);
    leaveIfDue();
  }

  private void leaveIfDue() {
    if (membership != null && receivedUntil >= leavesAt) {
      membership.drop();
    }
  }
}
