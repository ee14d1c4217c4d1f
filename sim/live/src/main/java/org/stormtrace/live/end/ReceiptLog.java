package org.stormtrace.live.end;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;
import org.stormtrace.live.schedule.PlayedFlows;
import org.stormtrace.live.schedule.SequenceNumbers;
import org.stormtrace.live.wire.Datagrams;
import org.stormtrace.live.wire.Varints;

/** Which packets an end received and when, in about four bytes each. Threads may share it. */
public final class ReceiptLog {
  /** In place of a flow: the packet came to a group, and so to all of the host's members. */
  public static final int WHOLE_HOST = PlayedFlows.MAX_FLOWS;

  private static final long MAX_STEP_US = 1L << 55;

  private final ByteArrayOutputStream entries = new ByteArrayOutputStream();
  private final SequenceNumbers expected = new SequenceNumbers();
  private long lastUs;

  /**
   * One packet.
   *
   * @param view {@link Datagrams#NO_VIEW} if it came by unicast, and {@code seq} then counts in its
   *     flow
   * @param atUs on the receiver's clock
   */
  public record Entry(int flow, int view, int seq, long atUs) {}

  public synchronized void add(int flow, int view, int seq, long atUs) {
    boolean hasView = view != Datagrams.NO_VIEW;
    Varints.write(entries, flow);
    int counter = counter(flow, view);
    int gap = seq - expected.next(counter);
    expected.skip(counter, gap);
    Varints.writeSigned(entries, 2L * gap + (hasView ? 1 : 0));
    if (hasView) {
      Varints.write(entries, view);
    }
    Varints.writeSigned(entries, atUs - lastUs);
    lastUs = atUs;
  }

  private static int counter(int flow, int view) {
    return flow == WHOLE_HOST ? Math.max(0, view) : flow;
  }

  /** The entries since the last call. */
  public synchronized byte[] take() {
    byte[] taken = entries.toByteArray();
    entries.reset();
    return taken;
  }

  public int bytes() {
    return entries.size();
  }

  /** Reads one log from its start, in parts that each hold whole entries. */
  public static final class Reader {
    private final SequenceNumbers expected = new SequenceNumbers();
    private long lastUs;

    /** The next entry, or null at the end of the part. */
    public @Nullable Entry read(InputStream in) throws IOException {
      if (in.available() == 0) {
        return null;
      }
      int flow = Varints.readInt(in, WHOLE_HOST);
      long code = Varints.readSigned(in, 1L << 33);
      int view =
          (code & 1) == 0 ? Datagrams.NO_VIEW : Varints.readInt(in, PlayedFlows.MAX_FLOWS - 1);
      int counter = counter(flow, view);
      int gap = (int) (code >> 1);
      int seq = expected.next(counter) + gap;
      expected.skip(counter, gap);
      lastUs += Varints.readSigned(in, MAX_STEP_US);
      return new Entry(flow, view, seq, lastUs);
    }
  }
}
