package org.stormtrace.live.end;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import org.stormtrace.live.schedule.Step;
import org.stormtrace.live.schedule.StepReader;

/**
 * Performs the steps of a schedule at their times, on a thread of its own. Every time counts from
 * one start, so lateness never adds up.
 */
public final class Pacer implements AutoCloseable {
  /** A sleep overshoots by up to about this much, so the last of each wait is spent awake. */
  private static final long SPIN_US = 100;

  private static final long LONGEST_SLEEP_US = 50_000;

  /** Does what a step says. */
  public interface Performer {
    SendLog.Outcome perform(Step step);
  }

  private final CompletableFuture<Void> work;
  private volatile boolean isStopped;

  /** Starts at once. {@code zeroUs} is the time on this host's clock at which match time is 0. */
  public Pacer(StepReader steps, long zeroUs, Performer performer, SendLog log) {
    work =
        Daemons.start(
            "live sender",
            () -> {
              for (Step step = steps.next(); step != null; step = steps.next()) {
                if (!performOnTime(step, zeroUs + step.dueUs(), performer, log)) {
                  return;
                }
              }
            });
  }

  /** False if the pacer was stopped first. */
  @SuppressWarnings("ThreadPriorityCheck") // Only the timing depends on the scheduler.
  private boolean performOnTime(Step step, long dueUs, Performer performer, SendLog log) {
    while (!isStopped) {
      long leftUs = dueUs - HostClock.nowUs();
      if (leftUs <= 0) {
        log.add(performer.perform(step), -leftUs);
        return true;
      }
      if (leftUs > SPIN_US) {
        LockSupport.parkNanos(1000 * Math.min(LONGEST_SLEEP_US, leftUs - SPIN_US));
      } else {
        // A receiver on this core must be able to take its timestamp meanwhile.
        Thread.yield();
      }
    }
    return false;
  }

  public boolean isDone() {
    return work.isDone();
  }

  /** Stops, and waits for the step that is under way. */
  @Override
  public void close() {
    isStopped = true;
    Daemons.await(work);
  }
}
