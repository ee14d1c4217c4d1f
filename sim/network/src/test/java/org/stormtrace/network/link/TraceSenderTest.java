package org.stormtrace.network.link;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.stormtrace.testkit.Mahimahi;

class TraceSenderTest {
  private static final long MS = Picoseconds.MILLISECOND;

  private static FifoLink link(int[] linesMs, long offsetPs, int queuePackets) {
    return new FifoLink(
        CapacityTrace.of(linesMs).sender(offsetPs), queuePackets, new Propagation(0));
  }

  @Test
  void framesShareADeliveryAndSpanTwoButSpareBytesAreLost() {
    FifoLink link = link(new int[] {10, 10, 30, 50}, 0, 100);

    // These count as 1000 bytes each, and 10 ms has room for 3008.
    assertThat(IntStream.range(0, 4).mapToLong(frame -> link.cross(MS, 1010) / MS))
        .containsExactly(10L, 10L, 10L, 30L);
    assertThat(link.cross(30 * MS + 1, 60)).isEqualTo(50 * MS);
    assertThat(link.cross(100 * MS, 60)).isEqualTo(100 * MS);
    assertThat(link.cross(100 * MS + 1, 60)).isEqualTo(110 * MS);
  }

  /** Mahimahi's own example of a constant link: a trace of the single line 1 is 12 Mbit/s. */
  @Test
  void oneDeliveryAMillisecondCarriesOneFullFrameEach() {
    FifoLink link = link(new int[] {1}, 0, 1000);

    assertThat(IntStream.range(0, 1000).mapToLong(frame -> link.cross(1, 1514)).max())
        .hasValue(Picoseconds.SECOND);
  }

  @Test
  void randomFramesOnRandomTracesLeaveAsInThePlainReference() {
    int lost = 0;
    for (int seed = 0; seed < 400; seed++) {
      SplittableRandom random = new SplittableRandom(seed);
      int[] linesMs =
          IntStream.concat(
                  random.ints(random.nextInt(40), 0, 60), IntStream.of(random.nextInt(1, 90)))
              .sorted()
              .toArray();
      // Whole milliseconds make ties, which a full queue would settle in an order of its own.
      boolean hasTies = seed % 2 == 0;
      int queuePackets = hasTies ? 10_000 : random.nextInt(1, 9);
      long offsetPs = random.nextInt(500) * MS;
      long spanMs = 1L << random.nextInt(6, 15);
      long[] comesPs =
          random
              .longs(300, -spanMs * MS, spanMs * MS)
              .map(ps -> hasTies ? ps / MS * MS : ps)
              .sorted()
              .toArray();
      int[] bytes = random.ints(300, 43, 1515).map(size -> size % 4 == 0 ? 762 : size).toArray();
      FifoLink link = link(linesMs, offsetPs, queuePackets);

      long[] leavesPs =
          IntStream.range(0, 300).mapToLong(at -> link.cross(comesPs[at], bytes[at])).toArray();

      assertThat(leavesPs)
          .as("seed %d", seed)
          .isEqualTo(Mahimahi.leavesPs(linesMs, offsetPs, queuePackets, comesPs, bytes));
      lost += (int) LongStream.of(leavesPs).filter(ps -> ps == FifoLink.LOST).count();
    }
    assertThat(lost).isBetween(1000, 50_000);
  }
}
