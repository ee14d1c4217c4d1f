package org.stormtrace.cli.terminal;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.Check;
import org.stormtrace.experiment.engine.Engine;
import org.stormtrace.runner.parallel.Workers;
import picocli.CommandLine.Option;

/** The flag that limits how many cores a command uses. */
public final class ThreadsOption {
  @Option(
      names = "--threads",
      paramLabel = "N",
      description =
          "Threads to work on: one for each match, or two if there are enough. Default: all cores."
              + " Results never depend on it.")
  @Nullable Integer threads;

  public int get() {
    if (threads == null) {
      return Workers.defaultThreads();
    }
    Check.range("--threads", threads, 1, 1024);
    return threads;
  }

  /** The cluster's engine, after checking its settings, or else an engine on this machine. */
  public Engine engine(@Nullable Engine cluster, Consumer<String> warnings) {
    if (cluster == null) {
      return Engine.local(get());
    }
    cluster.check();
    if (threads != null) {
      warnings.accept("--threads has no effect on a cluster");
    }
    return cluster;
  }
}
