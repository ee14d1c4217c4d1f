package org.stormtrace.traffic.excerpt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.stormtrace.base.BadInputException;
import org.stormtrace.traffic.Battles;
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
