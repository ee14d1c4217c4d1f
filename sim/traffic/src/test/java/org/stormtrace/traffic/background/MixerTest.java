package org.stormtrace.traffic.background;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.traffic.Direction;
import org.stormtrace.traffic.background.random.Draws;

class MixerTest {
  /** Ten requests a second, added backwards, each with a reply 1.5 s later. */
  private record Echo(Service service) implements BackgroundSource {
    @Override
    public Run start(long seed) {
      Draws draws = new Draws(new Seeds(seed));
      return (untilUs, out) -> {
        for (int flow = 0; flow < 10; flow++) {
          long timeUs = untilUs - 1 - 100_000L * flow;
          out.udp(timeUs, flow, Direction.UP, (int) (1000 * draws.uniform()));
          out.tcp(timeUs + 1_500_000, flow, Direction.DOWN, 0, Ip.SYN | Ip.ACK, -1, -2);
        }
      };
    }
  }

  private static final Echo ECHO = new Echo(new Service("echo", 7));

  private static List<long[]> rows(Background background) {
    List<long[]> rows = new ArrayList<>();
    for (BackgroundPackets p = background.packets(); p.next(); ) {
      rows.add(new long[] {p.timeUs(), p.source(), p.ipBytes(), p.tcpSeq(), p.tcpAck()});
    }
    return rows;
  }

  @Test
  void sortsKeepsEarlyRepliesAndCutsAtTheEnd() {
    List<long[]> rows = rows(Background.mix(List.of(ECHO), 1, 10_500_000));
    assertThat(rows.stream().mapToLong(row -> row[0]).toArray()).isSorted().hasSize(105 + 90);
    assertThat(rows.stream().filter(row -> row[3] != 0))
        .hasSize(90)
        .allMatch(row -> row[2] == 44 && row[3] == 4_294_967_295L && row[4] == 4_294_967_294L);
  }

  @Test
  void aSourceIsTheSameInAnyMixAndItsTwinDiffers() {
    Background mix =
        Background.mix(List.of(new Echo(new Service("other", 8)), ECHO, ECHO), 1, 5_000_000);
    assertThat(mix.services()).extracting(Service::name).containsExactly("other", "echo", "echo-2");
    IntFunction<List<Long>> sizes =
        source -> rows(mix).stream().filter(row -> row[1] == source).map(row -> row[2]).toList();
    assertThat(
            rows(Background.mix(List.of(ECHO), 1, 5_000_000)).stream().map(row -> row[2]).toList())
        .isEqualTo(sizes.apply(1))
        .isNotEqualTo(sizes.apply(2));
  }

  @Test
  void aSourceThatGoesBackInTimeIsNamed() {
    BackgroundSource late =
        new BackgroundSource() {
          @Override
          public Service service() {
            return new Service("late", 9);
          }

          @Override
          public Run start(long seed) {
            return (untilUs, out) -> out.udp(0, 0, Direction.UP, 1);
          }
        };
    assertThatThrownBy(() -> rows(Background.mix(List.of(late), 1, 5_000_000)))
        .hasMessageContaining("the source late");
  }
}
