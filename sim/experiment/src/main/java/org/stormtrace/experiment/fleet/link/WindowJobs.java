package org.stormtrace.experiment.fleet.link;

import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import org.stormtrace.network.histogram.Delays;

/** What is found by following one window's frames through queues. */
final class WindowJobs {
  private WindowJobs() {}

  /** The delays at one rate. */
  record Measure(Window window, SharedQueue.State state) implements Queueing.Job<Delays> {
    @Override
    public Delays run(FrameSource pool, DoubleConsumer progress) {
      SharedQueue queue = new SharedQueue(state);
      Delays delays = new Delays();
      window.stream(
          pool,
          (chunk, lengthPs, counts) -> {
            delays.sent(counts ? chunk.size() : 0);
            for (int at = 0; at < chunk.size(); at++) {
              long delayPs = queue.admit(chunk.timePs(at), chunk.bytes(at));
              if (counts && delayPs != SharedQueue.LOST) {
                delays.arrived(delayPs);
              }
            }
            queue.moveClock(lengthPs);
          },
          progress);
      return delays;
    }
  }

  /** The delays at each of some rates, more coarsely. */
  record Bin(Window window, List<SharedQueue.State> states) implements Queueing.Job<DelayBins[]> {
    @Override
    public DelayBins[] run(FrameSource pool, DoubleConsumer progress) {
      List<SharedQueue> queues = states.stream().map(SharedQueue::new).toList();
      List<DelayBins.Counter> counters =
          Stream.generate(DelayBins.Counter::new).limit(states.size()).toList();
      window.stream(
          pool,
          (chunk, lengthPs, counts) -> {
            for (int rate = 0; rate < queues.size(); rate++) {
              SharedQueue queue = queues.get(rate);
              DelayBins.Counter counter = counters.get(rate);
              for (int at = 0; at < chunk.size(); at++) {
                counter.add(queue.admit(chunk.timePs(at), chunk.bytes(at)), counts ? 1 : 0);
              }
              queue.moveClock(lengthPs);
            }
          },
          progress);
      return counters.stream().map(DelayBins.Counter::finish).toArray(DelayBins[]::new);
    }
  }

  /**
   * For each of some rates, the frames that are lost or later than a bound; and last, all frames.
   */
  record CountLate(Window window, List<SharedQueue.State> states, long boundPs)
      implements Queueing.Job<long[]> {
    @Override
    public long[] run(FrameSource pool, DoubleConsumer progress) {
      List<SharedQueue> queues = states.stream().map(SharedQueue::new).toList();
      long[] found = new long[queues.size() + 1];
      window.stream(
          pool,
          (chunk, lengthPs, counts) -> {
            for (int rate = 0; rate < queues.size(); rate++) {
              int late = late(chunk, queues.get(rate));
              queues.get(rate).moveClock(lengthPs);
              found[rate] += counts ? late : 0;
            }
            found[queues.size()] += counts ? chunk.size() : 0;
          },
          progress);
      return found;
    }

    private int late(FrameChunk chunk, SharedQueue queue) {
      int late = 0;
      for (int at = 0; at < chunk.size(); at++) {
        late += queue.admit(chunk.timePs(at), chunk.bytes(at)) > boundPs ? 1 : 0;
      }
      return late;
    }
  }
}
