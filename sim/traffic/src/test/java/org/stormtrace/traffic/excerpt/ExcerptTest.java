package org.stormtrace.traffic.excerpt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.stormtrace.base.BadInputException;
import org.stormtrace.traffic.Activity;
import org.stormtrace.traffic.Battles;
import org.stormtrace.traffic.MatchTrace;
import org.stormtrace.traffic.PacketCollector;
import org.stormtrace.traffic.PacketSink;
import org.stormtrace.traffic.State;
import org.stormtrace.traffic.background.Background;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.spectators.SpectatorSettings;

class ExcerptTest {
  private static final MatchRecord MATCH = Battles.play(6, SpectatorSettings.STAY, 1);
  private static final long END_US = MATCH.durationS() * 1_000_000L;

  private static Excerpt of(String clients, long fromUs, long toUs) {
    return new Excerpt(Optional.of(ClientList.parse(clients)), fromUs, toUs);
  }

  @Test
  void theStartIsInclusiveAndTheEndExclusive() {
    Excerpt excerpt = of("2", 10, 20);
    assertThat(excerpt.contains(2, 9)).isFalse();
    assertThat(excerpt.contains(2, 10)).isTrue();
    assertThat(excerpt.contains(2, 19)).isTrue();
    assertThat(excerpt.contains(2, 20)).isFalse();
    assertThat(excerpt.contains(3, 10)).isFalse();
  }

  @Test
  void theWholeHasEveryClientUntilTheMatchEnds() {
    assertThat(Excerpt.WHOLE.playersIn(MATCH)).containsExactly(0, 1, 2, 3, 4, 5);
    assertThat(Excerpt.WHOLE.endUsIn(MATCH)).isEqualTo(END_US);
  }

  @Test
  void theSourceIsNotReadBeyondTheStretch() {
    List<Long> madeUs = new ArrayList<>();
    MatchTrace oneBatchAMicrosecond =
        new MatchTrace() {
          @Override
          public long seed() {
            return 1;
          }

          @Override
          public int index() {
            return 0;
          }

          @Override
          public MatchRecord record() {
            return MATCH;
          }

          @Override
          public boolean hasPackets() {
            return true;
          }

          @Override
          public Background background() {
            return Background.none();
          }

          @Override
          public void packets(PacketSink sink) {
            PacketCollector out = new PacketCollector(sink);
            for (long timeUs = 0; timeUs < 100; timeUs++) {
              madeUs.add(timeUs);
              out.add(timeUs, 2, 20, State.PLAY, Activity.ENCOUNTER, 2, (int) timeUs);
              out.flush();
            }
          }
        };
    List<Integer> sequence = new ArrayList<>();
    new ExcerptTrace(oneBatchAMicrosecond, of("2", 3, 6))
        .packets(
            batch -> IntStream.range(0, batch.size()).map(batch::viewSeq).forEach(sequence::add));
    assertThat(sequence).containsExactly(3, 4, 5);
    assertThat(madeUs).endsWith(6L);
  }

  @Test
  void anEmptyStretchIsRefused() {
    assertThatThrownBy(() -> of("0", 1_500_000, 1_500_000))
        .isInstanceOf(BadInputException.class)
        .hasMessage(
            "the stretch from 1.5 s to 1.5 s is empty; the end must be later than the start");
    assertThatThrownBy(() -> of("0", -1, 5)).hasMessageContaining("before the match");
  }

  @Test
  void aMatchMustHaveTheClientsAndTheStart() {
    of("5", END_US - 1, END_US + 1).checkAgainst(MATCH, "here");
    assertThatThrownBy(() -> of("0,6", 0, 1).checkAgainst(MATCH, "here"))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith("here: has no client 6, only 0 to 5");
    assertThatThrownBy(() -> of("0", END_US, END_US + 1).checkAgainst(MATCH, "here"))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith("here: ends at " + MATCH.durationS() + " s");
  }
}
