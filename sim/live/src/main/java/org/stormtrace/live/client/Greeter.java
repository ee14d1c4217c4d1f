package org.stormtrace.live.client;

import java.util.Collection;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntConsumer;
import org.stormtrace.live.end.HostClock;

/** Repeats hellos until they are answered. */
final class Greeter {
  static final int PATIENCE_S = 5;

  private static final int REPEAT_MS = 300;

  private final Set<Integer> unanswered = ConcurrentHashMap.newKeySet();

  /** Any thread may call this. */
  void answered(int flow) {
    unanswered.remove(flow);
  }

  /** False if some flows are unanswered, and none has been answered for a while. */
  boolean greet(Collection<Integer> flows, IntConsumer sendHello) {
    unanswered.addAll(flows);
    long giveUpUs = 0;
    for (int left = Integer.MAX_VALUE; !unanswered.isEmpty(); ) {
      if (unanswered.size() < left) {
        left = unanswered.size();
        giveUpUs = HostClock.nowUs() + PATIENCE_S * 1_000_000L;
      } else if (HostClock.nowUs() > giveUpUs) {
        return false;
      }
      for (int flow : unanswered) {
        sendHello.accept(flow);
        // A burst could overflow the small queue that the user wants to measure.
        HostClock.pauseMs(1);
      }
      for (int waitedMs = 0; waitedMs < REPEAT_MS && !unanswered.isEmpty(); waitedMs += 5) {
        HostClock.pauseMs(5);
      }
    }
    return true;
  }
}
