package org.stormtrace.study.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.stormtrace.network.load.Networks;
import org.stormtrace.study.scheme.StudySettings;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.spectators.SpectatorSettings;

/** The study counts all copies of a packet at the time of the player's own. */
class FanoutGapTest {
  private static final MatchRecord RECORD =
      SmallMatch.of(
              List.of(
                  SmallMatch.kill(2, 4, 3, 4),
                  SmallMatch.kill(3, 2, 3, 3),
                  SmallMatch.kill(9, 3, 0, 2),
                  SmallMatch.kill(20, 1, 0, 1)),
              SpectatorSettings.STAY,
              List::of,
              List::of)
          .record();

  private static List<Long> figures(SmallMatch match) {
    MatchResult result = Knobs.NONE.run(Networks.load(StudySettings.DEFAULTS.network()), match);
    List<Long> figures = new ArrayList<>(List.of(result.spectatorBytes()));
    for (Load load : result.loads().values()) {
      for (int link = 1; link < result.tree().nodes(); link++) {
        figures.addAll(List.of(load.downBytes(link), load.upBytes(link), load.peakDownBytes(link)));
      }
    }
    return figures;
  }

  @Test
  void aGapBetweenCopiesChangesNoFigure() {
    SmallMatch atOnce = SmallMatch.generated(RECORD, 0);
    SmallMatch spread = SmallMatch.generated(RECORD, 100_000);

    assertThat(spread.table().stream().map(SmallMatch.Packet::second).toList())
        .isNotEqualTo(atOnce.table().stream().map(SmallMatch.Packet::second).toList());
    assertThat(figures(spread)).isEqualTo(figures(atOnce));
  }
}
