package org.stormtrace.spark;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.io.Product;
import org.stormtrace.cli.terminal.ClusterException;
import org.stormtrace.experiment.engine.Engine;
import org.stormtrace.experiment.engine.Waves;
import org.stormtrace.experiment.engine.Work;
import scala.Function1;
import scala.collection.Iterator;
import scala.reflect.ClassTag;
import scala.runtime.BoxedUnit;

/**
 * Runs jobs as many short tasks. Spark starts tasks in order and hands each one's results over as
 * it ends, so they are logged steadily. It also limits the sum of the results of one Spark job, so
 * the tasks run in {@link Waves}, each of which is one Spark job.
 */
final class SparkEngine implements Engine {
  /** The driver keeps some kilobytes for each task. This many still give 2,000 cores ten each. */
  private static final int MAX_TASKS = 20_000;

  /** More than the result of nearly any job, compressed. */
  private static final long GUESS_JOB_BYTES = 64 << 10;

  /** A quarter of Spark's default limit. */
  private static final long MAX_WAVE_BYTES = 256 << 20;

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
    int perTask = (jobs.size() - 1) / MAX_TASKS + 1;
    List<Batch<W, R>> batches = new ArrayList<>();
    for (int from = 0; from < jobs.size(); from += perTask) {
      int to = Math.min(jobs.size(), from + perTask);
      batches.add(new Batch<>(batches.size(), List.copyOf(jobs.subList(from, to))));
    }
    int[] done = {0};
    try {
      Waves.run(
          batches.size(),
          perTask * GUESS_JOB_BYTES,
          waveBytes(),
          (tasks, shareBytes, replies) ->
              runWave(
                  tasks.stream().map(batches::get).toList(),
                  new Task<W, R>(ship(work), shareBytes),
                  replies),
          bytes -> {
            Batch.<R>results(bytes).forEach(results);
            progress.accept((double) ++done[0] / batches.size());
          });
    } catch (Exception e) { // Scala throws checked exceptions without declaring them.
      for (Throwable cause = e; cause != null; cause = cause.getCause()) {
        if (cause instanceof BadInputException refusal) {
          throw refusal;
        }
      }
      throw new ClusterException(e);
    }
  }

  private long waveBytes() {
    long limit = context().getConf().getSizeAsBytes("spark.driver.maxResultSize", "1g");
    // Spark takes 0 for no limit.
    return limit > 0 ? Math.min(MAX_WAVE_BYTES, limit / 2) : MAX_WAVE_BYTES;
  }

  private <W extends Work<W>, R extends Serializable> void runWave(
      List<Batch<W, R>> batches, Task<W, R> task, Consumer<Waves.Reply> replies) {
    context()
        .sc()
        .runJob(
            context().parallelize(batches, batches.size()).rdd(),
            task,
            // Spark calls this from its scheduler's one thread, and once for each task.
            (Object unused, Waves.Reply reply) -> {
              replies.accept(reply);
              return BoxedUnit.UNIT;
            },
            ClassTag.<Waves.Reply>apply(Waves.Reply.class));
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

  /** Runs the one batch of a partition, on an executor. */
  private record Task<W extends Work<W>, R extends Serializable>(
      Broadcast<ShippedWork<W>> shipped, long shareBytes)
      implements Function1<Iterator<Batch<W, R>>, Waves.Reply>, Serializable {
    @Override
    public Waves.Reply apply(Iterator<Batch<W, R>> partition) {
      Batch<W, R> batch = partition.next();
      return Waves.Reply.of(batch.number(), batch.run(shipped.value().work()), shareBytes);
    }
  }
}
