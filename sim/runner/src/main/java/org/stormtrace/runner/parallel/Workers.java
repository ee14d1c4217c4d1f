package org.stormtrace.runner.parallel;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** Runs numbered jobs on several threads, and stops them all at the first failure. */
public final class Workers {
  /** A match of 100 players fits this several times over, in any format. */
  private static final long HEAP_BYTES_PER_THREAD = 100L << 20;

  private static final long WARM_UP_MS = 2500;

  private final int jobs;
  private final Job job;
  private final DoubleConsumer progress;
  private final AtomicInteger next = new AtomicInteger();
  private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
  private double done;

  /**
   * One piece of work. It reports its own share done now and then, which is also when it can be
   * stopped.
   */
  public interface Job {
    void run(int number, DoubleConsumer progress);
  }

  private Workers(int jobs, Job job, DoubleConsumer progress) {
    this.jobs = jobs;
    this.job = job;
    this.progress = progress;
  }

  /** All cores, or as many as the heap has room for. */
  public static int defaultThreads() {
    Runtime runtime = Runtime.getRuntime();
    long fitting = runtime.maxMemory() / HEAP_BYTES_PER_THREAD;
    return (int) Math.max(1, Math.min(runtime.availableProcessors(), fitting));
  }

  /**
   * Runs jobs 0 to {@code jobs - 1}. {@code progress} receives the share of all the work that is
   * done, from one thread at a time.
   */
  public static void run(int jobs, int threads, Job job, DoubleConsumer progress) {
    run(jobs, threads, 0, job, progress);
  }

  /**
   * The same for many short jobs, with one thread alone in the JVM's first seconds. Until code is
   * fully compiled, threads contend for its profile counters and the compiler's core, and two are
   * slower than one.
   */
  public static void runWarmed(int jobs, int threads, Job job, DoubleConsumer progress) {
    long aloneMs = WARM_UP_MS - ManagementFactory.getRuntimeMXBean().getUptime();
    run(jobs, threads, aloneMs, job, progress);
  }

  private static void run(int jobs, int threads, long aloneMs, Job job, DoubleConsumer progress) {
    CompletableFuture<Boolean> start =
        new CompletableFuture<Boolean>().completeOnTimeout(true, aloneMs, TimeUnit.MILLISECONDS);
    Workers workers = new Workers(jobs, job, progress);
    List<CompletableFuture<Void>> others = new ArrayList<>();
    for (int i = 1; i < Math.min(threads, jobs); i++) {
      others.add(start.thenRunAsync(workers::work, task -> new Thread(task, "worker").start()));
    }
    workers.work();
    start.complete(true);
    others.forEach(CompletableFuture::join);
    Throwable failure = workers.failure.get();
    if (failure instanceof RuntimeException exception) {
      throw exception;
    }
    if (failure instanceof Error error) {
      throw error;
    }
  }

  private void work() {
    try {
      for (int number = next.getAndIncrement(); number < jobs; number = next.getAndIncrement()) {
        double[] reported = {0};
        DoubleConsumer own =
            share -> {
              advance(share - reported[0]);
              reported[0] = share;
            };
        job.run(number, own);
        own.accept(1);
      }
    } catch (RuntimeException | Error e) {
      failure.compareAndSet(null, e);
    }
  }

  private synchronized void advance(double share) {
    if (failure.get() != null) {
      throw new CancellationException();
    }
    done += share;
    progress.accept(Math.min(1, done / jobs));
  }
}
