package org.stormtrace.cli.terminal;

import java.io.PrintWriter;
import java.util.function.DoubleConsumer;
import java.util.function.LongSupplier;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.text.Words;

/** Shows the share done on standard error: a bar on a terminal, otherwise a line now and then. */
public final class Progress implements DoubleConsumer, AutoCloseable {
  private static final int STEPS = 100;
  private static final int MAX_WIDTH = 100;
  private static final long BAR_AFTER_NS = 500_000_000L;
  private static final long LINE_EVERY_NS = 10_000_000_000L;

  // Java cannot ask about standard error alone, so the launcher tells it: 0 is no terminal.
  private final int columns = Integer.getInteger("stormtrace.columns", 0);
  private final boolean terminal = columns > 1;
  private final String task;
  private final PrintWriter err;
  private final LongSupplier clockNs;
  private final long startNs;
  private final Pace pace = new Pace();
  private long lastLineNs;
  private @Nullable ProgressBar bar;

  public Progress(String task, PrintWriter err) {
    this(task, err, System::nanoTime);
  }

  Progress(String task, PrintWriter err, LongSupplier clockNs) {
    this.task = task;
    this.err = err;
    this.clockNs = clockNs;
    this.startNs = clockNs.getAsLong();
    this.lastLineNs = startNs;
  }

  @Override
  public void accept(double share) {
    long nowNs = clockNs.getAsLong();
    pace.note(nowNs, share);
    if (terminal && nowNs - startNs >= BAR_AFTER_NS) {
      if (bar == null) {
        bar = newBar();
      }
      bar.stepTo(Math.round(share * STEPS));
    } else if (!terminal && nowNs - lastLineNs >= LINE_EVERY_NS && share > 0) {
      lastLineNs = nowNs;
      String left =
          pace.timeLeft()
              .map(time -> ", about " + Words.duration(time.toSeconds()) + " left")
              .orElse("");
      err.println(task + ": " + (int) (100 * share) + "%" + left);
    }
  }

  @Override
  public void close() {
    if (bar != null) {
      bar.close();
    }
  }

  private ProgressBar newBar() {
    int width = Math.min(MAX_WIDTH, columns - 1);
    return new ProgressBarBuilder()
        .setTaskName(task)
        .setInitialMax(STEPS)
        .setStyle(ProgressBarStyle.ASCII)
        .setUpdateIntervalMillis(200)
        .setEtaFunction(state -> pace.timeLeft())
        // The library's own output starts JLine, which takes Ctrl-C away from the JVM, so that
        // unfinished files would stay behind.
        .setConsumer(new DelegatingProgressBarConsumer(this::redraw, width))
        .clearDisplayOnFinish()
        .build();
  }

  private void redraw(String line) {
    err.print("\r" + line);
    err.flush();
  }
}
