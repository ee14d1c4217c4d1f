package org.stormtrace.cli.live;

import java.util.function.Consumer;
import org.stormtrace.base.store.DeferredExit;
import org.stormtrace.cli.terminal.Progress;
import org.stormtrace.cli.terminal.Subcommand;
import org.stormtrace.live.end.Operator;

/**
 * What the commands of {@code live} share: they show a run's progress, and end it in good order on
 * Ctrl-C.
 */
abstract class LiveSubcommand extends Subcommand {
  /**
   * Runs the part that Ctrl-C must not cut short. {@code hasPeers} is false if all ends are in this
   * process.
   */
  final void operate(boolean hasPeers, Consumer<Operator> work) {
    try (DeferredExit exit = DeferredExit.open()) {
      work.accept(
          new Operator() {
            @Override
            public void announce(String line) {
              if (hasPeers) {
                tell(line);
              }
            }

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
