package org.stormtrace.live.client;

import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;
import org.stormtrace.live.control.ControlCodec;
import org.stormtrace.live.control.ControlLink;
import org.stormtrace.live.control.ControlMessage.Logs;
import org.stormtrace.live.end.Daemons;
import org.stormtrace.live.end.HostClock;
import org.stormtrace.live.end.ReceiptLog;
import org.stormtrace.live.end.SendLog;
import org.stormtrace.live.schedule.Spool;

/**
 * Brings a host's logs to the server. They wait in a file, from which a further connection sends
 * what it can during the run, so that little is lost if the host vanishes. The rest goes over the
 * control connection at the end.
 */
final class LogUpload implements AutoCloseable {
  /** A part fits one segment, so that it hardly delays the game's packets. */
  private static final int PART_BYTES = 800;

  private static final long LONGEST_WAIT_US = 1_000_000;

  final SendLog sent = new SendLog();
  final ReceiptLog received = new ReceiptLog();

  private final ServerLink server;
  private final Spool waiting = new Spool();
  private final Semaphore unsentParts = new Semaphore(0);
  private @Nullable ControlLink further;
  private volatile boolean isClosed;
  private long lastUs = HostClock.nowUs();
  private int parts;

  LogUpload(ServerLink server) {
    this.server = server;
  }

  /** Without this, nothing is sent before {@link #finish}. */
  void sendDuringRun(UUID token) {
    ControlLink link = server.attach(token);
    further = link;
    CompletableFuture<Void> unused =
        Daemons.start(
            "live logs",
            () -> {
              InputStream stored = waiting.read();
              for (unsentParts.acquireUninterruptibly();
                  !isClosed;
                  unsentParts.acquireUninterruptibly()) {
                link.send(ControlCodec.read(stored));
              }
            });
  }

  /** Call it many times a second. */
  void passOn() {
    if (sent.bytes() + received.bytes() >= PART_BYTES
        || HostClock.nowUs() - lastUs >= LONGEST_WAIT_US) {
      storePart();
      unsentParts.release();
    }
  }

  void finish() throws IOException {
    storePart();
    for (InputStream stored = waiting.read(); stored.available() > 0; ) {
      if (ControlCodec.read(stored) instanceof Logs logs
          && logs.part() >= server.storedLogParts()) {
        server.send(logs);
      }
    }
  }

  private void storePart() {
    lastUs = HostClock.nowUs();
    waiting.append(ControlCodec.encode(new Logs(parts++, lastUs, sent.take(), received.take())));
  }

  @Override
  public void close() {
    isClosed = true;
    unsentParts.release();
    Optional.ofNullable(further).ifPresent(ControlLink::close);
    waiting.close();
  }
}
