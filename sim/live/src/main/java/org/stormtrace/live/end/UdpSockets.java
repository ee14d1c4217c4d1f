package org.stormtrace.live.end;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.stormtrace.live.wire.Endpoints;

/** One end's UDP sockets, and the thread that receives from all of them. */
public final class UdpSockets implements AutoCloseable {
  /** A packet that takes longer counts as lost. */
  public static final long MAX_DELAY_US = 10_000_000;

  /**
   * The system may grant less. A queue in this host's own interface counts against the send buffer.
   */
  private static final int BUFFER_BYTES = 4 << 20;

  private static final int MAX_DATAGRAM_BYTES = 65_535;
  private static final long AWAKE_US = 20;
  private static final long QUIET_US = 1_000_000;

  /** Takes the datagrams of one socket. */
  public interface Handler {
    /** False for a stray or malformed datagram. {@code atUs} is on this host's clock. */
    boolean accept(ByteBuffer datagram, InetSocketAddress from, long atUs);
  }

  private final Selector selector = Selector.open();
  private final List<DatagramChannel> channels = new ArrayList<>();
  private final ByteBuffer datagram = ByteBuffer.allocateDirect(MAX_DATAGRAM_BYTES);
  private final AtomicLong strays = new AtomicLong();
  private final CompletableFuture<Void> receiver;
  private volatile long lastAcceptedUs = HostClock.nowUs() - QUIET_US;
  private volatile boolean isClosed;

  public UdpSockets() throws IOException {
    Consumer<SelectionKey> reader = this::receive;
    receiver =
        Daemons.start(
            "live receiver",
            () -> {
              while (!isClosed) {
                selector.select(reader);
                receiveRestOfBurst(reader);
              }
            });
  }

  /**
   * Stays awake for a moment, since being woken for each packet of a burst would slow its sender on
   * this machine.
   */
  @SuppressWarnings("ThreadPriorityCheck") // Only the timing depends on the scheduler.
  private void receiveRestOfBurst(Consumer<SelectionKey> reader) throws IOException {
    for (long untilUs = HostClock.nowUs() + AWAKE_US; !isClosed && HostClock.nowUs() < untilUs; ) {
      if (selector.selectNow(reader) > 0) {
        untilUs = HostClock.nowUs() + AWAKE_US;
      } else {
        Thread.yield();
      }
    }
  }

  /** A new socket for addresses like this one. It is closed with the others. */
  public DatagramChannel open(InetAddress like) throws IOException {
    DatagramChannel channel = DatagramChannel.open(Endpoints.family(like));
    channels.add(channel);
    channel
        .setOption(StandardSocketOptions.SO_RCVBUF, BUFFER_BYTES)
        .setOption(StandardSocketOptions.SO_SNDBUF, BUFFER_BYTES)
        .configureBlocking(false);
    return channel;
  }

  /** Begins to receive on a socket that is bound. */
  public void listen(DatagramChannel channel, Handler handler) throws IOException {
    channel.register(selector, SelectionKey.OP_READ, handler);
    selector.wakeup();
  }

  private void receive(SelectionKey key) {
    try {
      if (((DatagramChannel) key.channel()).receive(datagram.clear())
          instanceof InetSocketAddress from) {
        long atUs = HostClock.nowUs();
        if (((Handler) key.attachment()).accept(datagram.flip(), from, atUs)) {
          lastAcceptedUs = atUs;
        } else {
          strays.incrementAndGet();
        }
      }
    } catch (IOException e) {
      // An ICMP error about an earlier datagram. That one is lost, and the socket still works.
    }
  }

  /** Sends without waiting. It fails only if the socket's buffer is full. */
  public static SendLog.Outcome send(
      DatagramChannel channel, ByteBuffer payload, InetSocketAddress to) {
    try {
      return channel.send(payload, to) > 0 ? SendLog.Outcome.DONE : SendLog.Outcome.FAILED;
    } catch (IOException unreachable) {
      // A link that is down, or a missing route, is the network's loss.
      return SendLog.Outcome.DONE;
    }
  }

  public long lastAcceptedUs() {
    return lastAcceptedUs;
  }

  /** Whether no packet of the run has come for a second. */
  public boolean isQuiet() {
    return HostClock.nowUs() - lastAcceptedUs >= QUIET_US;
  }

  public SocketCounts counts() {
    Set<SocketAddress> addresses =
        channels.stream()
            .map(channel -> channel.socket().getLocalSocketAddress())
            .collect(Collectors.toSet());
    return new SocketCounts(strays.get(), KernelDrops.at(addresses));
  }

  @Override
  public void close() {
    isClosed = true;
    selector.wakeup();
    try {
      Daemons.await(receiver);
    } finally {
      Daemons.discard(selector);
      channels.forEach(Daemons::discard);
    }
  }
}
