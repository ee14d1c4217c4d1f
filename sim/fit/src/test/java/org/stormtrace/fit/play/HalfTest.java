package org.stormtrace.fit.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.stormtrace.base.BadInputException;
import org.stormtrace.mapdata.rounds.Round;

class HalfTest {
  private static Round round(String name, String video, int groupSize) {
    return new Round(name, video, 0, groupSize, List.of(), Round.UNREAD);
  }

  @Test
  void wholeVideosAreDealtByNameWithSoloOnesFirstInAnyOrderOfRounds() {
    // By name alone, A would get both videos that have solo rounds.
    List<Round> rounds =
        new ArrayList<>(
            List.of(
                round("k1", "k.mp4", 1),
                round("k2", "k.mp4", 4),
                round("l1", "l.mp4", 4),
                round("m1", "m.mp4", 1),
                round("n1", "n.mp4", 4),
                round("o1", "o.mp4", 2)));
    for (int seed = 0; seed < 10; seed++) {
      Collections.shuffle(rounds, new Random(seed));
      assertThat(Half.A.of(rounds))
          .extracting(Round::name)
          .containsExactlyInAnyOrder("k1", "k2", "l1", "o1");
      assertThat(Half.B.of(rounds)).extracting(Round::name).containsExactlyInAnyOrder("m1", "n1");
    }
  }

  @Test
  void roundsOfOneVideoOrOfAnUnknownOneAreRefused() {
    Round listed = round("k1.csv", "k.mp4", 1);
    assertThatThrownBy(() -> Half.A.of(List.of(listed, round("k2.csv", "k.mp4", 1))))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("one video");
    assertThatThrownBy(() -> Half.B.of(List.of(listed, round("loose.csv", "", 1))))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("loose.csv", "game_overview.csv");
  }
}
