package org.stormtrace.cli.live;

import org.stormtrace.base.store.DeferredExit;
import org.stormtrace.cli.terminal.Progress;
import org.stormtrace.cli.terminal.Subcommand;
import org.stormtrace.live.end.Operator;

/**
 * What the commands of {@code live} share: they show a run's progress, and end it in good order on
 * Ctrl-C.
 */
abstract class LiveSubcommand extends Subcommand {
  abstract void run(Operator operator);

  @Override
  public final void run() {
    try (DeferredExit exit = DeferredExit.open()) {
      run(
          new Operator() {
            @Override
            public void tell(String line) {
              LiveSubcommand.this.tell(line);
            }

            @Override
            public Stage begin(String task) {
              return stage(progress(task));
            }

            @Override
            public boolean wantsToStop() {
              return exit.isRequested();
            }
          });
    }
  }

  private static Operator.Stage stage(Progress progress) {
    return new Operator.Stage() {
      @Override
      public void reached(long done, long whole) {
        progress.accept(Math.max(0, Math.min(1, (double) done / (double) Math.max(1, whole))));
      }

      @Override
      public void close() {
        progress.close();
      }
    };
  }
}
