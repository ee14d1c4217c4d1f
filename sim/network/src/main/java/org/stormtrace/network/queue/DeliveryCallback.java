package org.stormtrace.network.queue;

/** What a frame carries. It hears of each copy that arrives, though not in time order. */
public interface DeliveryCallback {
  /** For a frame whose arrival nobody waits for. */
  DeliveryCallback NONE = (host, sentPs, arrivedPs) -> {};

  void arrived(int host, long sentPs, long arrivedPs);
}
