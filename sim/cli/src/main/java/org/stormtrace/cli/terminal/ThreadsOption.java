package org.stormtrace.cli.terminal;

import org.stormtrace.base.settings.Check;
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
  int threads = Workers.defaultThreads();

  public int get() {
    Check.range("--threads", threads, 1, 1024);
    return threads;
  }
}
