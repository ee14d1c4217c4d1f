package org.stormtrace.experiment.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WavesTest {
  private static final int LIMIT_BYTES = 1_000_000;

  private final List<List<Integer>> waves = new ArrayList<>();

  /** The tasks of a wave end in reverse order. */
  private void assertAllArriveInOrder(int tasks, IntUnaryOperator size) {
    List<Integer> sizes = new ArrayList<>();
    Waves.run(
        tasks,
        10_000,
        LIMIT_BYTES,
        (wave, shareBytes, replies) -> {
          waves.add(wave);
          List<Waves.Reply> all = new ArrayList<>();
          wave.forEach(
              task -> all.add(Waves.Reply.of(task, new byte[size.applyAsInt(task)], shareBytes)));
          if (wave.size() > 1) {
            assertThat(all.stream().mapToLong(reply -> 4096 + reply.result().length).sum())
                .isLessThanOrEqualTo(LIMIT_BYTES);
          }
          Collections.reverse(all);
          all.forEach(replies);
        },
        result -> sizes.add(result.length));
    assertThat(sizes).isEqualTo(IntStream.range(0, tasks).map(size).boxed().toList());
  }

  @Test
  void resultsThatFitTakeOneWave() {
    assertAllArriveInOrder(50, task -> 100 + task);
    assertThat(waves).hasSize(1);
  }

  @Test
  void manySmallResultsRunOnceEach() {
    assertAllArriveInOrder(5000, task -> 500 + task % 100);
    assertThat(waves.stream().mapToInt(List::size).sum()).isEqualTo(5000);
  }

  @Test
  void resultsThatGrowWithoutNoticeStayWithinTheLimit() {
    assertAllArriveInOrder(400, task -> task < 200 ? task : 100_000 + task);
  }

  @Test
  void aResultBeyondTheLimitComesAlone() {
    assertAllArriveInOrder(5, task -> task == 3 ? 2 * LIMIT_BYTES : task);
    assertThat(waves).containsExactly(List.of(0, 1, 2, 3, 4), List.of(3));
  }
}
