package org.stormtrace.experiment.engine;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;

/** Hands on the results of numbered jobs in the order of their numbers, from 0, one at a time. */
public final class InOrder<T> {
  private final Consumer<T> consumer;
  private final Map<Integer, T> early = new HashMap<>();
  private int next;

  public InOrder(Consumer<T> consumer) {
    this.consumer = consumer;
  }

  public synchronized void add(int number, T result) {
    early.put(number, result);
    for (T ready = early.remove(next); ready != null; ready = early.remove(++next)) {
      consumer.accept(ready);
    }
  }
}
