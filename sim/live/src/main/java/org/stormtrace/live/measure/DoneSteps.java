package org.stormtrace.live.measure;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;
import org.stormtrace.live.end.SendLog;
import org.stormtrace.live.schedule.Step;
import org.stormtrace.live.schedule.StepReader;

/**
 * A cursor over the steps that an end has logged, each with what became of it. Call {@link #next}
 * first.
 */
public final class DoneSteps {
  private final StepReader schedule;
  private final InputStream log;
  private @Nullable Step step;
  private SendLog.@Nullable Entry entry;

  public DoneSteps(EndRecord end, long fromUs) {
    schedule = new StepReader(end.files().schedule().read(), fromUs);
    log = end.files().sent().read();
  }

  public boolean next() throws IOException {
    step = schedule.next();
    entry = SendLog.read(log);
    return step != null && entry != null;
  }

  public Step step() {
    return requireNonNull(step);
  }

  public SendLog.Entry entry() {
    return requireNonNull(entry);
  }
}
