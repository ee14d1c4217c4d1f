package org.stormtrace.fit.whole;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.fit.play.RoundsInput;
import org.stormtrace.mapdata.positions.EventTables;
import org.stormtrace.mapdata.rounds.GivenSettings;
import org.stormtrace.mapdata.settings.HeatmapSettings;
import org.stormtrace.runner.Scenario;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Track;

/** The positions of generated matches give away the teams that played them. */
class CompanionsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4})
  void findsTheTeams(int teamSize) throws IOException {
    MatchRecord match =
        Scenario.defaults()
            .with("model", "measured")
            .with("team_size", Integer.toString(teamSize))
            .simulate(0)
            .record();
    StringBuilder text = new StringBuilder("time_s,player,x_m,y_m\n");
    for (int player = 0; player < match.players(); player++) {
      Track track = match.tracks().get(player);
      for (int s = 0; s <= track.lastSecond(); s += 10) {
        text.append(s + "," + (1000 + player) + "," + track.xM(s) + "," + track.yM(s) + "\n");
      }
    }
    RoundsInput input =
        RoundsInput.read(
            List.of(Files.writeString(folder.resolve("m.csv"), text)),
            new GivenSettings(HeatmapSettings.DEFAULTS, Set.of("width_m")),
            Optional.empty(),
            OptionalInt.empty(),
            EventTables.none());

    assertThat(input.estimatedTeamSize()).isEqualTo(teamSize);
    List<Snapshot.Seen> late =
        ObservedMatch.allOf(input.rounds(), input.settings()).get(0).snapshots().get(60).players();
    assertThat(late)
        .hasSizeGreaterThan(10)
        .filteredOn(seen -> match.team(seen.team()) != match.team(seen.player()))
        .hasSizeLessThan(late.size() / 4);
  }
}
