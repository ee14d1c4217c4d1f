package org.stormtrace.live.end;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;
import org.stormtrace.live.schedule.StepReader;
import org.stormtrace.live.wire.Varints;

/**
 * What became of each step of a schedule, in its order and in about one byte. Threads may share it.
 */
public final class SendLog {
  private static final int FAILED_CODE = 0;
  private static final int SKIPPED_CODE = 1;
  private static final int ON_TIME_CODE = 2;

  private final ByteArrayOutputStream entries = new ByteArrayOutputStream();

  /**
   * A step fails if this host's own socket refuses it. It is skipped if its receivers have gone.
   */
  public enum Outcome {
    DONE,
    FAILED,
    SKIPPED
  }

  /** Only a step that was done has a lateness. */
  public record Entry(Outcome outcome, long latenessUs) {}

  synchronized void add(Outcome outcome, long latenessUs) {
    Varints.write(
        entries,
        switch (outcome) {
          case DONE -> ON_TIME_CODE + latenessUs;
          case FAILED -> FAILED_CODE;
          case SKIPPED -> SKIPPED_CODE;
        });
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

  /** The next entry, or null at the end. */
  public static @Nullable Entry read(InputStream in) throws IOException {
    if (in.available() == 0) {
      return null;
    }
    long code = Varints.read(in, StepReader.MAX_TIME_US);
    return code >= ON_TIME_CODE
        ? new Entry(Outcome.DONE, code - ON_TIME_CODE)
        : new Entry(code == FAILED_CODE ? Outcome.FAILED : Outcome.SKIPPED, 0);
  }
}
