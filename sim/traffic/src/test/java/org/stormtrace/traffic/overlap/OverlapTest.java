package org.stormtrace.traffic.overlap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.base.BadInputException;
import org.stormtrace.traffic.Activity;
import org.stormtrace.traffic.Direction;
import org.stormtrace.traffic.PacketCollector;
import org.stormtrace.traffic.PacketSink;
import org.stormtrace.traffic.State;
import org.stormtrace.traffic.background.Background;
import org.stormtrace.traffic.background.BackgroundPackets;
import org.stormtrace.traffic.background.Protocol;
import org.stormtrace.traffic.background.Service;

@SuppressWarnings("EnumOrdinal")
class OverlapTest {
  private final RuntimeException fault = new BadInputException("row 7: is empty");

  /** Packet n has values that follow from n. A batch ends after every hundredth. */
  private static Consumer<PacketSink> packets(long count) {
    return sink -> {
      PacketCollector out = new PacketCollector(sink);
      for (int n = 0; n < count; n++) {
        out.add(n, n + 1, n % 1000, State.values()[n % 2], Activity.values()[n % 3], n + 2, n + 3);
        if (n % 100 == 99) {
          out.flush();
        }
      }
      out.flush();
    };
  }

  /** Likewise. {@code atEnd} runs in place of the packet after the last. */
  private static Background background(long count, Runnable atEnd, AtomicBoolean closed) {
    return new Background() {
      @Override
      public List<Service> services() {
        return List.of(new Service("game", 1, "", ""));
      }

      @Override
      public BackgroundPackets packets() {
        return new BackgroundPackets() {
          int n;

          @Override
          public boolean next() {
            if (n == count) {
              atEnd.run();
              return false;
            }
            set(n, n + 1, n + 2, Direction.values()[n % 2], Protocol.values()[n / 2 % 2], n + 3);
            setTcp(n % 256, -n, n + 4);
            n++;
            return true;
          }

          @Override
          public void close() {
            closed.set(true);
          }
        };
      }
    };
  }

  private static void collect(BackgroundPackets p, List<List<Object>> rows) {
    while (p.next()) {
      rows.add(
          List.of(
              p.timeUs(),
              p.source(),
              p.flow(),
              p.direction(),
              p.protocol(),
              p.payloadBytes(),
              p.tcpFlags(),
              p.tcpSeq(),
              p.tcpAck()));
    }
  }

  private static List<List<Object>> received(Overlap overlap, int count) {
    List<List<Object>> rows = new ArrayList<>();
    overlap.stream(
        packets(count),
        b -> {
          for (int i = 0; i < b.size(); i++) {
            rows.add(
                List.of(
                    i,
                    Thread.currentThread(),
                    b.timeUs(i),
                    b.player(i),
                    b.payloadBytes(i),
                    b.state(i),
                    b.activity(i),
                    b.view(i),
                    b.viewSeq(i)));
          }
        });
    return rows;
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 1600, 20_050})
  void theCallersThreadGetsTheSameBatches(int count) {
    assertThat(received(Overlap.AHEAD, count))
        .hasSize(count)
        .isEqualTo(received(Overlap.NONE, count));
  }

  @ParameterizedTest
  @EnumSource
  void onlyAheadTakesAnotherThread(Overlap overlap) {
    AtomicReference<Thread> source = new AtomicReference<>();

    overlap.stream(sink -> source.set(Thread.currentThread()), batch -> {});

    assertThat(source.get() != Thread.currentThread()).isEqualTo(overlap == Overlap.AHEAD);
  }

  @Test
  void aSourcesFaultArrivesAfterItsPackets() {
    int[] seen = {0};
    Consumer<PacketSink> failing =
        packets(5000)
            .andThen(
                sink -> {
                  throw fault;
                });

    assertThatThrownBy(() -> Overlap.AHEAD.stream(failing, batch -> seen[0] += batch.size()))
        .isSameAs(fault);
    assertThat(seen[0]).isEqualTo(5000);
  }

  @Test
  void aSourceThatRunsOutOfMemorySaysSo() {
    Error full = new OutOfMemoryError();
    Consumer<PacketSink> failing =
        sink -> {
          throw full;
        };

    assertThatThrownBy(() -> Overlap.AHEAD.stream(failing, batch -> {})).isSameAs(full);
  }

  @Test
  void aSinksFaultEndsAnEndlessSourceBeforeItIsThrown() {
    AtomicBoolean ended = new AtomicBoolean();
    Consumer<PacketSink> endless =
        sink -> {
          try {
            packets(Long.MAX_VALUE).accept(sink);
          } finally {
            ended.set(true);
          }
        };
    PacketSink failing =
        batch -> {
          throw fault;
        };

    assertThatThrownBy(() -> Overlap.AHEAD.stream(endless, failing)).isSameAs(fault);
    assertThat(ended).isTrue();
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 4096, 4097, 70_000})
  void backgroundPacketsAreTheSame(int count) {
    Background source = background(count, () -> {}, new AtomicBoolean());
    List<List<Object>> expected = new ArrayList<>();
    List<List<Object>> ahead = new ArrayList<>();

    collect(source.packets(), expected);
    try (BackgroundPackets packets = Overlap.AHEAD.open(source)) {
      collect(packets, ahead);
      assertThat(packets.next()).as("once more after the last").isFalse();
    }

    assertThat(ahead).hasSize(count).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 4096, 5000})
  void aBackgroundsFaultArrivesAfterItsPackets(int count) {
    Runnable fail =
        () -> {
          throw fault;
        };
    List<List<Object>> rows = new ArrayList<>();

    try (BackgroundPackets packets =
        Overlap.AHEAD.open(background(count, fail, new AtomicBoolean()))) {
      assertThatThrownBy(() -> collect(packets, rows)).isSameAs(fault);
    }

    assertThat(rows).hasSize(count);
  }

  @Test
  void closingEarlyStopsAndClosesAnEndlessBackground() {
    AtomicBoolean closed = new AtomicBoolean();

    try (BackgroundPackets packets =
        Overlap.AHEAD.open(background(Long.MAX_VALUE, () -> {}, closed))) {
      assertThat(packets.next()).isTrue();
    }

    assertThat(closed).isTrue();
  }

  @ParameterizedTest
  @CsvSource({"1, 1, NONE", "1, 2, AHEAD", "2, 3, NONE", "2, 4, AHEAD", "100, 8, NONE"})
  void aSecondThreadIsTakenOnlyIfEveryJobCanHaveOne(int jobs, int threads, Overlap expected) {
    assertThat(Overlap.given(jobs, threads)).isEqualTo(expected);
  }
}
