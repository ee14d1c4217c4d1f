package org.stormtrace.spark;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.apache.spark.SparkConf;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.io.Product;
import org.stormtrace.base.plugin.PluginException;
import org.stormtrace.cli.ClusterException;
import org.stormtrace.runner.parallel.Engine;
import org.stormtrace.runner.parallel.InOrder;
import org.stormtrace.runner.parallel.Work;
import scala.Function1;
import scala.collection.Iterator;
import scala.reflect.ClassTag;
import scala.runtime.BoxedUnit;

/**
 * Runs all jobs as one Spark job of many short tasks. Spark starts tasks in order and hands each
 * one's results over as it ends, so they are logged steadily and no core waits for a wave to
 * finish.
 */
final class SparkEngine implements Engine {
  /** The driver keeps some kilobytes for each task. This many still give 2,000 cores ten each. */
  private static final int MAX_TASKS = 20_000;

  private @Nullable JavaSparkContext context;
  private @Nullable Work<?> lastWork;
  private @Nullable Broadcast<?> lastShipped;

  @Override
  public void check() {
    Master.check(settings().get("spark.master", ""));
  }

  @Override
  public <W extends Work<W>, R extends Serializable> void run(
      W work, List<? extends Work.Job<W, R>> jobs, Consumer<R> results, DoubleConsumer progress) {
    if (jobs.isEmpty()) {
      return;
    }
    InOrder<List<R>> ordered = new InOrder<>(batch -> batch.forEach(results));
    int[] done = {0};
    try {
      JavaSparkContext spark = context();
      spark
          .sc()
          .runJob(
              spark
                  .parallelize(
                      new ArrayList<Work.Job<W, R>>(jobs), Math.min(jobs.size(), MAX_TASKS))
                  .rdd(),
              new Task<W, R>(ship(work)),
              // Spark calls this from its scheduler's one thread, and once for each task.
              (Object task, List<R> batch) -> {
                ordered.add((Integer) task, batch);
                done[0] += batch.size();
                progress.accept((double) done[0] / jobs.size());
                return BoxedUnit.UNIT;
              },
              ClassTag.<List<R>>apply(List.class));
    } catch (Exception e) { // Scala throws checked exceptions without declaring them.
      for (Throwable cause = e; cause != null; cause = cause.getCause()) {
        if (cause instanceof BadInputException refusal) {
          throw refusal;
        }
      }
      throw new ClusterException(e);
    }
  }

  private JavaSparkContext context() {
    if (context == null) {
      context = new JavaSparkContext(settings());
    }
    return context;
  }

  /** The same work keeps its broadcast, so that executors keep what they have made of it. */
  @SuppressWarnings("unchecked") // It is the broadcast of this very work.
  private <W extends Work<W>> Broadcast<ShippedWork<W>> ship(W work) {
    if (lastShipped == null || lastWork != work) {
      if (lastShipped != null) {
        lastShipped.destroy();
      }
      lastShipped = context().broadcast(new ShippedWork<>(work));
      lastWork = work;
    }
    return (Broadcast<ShippedWork<W>>) lastShipped;
  }

  @Override
  public void close() {
    if (context != null) {
      context.close();
    }
  }

  private static SparkConf settings() {
    return new SparkConf()
        .setIfMissing("spark.app.name", Product.NAME)
        // Spark's two lines for each task would bury the progress.
        .setIfMissing("spark.log.level", "WARN")
        // A cluster's default may be Kryo, which fails on records.
        .set("spark.serializer", "org.apache.spark.serializer.JavaSerializer");
  }

  /** Runs consecutive jobs, on an executor. */
  private record Task<W extends Work<W>, R extends Serializable>(Broadcast<ShippedWork<W>> shipped)
      implements Function1<Iterator<Work.Job<W, R>>, List<R>>, Serializable {
    @Override
    public List<R> apply(Iterator<Work.Job<W, R>> jobs) {
      W work = shipped.value().work();
      TaskContext context = TaskContext.get();
      List<R> results = new ArrayList<>();
      while (jobs.hasNext()) {
        results.add(run(work, jobs.next(), context));
      }
      return results;
    }

    private R run(W work, Work.Job<W, R> job, TaskContext context) {
      try {
        return job.run(
            work,
            unused -> {
              if (context.isInterrupted()) {
                throw new CancellationException();
              }
            });
      } catch (PluginException e) {
        // Without its cause, which may be of a class that only the plug-in's loader knows.
        throw new BadInputException(String.valueOf(e.getMessage()));
      }
    }
  }
}
