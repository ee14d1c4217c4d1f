package org.stormtrace.base.store;

import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;

/**
 * While this is open, Ctrl-C and other requests to end the program wait, so that a run can still
 * write what it has.
 */
public final class DeferredExit implements AutoCloseable {
  private static final Set<DeferredExit> OPEN = ConcurrentHashMap.newKeySet();

  private final CompletableFuture<Void> closed = new CompletableFuture<>();
  private volatile boolean isRequested;

  private DeferredExit() {}

  public static DeferredExit open() {
    DeferredExit exit = new DeferredExit();
    OPEN.add(exit);
    Scratch.watchForExit();
    return exit;
  }

  /** Whether the program has been asked to end. */
  public boolean isRequested() {
    return isRequested;
  }

  private void await() {
    isRequested = true;
    closed.join();
  }

  static void awaitAll() {
    OPEN.forEach(DeferredExit::await);
  }

  @Override
  public void close() {
    OPEN.remove(this);
    closed.complete(null);
  }
}
