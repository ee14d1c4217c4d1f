package org.stormtrace.study.queue;

/** What a frame carries. It hears what becomes of each copy, though not in time order. */
public interface Cargo {
  /** That of a frame which only takes up room. */
  Cargo NONE = (host, sentPs, arrivedPs) -> {};

  void arrived(int host, long sentPs, long arrivedPs);

  default void dropped() {}
}
