package org.stormtrace.live.end;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Starts the threads of a run, none of which keeps the program from ending. */
public final class Daemons {
  private Daemons() {}

  /** A task that may fail on a socket or a file. */
  public interface Task {
    void run() throws IOException;
  }

  /** Runs a task on a thread of its own. */
  public static CompletableFuture<Void> start(String name, Task task) {
    return CompletableFuture.runAsync(
        () -> {
          try {
            task.run();
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        },
        work -> {
          Thread thread = new Thread(work, name);
          thread.setDaemon(true);
          thread.start();
        });
  }

  /** Waits for a task, and throws what the task threw. */
  public static void await(CompletableFuture<?> task) {
    try {
      task.join();
    } catch (CompletionException e) {
      throw ExceptionUtils.asRuntimeException(e.getCause());
    }
  }

  /** Closes a socket whose errors no longer matter. */
  public static void discard(Closeable socket) {
    try {
      socket.close();
    } catch (IOException e) {
      // The system frees the socket all the same.
    }
  }
}
