package org.stormtrace.spark;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.apache.spark.TaskContext;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.plugin.PluginException;
import org.stormtrace.experiment.engine.Work;

/** The consecutive jobs of one Spark task. Their results travel compressed. */
record Batch<W extends Work<W>, R extends Serializable>(int number, List<Work.Job<W, R>> jobs)
    implements Serializable {
  /** Runs on an executor, and gives what {@link #results} reads. */
  byte[] run(W work) {
    List<R> results = new ArrayList<>();
    for (Work.Job<W, R> job : jobs) {
      results.add(run(work, job, TaskContext.get()));
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(new DeflaterOutputStream(bytes))) {
      out.writeObject(results);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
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

  @SuppressWarnings("unchecked") // A batch of the same type wrote them.
  static <R> List<R> results(byte[] bytes) {
    try (ObjectInputStream in =
        new ObjectInputStream(new InflaterInputStream(new ByteArrayInputStream(bytes)))) {
      return (List<R>) in.readObject();
    } catch (IOException | ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
  }
}
