package org.stormtrace.live.server;

import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import org.stormtrace.live.end.SendLog;
import org.stormtrace.live.end.UdpSockets;

/** Somewhere that the server may send to, and the socket by which it was heard from. */
record UdpPeer(DatagramChannel channel, InetSocketAddress address) {
  SendLog.Outcome send(ByteBuffer payload) {
    return UdpSockets.send(channel, payload, address);
  }
}
