package org.stormtrace.runner.campaign;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.stormtrace.runner.parallel.InOrder;
import org.stormtrace.runner.parallel.Workers;

/** Where a campaign's matches are run. */
public interface Engine {
  /**
   * Hands {@code rows} each job's figures in the order of the jobs, and {@code progress} the share
   * done; both from one thread at a time.
   */
  void run(
      CampaignPlan plan,
      List<CampaignPlan.Job> jobs,
      Consumer<double[]> rows,
      DoubleConsumer progress);

  /** Refuses settings of its own with which it could not start, before a folder is touched. */
  default void check() {}

  static Engine local(int threads) {
    return (plan, jobs, rows, progress) -> {
      InOrder<double[]> ordered = new InOrder<>(rows);
      Workers.runWarmed(
          jobs.size(),
          threads,
          (number, own) -> ordered.add(number, plan.run(jobs.get(number), own)),
          progress);
    };
  }
}
