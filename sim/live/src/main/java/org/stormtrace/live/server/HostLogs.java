package org.stormtrace.live.server;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.ProtocolException;
import org.stormtrace.live.control.ControlMessage.Logs;
import org.stormtrace.live.end.ReceiptLog;
import org.stormtrace.live.end.SendLog;
import org.stormtrace.live.measure.EndFiles;

/** Collects one host's logs, which may come over two connections at once. */
final class HostLogs {
  private final EndFiles files;
  private final ReceiptLog.Reader receiptCheck = new ReceiptLog.Reader();
  private long maxBytes;
  private long untilUs;
  private int parts;

  HostLogs(EndFiles files) {
    this.files = files;
  }

  /** Nothing is taken before this. */
  synchronized void open(long startUs, long limitBytes) {
    untilUs = startUs;
    maxBytes = limitBytes;
  }

  /** Only whole, well-formed entries are kept, so that a bad part cannot spoil the earlier ones. */
  synchronized void take(Logs logs) throws IOException {
    if (logs.part() < parts) {
      return;
    }
    if (logs.part() > parts || bytes() + logs.sent().length + logs.received().length >= maxBytes) {
      throw new ProtocolException("its logs do not fit its packets");
    }
    InputStream sent = new ByteArrayInputStream(logs.sent());
    InputStream received = new ByteArrayInputStream(logs.received());
    while (SendLog.read(sent) != null || receiptCheck.read(received) != null) {
      // The readers check each entry.
    }
    files.sent().append(logs.sent());
    files.received().append(logs.received());
    untilUs = logs.untilUs();
    parts++;
  }

  synchronized int parts() {
    return parts;
  }

  long bytes() {
    return files.sent().bytes() + files.received().bytes();
  }

  /** Takes no more, and gives the time on the host's clock up to which the logs are complete. */
  synchronized long close() {
    maxBytes = 0;
    return untilUs;
  }
}
