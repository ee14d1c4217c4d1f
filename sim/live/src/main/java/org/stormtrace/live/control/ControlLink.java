package org.stormtrace.live.control;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetSocketAddress;
import java.net.ProtocolException;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.stormtrace.base.io.Product;
import org.stormtrace.live.end.Daemons;
import org.stormtrace.live.end.HostClock;

/** One TCP connection for control messages. Any thread may send, and one receives. */
public final class ControlLink implements Closeable {
  /** An end that says nothing for this long has vanished. */
  private static final int SILENCE_S = 10;

  /** While its datagrams still arrive, TCP has this long to recover from loss or an outage. */
  private static final int TCP_SILENCE_S = 30;

  /** Connecting, and then being admitted, may each take this long. */
  public static final int HANDSHAKE_S = 5;

  private static final long HEARTBEAT_MS = 2000;
  private static final int BLOCKED_S = 60;

  /** Each end's first line. Every release keeps this form, so that each can name the other. */
  private static final String GREETING = "stormtrace-live " + Product.VERSION + "/1";

  private static final Pattern ANY_GREETING = Pattern.compile("stormtrace-live ([\\w./-]+)");
  private static final int MAX_GREETING_BYTES = 64;

  private final Socket socket;
  private final InputStream in;
  private final OutputStream out;

  private volatile long lastSendUs = HostClock.nowUs();
  private volatile boolean isSending;
  private volatile LongSupplier lastDatagramUs = () -> Long.MIN_VALUE;

  public ControlLink(Socket socket) throws IOException {
    this.socket = socket;
    socket.setTcpNoDelay(true);
    socket.setSoTimeout(500);
    in =
        new BufferedInputStream(
            new FilterInputStream(socket.getInputStream()) {
              @Override
              public int read(byte[] into, int offset, int length) throws IOException {
                for (long sinceUs = HostClock.nowUs(); ; ) {
                  try {
                    return super.read(into, offset, length);
                  } catch (SocketTimeoutException notYet) {
                    checkAlive(sinceUs);
                  }
                }
              }
            });
    out = socket.getOutputStream();
  }

  /** Gives the time at which the other end's latest datagram arrived. */
  public void watchDatagrams(LongSupplier lastUs) {
    lastDatagramUs = lastUs;
  }

  private void checkAlive(long silentSinceUs) throws ProtocolException {
    long nowUs = HostClock.nowUs();
    if (nowUs - Math.max(silentSinceUs, lastDatagramUs.getAsLong()) > SILENCE_S * 1_000_000L) {
      throw new ProtocolException("it was silent for " + SILENCE_S + " s");
    }
    if (nowUs - silentSinceUs > TCP_SILENCE_S * 1_000_000L) {
      throw new ProtocolException("its control connection was silent for " + TCP_SILENCE_S + " s");
    }
  }

  /** One end's part of admitting a host. */
  public interface Handshake<T> {
    T run() throws IOException;
  }

  /**
   * Refuses an end of another version, and then runs the handshake. Both together have a time
   * limit.
   */
  public <T> T greet(Handshake<T> handshake) throws IOException {
    CompletableFuture<Void> timer =
        new CompletableFuture<Void>().orTimeout(HANDSHAKE_S, TimeUnit.SECONDS);
    CompletableFuture<Void> unused =
        timer.exceptionally(
            late -> {
              close();
              return null;
            });
    try {
      write((GREETING + "\n").getBytes(UTF_8));
      checkGreeting();
      return handshake.run();
    } catch (IOException e) {
      throw timer.isDone()
          ? new ProtocolException("it did not answer within " + HANDSHAKE_S + " s")
          : e;
    } finally {
      timer.complete(null);
    }
  }

  private void checkGreeting() throws IOException {
    StringBuilder line = new StringBuilder();
    for (int next = in.read();
        next != '\n' && line.length() < MAX_GREETING_BYTES;
        next = in.read()) {
      if (next < 0) {
        throw new EOFException();
      }
      line.append((char) next);
    }
    Matcher other = ANY_GREETING.matcher(line);
    if (!other.matches()) {
      throw new ProtocolException("it is not an end of 'stormtrace live'");
    }
    if (!GREETING.contentEquals(line)) {
      throw new ProtocolException(
          "it runs version %s of stormtrace, and this end runs %s; use one version at both ends"
              .formatted(other.group(1), GREETING.substring(other.start(1))));
    }
  }

  public void send(ControlMessage message) throws IOException {
    write(ControlCodec.encode(message));
  }

  /** For a last word, or where the receiving thread will notice a broken connection. */
  public void trySend(ControlMessage message) {
    try {
      send(message);
    } catch (IOException e) {
      // The connection is already broken.
    }
  }

  private synchronized void write(byte[] bytes) throws IOException {
    lastSendUs = HostClock.nowUs();
    isSending = true;
    try {
      out.write(bytes);

    } finally {
      isSending = false;
    }
  }

  public ControlMessage receive() throws IOException {
    if (isSending && idleMs() > 1000 * BLOCKED_S) {
      throw new ProtocolException("it has read nothing for " + BLOCKED_S + " s");
    }
    return ControlCodec.read(in);
  }

  /** A message as the kind that must come next. */
  public static <M extends ControlMessage> M expect(Class<M> kind, ControlMessage message)
      throws ProtocolException {
    if (!kind.isInstance(message)) {
      throw outOfTurn();
    }
    return kind.cast(message);
  }

  public static ProtocolException outOfTurn() {
    return new ProtocolException("a message came out of turn");
  }

  /** Runs a heartbeat every two seconds, until the connection is closed or the heartbeat fails. */
  public void startHeartbeat(Daemons.Task heartbeat) {
    CompletableFuture<Void> unused =
        Daemons.start(
            "live heartbeat",
            () -> {
              while (!socket.isClosed()) {
                heartbeat.run();
                HostClock.pauseMs(HEARTBEAT_MS);
              }
            });
  }

  /** The time since the last message began to be sent. */
  public long idleMs() {
    return (HostClock.nowUs() - lastSendUs) / 1000;
  }

  public InetSocketAddress local() {
    return (InetSocketAddress) socket.getLocalSocketAddress();
  }

  public InetSocketAddress remote() {
    return (InetSocketAddress) socket.getRemoteSocketAddress();
  }

  /** What an error on a connection says of the other end. */
  public static String cause(IOException error) {

    return error instanceof EOFException
        ? "it closed the connection"
        : Objects.requireNonNullElse(error.getMessage(), "the connection broke");
  }

  @Override
  public void close() {
    Daemons.discard(socket);
  }
}
