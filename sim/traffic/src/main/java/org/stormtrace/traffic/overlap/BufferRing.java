package org.stormtrace.traffic.overlap;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/** A ring of buffers, which a new thread fills and the creating thread empties, in order. */
final class BufferRing<B> implements AutoCloseable {
  private static final int BUFFERS = 16;

  private final List<B> buffers;
  private final Semaphore free = new Semaphore(BUFFERS);

  /** A permit for each filled buffer, and a last one when the producer has ended. */
  private final Semaphore ready = new Semaphore(0);

  private final AtomicLong filled = new AtomicLong();
  private final CompletableFuture<Void> producing;
  private long taken;
  private volatile boolean closed;

  /** What the producer may do. */
  interface Out<B> {
    /** Waits for a free buffer, and passes it on when {@code filler} has returned or thrown. */
    void fillNext(Consumer<B> filler);
  }

  BufferRing(Supplier<B> newBuffer, Consumer<Out<B>> producer) {
    buffers = Stream.generate(newBuffer).limit(BUFFERS).toList();
    producing =
        CompletableFuture.runAsync(
                () -> producer.accept(this::fillNext), task -> new Thread(task, "ahead").start())
            .whenComplete((nothing, fault) -> ready.release());
  }

  /**
   * The next buffer, valid until the next call; null after the last. If the producer failed, that
   * is thrown here instead.
   */
  @Nullable B next() {
    if (taken > 0) {
      free.release();
    }
    ready.acquireUninterruptibly();
    if (taken < filled.get()) {
      return buffers.get((int) (taken++ % BUFFERS));
    }
    ready.release();
    try {
      producing.join();
      return null;
    } catch (CompletionException e) {
      throw ExceptionUtils.asRuntimeException(e.getCause());
    }
  }

  /** Stops the producer at its next buffer, and waits for that. */
  @Override
  public void close() {
    closed = true;
    free.release();
    producing.exceptionally(fault -> null).join();
  }

  private void fillNext(Consumer<B> filler) {
    free.acquireUninterruptibly();
    if (closed) {
      free.release();
      throw new CancellationException();
    }
    try {
      filler.accept(buffers.get((int) (filled.get() % BUFFERS)));
    } finally {
      filled.incrementAndGet();
      ready.release();
    }
  }
}
