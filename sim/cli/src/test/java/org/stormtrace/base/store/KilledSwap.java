package org.stormtrace.base.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Leaves a folder as a kill in the middle of a replacement would. */
public final class KilledSwap {
  private KilledSwap() {}

  /**
   * Begins to replace the result in {@code folder} by a copy of {@code newer}, and stops after so
   * many steps of the swap.
   *
   * @return whether any step was left
   */
  public static boolean after(int steps, Path folder, ResultKind kind, Path newer)
      throws IOException {
    try (OutputFolder out = OutputFolder.open(folder, kind, true)) {
      for (String name : StoredFolder.open(kind, newer).files()) {
        out.create(name).write(Files.readAllBytes(newer.resolve(name)));
      }
      out.commit(
          Files.readString(kind.indexIn(newer)),
          swap -> {
            for (Scratch.Change step : swap.remainingSteps().subList(0, steps)) {
              step.run();
            }
          });
    }
    return new Swap(folder).isPending();
  }
}
