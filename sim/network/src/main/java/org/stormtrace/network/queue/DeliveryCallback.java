package org.stormtrace.network.queue;

/** What a frame carries. It hears of each copy that arrives, though not in time order. */
public interface DeliveryCallback {
  /** That of a frame which only takes up room. */
  DeliveryCallback NONE = (host, sentPs, arrivedPs) -> {};

  void arrived(int host, long sentPs, long arrivedPs);
}
