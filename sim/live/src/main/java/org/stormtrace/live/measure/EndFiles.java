package org.stormtrace.live.measure;

import java.util.List;
import org.stormtrace.live.end.ReceiptLog;
import org.stormtrace.live.end.SendLog;
import org.stormtrace.live.schedule.Spool;

/** The server's copies of one end's schedule, {@link SendLog} and {@link ReceiptLog}. */
public record EndFiles(Spool schedule, Spool sent, Spool received) implements AutoCloseable {
  public EndFiles() {
    this(new Spool(), new Spool(), new Spool());
  }

  @Override
  public void close() {
    List.of(schedule, sent, received).forEach(Spool::close);
  }
}
