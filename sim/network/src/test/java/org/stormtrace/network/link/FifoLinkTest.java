package org.stormtrace.network.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.stormtrace.network.link.FifoLink.LOST;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** On these links a byte takes a microsecond, and the delay is 5 ms. */
class FifoLinkTest {
  private static final long US = Picoseconds.MICROSECOND;
  private static final long DELAY_PS = 5000 * US;

  private static FifoLink link(int queuePackets) {
    return new FifoLink(
        new Capacity(8e6, queuePackets), Framing.NONE, new Propagation(DELAY_PS / US));
  }

  @Test
  void theQueueHoldsThoseThatWaitBesideTheOneBeingSent() {
    FifoLink link = link(2);
    assertThat(link.cross(0, 100)).isEqualTo(5100 * US);
    assertThat(link.cross(0, 200)).isEqualTo(5300 * US);
    assertThat(link.cross(0, 300)).isEqualTo(5600 * US);
    assertThat(link.cross(0, 50)).isEqualTo(LOST);
    assertThat(link.carriedBytes()).isEqualTo(600);
  }

  /** The well-known limits of Gigabit Ethernet: 1,488,095 short or 81,274 full frames a second. */
  @Test
  void ethernetPadsEachFrameAndFragmentButCountsBytesAsCaptured() {
    FifoLink link = new FifoLink(new Capacity(1e9, 10), Framing.ETHERNET, new Propagation(0));
    long shortPs = link.cross(0, 43);
    long fullPs = link.cross(shortPs, 1514) - shortPs;
    assertThat(Picoseconds.SECOND / shortPs).isEqualTo(1_488_095);
    assertThat(Picoseconds.SECOND / fullPs).isEqualTo(81_274);
    assertThat(link.cross(Picoseconds.SECOND, 1515))
        .isEqualTo(Picoseconds.SECOND + fullPs + shortPs);
    assertThat(link.carriedBytes()).isEqualTo(43 + 1514 + 1515);
  }

  @Test
  void aFrameWhoseLastBitLeavesAsAnotherComesHasLeft() {
    FifoLink link = link(1);
    link.cross(0, 100);
    link.cross(0, 100);
    assertThat(link.cross(100 * US - 1, 100)).isEqualTo(LOST);
    assertThat(link.cross(100 * US, 100)).isEqualTo(5300 * US);

    FifoLink withoutQueue = link(0);
    withoutQueue.cross(0, 100);
    assertThat(withoutQueue.cross(100 * US - 1, 100)).isEqualTo(LOST);
    assertThat(withoutQueue.cross(100 * US, 100)).isEqualTo(5200 * US);
  }

  @Test
  void anUnlimitedLinkOnlyDelaysAndTakesFramesInAnyOrder() {
    FifoLink link = new FifoLink(Capacity.UNLIMITED, Framing.NONE, new Propagation(DELAY_PS / US));
    for (long timePs : new long[] {7, 7, -3, 100, 0}) {
      assertThat(link.cross(timePs, 4000)).isEqualTo(timePs + DELAY_PS);
    }
    assertThat(link.carriedBytes()).isEqualTo(20_000);
  }

  @Test
  void aLongPacketCrossesAsFragmentsThatEachTakeAPlace() {
    FifoLink link = link(2);
    List<Integer> frames = new ArrayList<>();
    link.attach((timePs, bytes) -> frames.add(bytes));
    assertThat(link.cross(0, 1514)).isEqualTo(6514 * US);
    assertThat(link.cross(0, 3028)).isEqualTo(9542 * US);
    assertThat(link.cross(0, 60)).isEqualTo(LOST);
    assertThat(frames).containsExactly(1514, 1514, 1514, 60);
  }

  @Test
  void aPacketThatLosesAFragmentIsLostButItsOthersTakeUpTheLink() {
    FifoLink link = link(1);
    assertThat(link.cross(0, 3100)).isEqualTo(LOST);
    assertThat(link.carriedBytes()).isEqualTo(3028);
    assertThat(link.cross(2000 * US, 100)).isEqualTo(8128 * US);
  }

  @Test
  void randomFramesFareAsInAListOfThoseThatHaveNotLeft() {
    for (int queuePackets : new int[] {0, 1, 3, 4, 5, 33, 500}) {
      SplittableRandom random = new SplittableRandom(queuePackets);
      FifoLink link = link(queuePackets);
      Deque<Long> leavesPs = new ArrayDeque<>();
      long nowPs = -Picoseconds.SECOND;
      for (int frame = 0; frame < 20_000; frame++) {
        // The queue fills and drains by turns, and round figures make ties.
        nowPs += 100 * US * random.nextInt(frame / 2000 % 2 == 0 ? 3 : 9);
        int bytes = 100 * random.nextInt(1, 5);
        while (!leavesPs.isEmpty() && leavesPs.getFirst() <= nowPs) {
          leavesPs.removeFirst();
        }
        long expectedPs = LOST;
        if (leavesPs.size() <= queuePackets) {
          leavesPs.add((leavesPs.isEmpty() ? nowPs : leavesPs.getLast()) + bytes * US);
          expectedPs = leavesPs.getLast() + DELAY_PS;
        }
        assertThat(link.cross(nowPs, bytes)).isEqualTo(expectedPs);
      }
    }
  }
}
