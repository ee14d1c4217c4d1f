package org.stormtrace.live.measure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class ClockProbesTest {
  private static final long END_US = 1_500_000_000;

  /** An hour ahead, and 40 ppm fast. */
  private static long hostUs(long serverUs) {
    return 3_600_000_000L + serverUs + serverUs / 25_000;
  }

  private static void probe(ClockProbes probes, long atUs, long downUs, long upUs) {
    probes.add(atUs, hostUs(atUs + downUs), atUs + downUs + upUs);
  }

  private static long worstErrorUs(ClockFit fit) {
    return LongStream.of(100_000, END_US / 2, END_US)
        .map(timeUs -> Math.abs(fit.onServerUs(hostUs(timeUs)) - timeUs))
        .max()
        .orElseThrow();
  }

  @Test
  void theQuickestProbesGiveOffsetAndDrift() {
    ClockProbes probes = new ClockProbes(false);
    probe(probes, 0, 9000, 2000);
    probe(probes, 20_000, 2000, 2000);
    assertThat(probes.fixStart(32)).isEqualTo(3_600_000_000L);
    probe(probes, END_US / 2, 80_000, 2000);
    probe(probes, END_US, 2000, 30_000);
    probe(probes, END_US + 50_000, 2000, 2000);

    ClockFit fit = probes.fit(END_US);
    assertThat(fit.drift()).isCloseTo(40e-6, within(0.01e-6));
    assertThat(worstErrorUs(fit)).isLessThanOrEqualTo(1);
    assertThat(fit.errorUs()).isBetween(2000L, 2001L);
  }

  @Test
  void theStatedErrorHoldsOnAnyPathAndForAHostThatVanishes() {
    Random random = new Random(5);
    for (int run = 0; run < 200; run++) {
      ClockProbes probes = new ClockProbes(run % 2 == 0);
      probe(probes, 0, random.nextInt(9000), random.nextInt(900));
      probes.fixStart(32);
      for (int later = 0; later < 5; later++) {
        probe(
            probes,
            10_000_000 + random.nextLong(END_US),
            random.nextInt(900),
            random.nextInt(9000));
      }
      ClockFit fit = probes.fit(END_US);
      assertThat((double) worstErrorUs(fit)).isLessThanOrEqualTo(1.01 * (double) fit.errorUs() + 2);
    }
  }

  @Test
  void oneMachineHasOneClockWhateverTheQueues() {
    ClockProbes probes = new ClockProbes(true);
    probes.add(0, 100_000, 100_050);
    assertThat(probes.fixStart(32)).isZero();
    assertThat(probes.fit(END_US)).isEqualTo(ClockFit.SHARED);
  }
}
