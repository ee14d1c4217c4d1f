package org.stormtrace.live.server;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.nio.channels.DatagramChannel;
import java.nio.channels.ServerSocketChannel;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import org.stormtrace.base.advice.Choice;
import org.stormtrace.base.advice.Refusal;
import org.stormtrace.live.end.Daemons;
import org.stormtrace.live.end.UdpSockets;
import org.stormtrace.live.wire.Endpoints;

/**
 * The server's port, for both TCP and UDP. It is taken at once, so that a busy port is known before
 * any work.
 */
public final class ServerPort implements AutoCloseable {
  final ServerSocket listener;
  final UdpSockets udp;

  private final InetSocketAddress address;
  private final DatagramChannel first;

  private ServerPort(ServerSocket listener, UdpSockets udp) throws IOException {
    this.listener = listener;
    this.udp = udp;
    this.address = (InetSocketAddress) listener.getLocalSocketAddress();
    this.first = udp.open(address.getAddress()).bind(address);
  }

  /** The port 0 stands for any free port. */
  public static ServerPort open(InetSocketAddress address) {
    Deque<Closeable> opened = new ArrayDeque<>();
    String protocol = "TCP";
    try {
      ServerSocket listener =
          ServerSocketChannel.open(Endpoints.family(address.getAddress())).socket();
      opened.push(listener);
      listener.bind(address, ServerSettings.MAX_HOSTS);
      protocol = "UDP";
      UdpSockets udp = new UdpSockets();
      opened.push(udp::close);
      return new ServerPort(listener, udp);
    } catch (IOException | UnsupportedOperationException e) {
      opened.forEach(Daemons::discard);
      throw new Refusal(
          "%s: cannot listen for %s: %s"
              .formatted(Endpoints.text(address), protocol, e.getMessage()),
          "choose a free port, at an address of this machine, with %s",
          Choice.LISTEN);
    }
  }

  public InetSocketAddress address() {
    return address;
  }

  /**
   * A UDP socket for each address at which a host has reached the server, since an answer must come
   * from the address that was asked.
   */
  List<DatagramChannel> socketsAt(Set<InetSocketAddress> reached) throws IOException {
    if (!address.getAddress().isAnyLocalAddress()) {
      return List.of(first);
    }
    first.close();
    List<DatagramChannel> channels = new ArrayList<>();
    for (InetSocketAddress local : reached) {
      channels.add(udp.open(local.getAddress()).bind(local));
    }
    return channels;
  }

  @Override
  public void close() {
    Daemons.discard(listener);
    udp.close();
  }
}
