package org.stormtrace.experiment.engine;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Runs numbered tasks in waves, for a cluster that limits the bytes that one wave may send back.
 * Each task of a wave has an equal share of those bytes, and a wave has as many tasks as leave each
 * twice the largest result so far. A task whose result exceeds its share sends only the size, and
 * runs again in the next wave.
 */
public final class Waves {
  /** Allows for the metrics that a cluster sends with each result. */
  private static final long TASK_OVERHEAD_BYTES = 4096;

  /** Runs one wave, and gives each task's reply as it comes, from one thread at a time. */
  public interface Cluster {
    void run(List<Integer> tasks, long shareBytes, Consumer<Reply> replies);
  }

  /**
   * What a task sends back.
   *
   * @param size of its result
   * @param result has no bytes if the size exceeds the task's share
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  public record Reply(int task, int size, byte[] result) implements Serializable {
    public static Reply of(int task, byte[] result, long shareBytes) {
      return new Reply(task, result.length, result.length <= shareBytes ? result : new byte[0]);
    }
  }

  private Waves() {}

  /**
   * Hands on the results of tasks 0 to {@code tasks - 1}, in order. Only a wave of a single task
   * can exceed {@code waveBytes}.
   *
   * @param guessBytes the share that each task of the first wave should have
   */
  public static void run(
      int tasks, long guessBytes, long waveBytes, Cluster cluster, Consumer<byte[]> results) {
    InOrder<byte[]> ordered = new InOrder<>(results);
    List<Integer> due = new ArrayList<>(IntStream.range(0, tasks).boxed().toList());
    long[] largest = {0};
    for (long wanted = guessBytes; !due.isEmpty(); wanted = 2 * largest[0]) {
      int count =
          (int) Math.max(1, Math.min(due.size(), waveBytes / (wanted + TASK_OVERHEAD_BYTES)));
      List<Integer> wave = due.subList(0, count);
      List<Integer> tooLarge = new ArrayList<>();
      cluster.run(
          List.copyOf(wave),
          count == 1 ? Long.MAX_VALUE : waveBytes / count - TASK_OVERHEAD_BYTES,
          reply -> {
            largest[0] = Math.max(largest[0], reply.size());
            if (reply.result().length == reply.size()) {
              ordered.add(reply.task(), reply.result());
            } else {
              tooLarge.add(reply.task());
            }
          });
      wave.clear();
      due.addAll(0, tooLarge.stream().sorted().toList());
    }
  }
}
