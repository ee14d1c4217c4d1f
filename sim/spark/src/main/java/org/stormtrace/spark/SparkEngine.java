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
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.io.Product;
import org.stormtrace.base.plugin.PluginException;
import org.stormtrace.cli.ClusterException;
import org.stormtrace.runner.campaign.CampaignPlan;
import org.stormtrace.runner.campaign.CampaignPlan.Job;
import org.stormtrace.runner.campaign.Engine;
import org.stormtrace.runner.parallel.InOrder;
import scala.Function1;
import scala.collection.Iterator;
import scala.reflect.ClassTag;
import scala.runtime.BoxedUnit;

/**
 * Runs all matches as one Spark job of many short tasks. Spark starts tasks in order and hands each
 * one's rows over as it ends, so rows are logged steadily and no core waits for a wave to finish.
 */
final class SparkEngine implements Engine {
  /** The driver keeps some kilobytes for each task. This many still give 2,000 cores ten each. */
  private static final int MAX_TASKS = 20_000;

  @Override
  public void check() {
    Master.check(settings().get("spark.master", ""));
  }

  @Override
  public void run(
      CampaignPlan plan, List<Job> jobs, Consumer<double[]> rows, DoubleConsumer progress) {
    if (jobs.isEmpty()) {
      return;
    }
    InOrder<double[][]> ordered = new InOrder<>(batch -> List.of(batch).forEach(rows));
    int[] done = {0};
    try (JavaSparkContext spark = new JavaSparkContext(settings())) {
      spark
          .sc()
          .runJob(
              spark.parallelize(jobs, Math.min(jobs.size(), MAX_TASKS)).rdd(),
              new Task(spark.broadcast(new ShippedPlan(plan))),
              // Spark calls this from its scheduler's one thread, and once for each task.
              (Object task, double[][] batch) -> {
                ordered.add((Integer) task, batch);
                done[0] += batch.length;
                progress.accept((double) done[0] / jobs.size());
                return BoxedUnit.UNIT;
              },
              ClassTag.<double[][]>apply(double[][].class));
    } catch (Exception e) { // Scala throws checked exceptions without declaring them.
      for (Throwable cause = e; cause != null; cause = cause.getCause()) {
        if (cause instanceof BadInputException refusal) {
          throw refusal;
        }
      }
      throw new ClusterException(e);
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

  /** Makes the rows of consecutive jobs, on an executor. */
  private record Task(Broadcast<ShippedPlan> shipped)
      implements Function1<Iterator<Job>, double[][]>, Serializable {
    @Override
    public double[][] apply(Iterator<Job> jobs) {
      CampaignPlan plan = shipped.value().plan();
      TaskContext context = TaskContext.get();
      List<double[]> rows = new ArrayList<>();
      while (jobs.hasNext()) {
        rows.add(row(plan, jobs.next(), context));
      }
      return rows.toArray(double[][]::new);
    }

    private static double[] row(CampaignPlan plan, Job job, TaskContext context) {
      try {
        return plan.run(
            job,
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
