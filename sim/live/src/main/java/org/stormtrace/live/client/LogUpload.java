package org.stormtrace.live.client;

import java.io.IOException;
import java.io.InputStream;
import org.stormtrace.live.control.ControlCodec;
import org.stormtrace.live.control.ControlMessage.Logs;
import org.stormtrace.live.end.HostClock;
import org.stormtrace.live.end.ReceiptLog;
import org.stormtrace.live.end.SendLog;
import org.stormtrace.live.schedule.Spool;

/** Brings a host's logs to the server, while the traffic runs or after it. */
final class LogUpload implements AutoCloseable {
  /** A part fits one segment, so that it hardly delays the game's packets. */
  private static final int PART_BYTES = 800;

  private static final long LONGEST_WAIT_US = 1_000_000;

  final SendLog sent = new SendLog();
  final ReceiptLog received = new ReceiptLog();

  private final ServerLink server;
  private final boolean waitsForEnd;
  private final Spool waiting = new Spool();
  private long lastUs = HostClock.nowUs();

  LogUpload(ServerLink server, boolean waitsForEnd) {
    this.server = server;
    this.waitsForEnd = waitsForEnd;
  }

  /** Call it many times a second. */
  void passOn() {
    if (sent.bytes() + received.bytes() >= PART_BYTES
        || HostClock.nowUs() - lastUs >= LONGEST_WAIT_US) {
      if (waitsForEnd) {
        waiting.append(ControlCodec.encode(takePart()));
      } else {
        server.send(takePart());
      }
    }
  }

  void finish() throws IOException {
    for (InputStream parts = waiting.read(); parts.available() > 0; ) {
      server.send(ControlCodec.read(parts));
    }
    server.send(takePart());
  }

  private Logs takePart() {
    lastUs = HostClock.nowUs();
    return new Logs(lastUs, sent.take(), received.take());
  }

  @Override
  public void close() {
    waiting.close();
  }
}
