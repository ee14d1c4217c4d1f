package org.stormtrace.network.queue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.stormtrace.network.link.Picoseconds;

/** The events against a plain sort. */
class EventQueueTest {
  private record Entry(long timePs, boolean isLast, int number) {}

  private static final Comparator<Entry> IN_ORDER =
      Comparator.comparingLong(Entry::timePs)
          .thenComparing(Entry::isLast)
          .thenComparingInt(Entry::number);

  /** Events at random, some of which add others when they happen. */
  private static final class Trial {
    final List<Entry> added = new ArrayList<>();
    final List<Entry> happened = new ArrayList<>();
    final SplittableRandom random;
    final EventQueue events;

    Trial(SplittableRandom random, long startPs) {
      this.random = random;
      this.events = new EventQueue(startPs);
    }

    /** Up to a minute on. Powers of two and their neighbours find the edges of slots and wheel. */
    long after(long timePs) {
      long unitPs = 1L << random.nextInt(46);
      return switch (random.nextInt(4)) {
        case 0 -> timePs;
        case 1 -> timePs + random.nextLong(unitPs);
        case 2 -> timePs + unitPs;
        default -> (Math.floorDiv(timePs, unitPs) + 1) * unitPs - random.nextInt(2);
      };
    }

    void add(long timePs, boolean isLast) {
      Entry entry = new Entry(timePs, isLast, added.size());
      added.add(entry);
      Event event = Event.of(nowPs -> happen(entry, nowPs));
      if (isLast) {
        events.addLast(event, timePs);
      } else {
        events.add(event, timePs);
      }
    }

    private void happen(Entry entry, long nowPs) {
      happened.add(new Entry(nowPs, entry.isLast(), entry.number()));
      while (random.nextInt(3) == 0) {
        long timePs = after(nowPs);
        // A sort would put an ordinary event of this instant before the last one that added it.
        add(timePs, (entry.isLast() && timePs == nowPs) || random.nextInt(4) == 0);
      }
    }
  }

  @Test
  void eventsHappenByTimeAndThenAsTheyWereAdded() {
    for (int seed = 0; seed < 40; seed++) {
      SplittableRandom random = new SplittableRandom(seed);
      long fromPs = random.nextLong(-100 * Picoseconds.SECOND, Picoseconds.SECOND);
      Trial trial = new Trial(random, fromPs);
      for (int round = 0; round < 30; round++) {
        // With few events the wheel is often empty, and time leaps.
        for (int left = random.nextInt(seed % 2 == 0 ? 3 : 60); left > 0; left--) {
          trial.add(trial.after(fromPs), random.nextInt(4) == 0);
        }
        long endPs = trial.after(fromPs);
        trial.events.runBefore(endPs);
        assertThat(trial.happened.stream().allMatch(entry -> entry.timePs() < endPs)).isTrue();
        fromPs = endPs;
      }
      trial.events.finish();
      assertThat(trial.happened)
          .as("seed %d", seed)
          .isEqualTo(trial.added.stream().sorted(IN_ORDER).toList());
    }
  }

  @Test
  void whatIsWellBeforeTheEndHasHappenedAndDaysAheadAreReached() {
    EventQueue events = new EventQueue(-Picoseconds.SECOND);
    long farPs = 1_000_000 * Picoseconds.SECOND;
    List<Long> timesPs = new ArrayList<>();
    events.add(Event.of(timesPs::add), farPs);
    events.add(Event.of(timesPs::add), -Picoseconds.SECOND);
    events.runBefore(0);
    assertThat(timesPs).containsExactly(-Picoseconds.SECOND);
    events.finish();
    assertThat(timesPs).containsExactly(-Picoseconds.SECOND, farPs);
  }

  @Test
  void anEventInThePastIsRefused() {
    EventQueue events = new EventQueue(0);
    events.add(Event.of(nowPs -> events.add(Event.of(unused -> {}), nowPs - 1)), 5);
    assertThatIllegalStateException().isThrownBy(events::finish);
  }
}
