package org.stormtrace.cli.terminal;

import java.util.function.DoubleConsumer;
import java.util.function.Function;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** What every command shares: its way of printing results, warnings, notes and progress. */
public abstract class Subcommand implements Runnable {
  @SuppressWarnings("NullAway.Init")
  private CommandSpec spec;

  @Spec
  void attach(CommandSpec command) {
    spec = command;
    extend(command);
  }

  /** Adds the flags and the help that annotations cannot express. */
  protected void extend(CommandSpec command) {}

  protected final CommandSpec spec() {
    return spec;
  }

  /** Prints to standard output. */
  protected final void print(String text) {
    spec.commandLine().getOut().print(text);
    spec.commandLine().getOut().flush();
  }

  /** Prints a line to standard error. */
  public final void tell(String line) {
    spec.commandLine().getErr().println(line);
  }

  /** Prints a warning in the one form that scripts can look for. */
  public final void warn(String warning) {
    tell("Warning: " + warning);
  }

  public final void note(String note) {
    tell("Note: " + note);
  }

  /** Shows how far a task has come, until the result is closed. */
  protected final Progress progress(String task) {
    return new Progress(task, spec.commandLine().getErr());
  }

  /** Runs a task while showing its progress, and returns the task's result. */
  protected final <T> T withProgress(String task, Function<DoubleConsumer, T> work) {
    try (Progress progress = progress(task)) {
      return work.apply(progress);
    }
  }
}
