package org.stormtrace.experiment.engine;

import java.io.Serializable;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.stormtrace.runner.parallel.Workers;

/** Where the jobs of a campaign or a fleet are run. */
public interface Engine extends AutoCloseable {
  /**
   * Hands on each job's result in the order of the jobs, and to {@code progress} the share done;
   * both from one thread at a time. What the work remembers lasts while it is the last one run.
   */
  <W extends Work<W>, R extends Serializable> void run(
      W work, List<? extends Work.Job<W, R>> jobs, Consumer<R> results, DoubleConsumer progress);

  /** Refuses settings of its own with which it could not start, before a folder is touched. */
  default void check() {}

  @Override
  default void close() {}

  static Engine local(int threads) {
    return new Engine() {
      @Override
      public <W extends Work<W>, R extends Serializable> void run(
          W work,
          List<? extends Work.Job<W, R>> jobs,
          Consumer<R> results,
          DoubleConsumer progress) {
        InOrder<R> ordered = new InOrder<>(results);
        Workers.runWarmed(
            jobs.size(),
            threads,
            (number, own) -> ordered.add(number, jobs.get(number).run(work, own)),
            progress);
      }
    };
  }
}
