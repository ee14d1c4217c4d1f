package org.stormtrace.cli.fit;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stormtrace.cli.Cli;
import org.stormtrace.mapdata.settings.HeatmapSettings;
import org.stormtrace.runner.Scenario;
import org.stormtrace.runner.scenario.Model;
import org.stormtrace.runner.scenario.Strategies;
import org.stormtrace.testkit.Full;
import org.stormtrace.testkit.Outside;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Track;
import org.stormtrace.world.fights.FightModel;

class FitMovementTest {
  private static final HeatmapSettings PIXELS = HeatmapSettings.DEFAULTS;

  @TempDir Path folder;

  private static double px(double metres) {
    return Math.rint(PIXELS.gridOriginPx() + metres / PIXELS.metresPerPx());
  }

  /** Four players of each of some matches, as {@code extract} writes them without counters. */
  private Path rounds(int matches) throws IOException {
    Path traces = Files.createDirectories(folder.resolve("rounds/movement_traces"));
    Scenario measured = Scenario.defaults().with("model", "measured");
    for (int match = 0; match < matches; match++) {
      List<Track> tracks = measured.simulate(match).record().tracks();
      for (int player = 0; player < 4; player++) {
        Files.writeString(
            traces.resolve(match + "-" + player + ".csv"),
            trace(tracks.get(player), s -> -1, s -> -1));
      }
    }
    return traces.getParent();
  }

  private static String trace(Track track, IntUnaryOperator left, IntUnaryOperator kills) {
    StringBuilder text = new StringBuilder("phase,x_pos,y_pos,distance,video_time,place,kills\n");
    for (int s = 0; s <= track.lastSecond(); s++) {
      text.append(
          String.format(
              Locale.ROOT,
              "-1,%.0f,%.0f,1,00:%02d:%02d,%d,%d\n",
              px(track.xM(s)),
              px(track.yM(s)),
              s / 60,
              s % 60,
              left.applyAsInt(s),
              kills.applyAsInt(s)));
    }
    return text.toString();
  }

  @Full
  @Test
  void theBuiltInModelIsWhatTheSharedRoundsGive() throws IOException {
    Path model = folder.resolve("model.json");
    Cli.run("fit", "movement", Outside.shared("data/fortnite/rounds"), "--out", model).succeeds();
    try (InputStream builtIn =
        requireNonNull(Model.class.getResourceAsStream("measured-movement.json"))) {
      assertThat(model).hasBinaryContent(builtIn.readAllBytes());
    }
  }

  @Test
  void roundsWithoutCountersGiveNoRateAndKeepTheBuiltInFights() throws IOException {
    Path model = folder.resolve("model.json");
    assertThat(
            Cli.run("fit", "movement", rounds(10), "--width-m", 2500, "--out", model)
                .succeeds()
                .out())
        .contains("40 read", "not fitted", "eliminations.waits", "count as solo; --team-size")
        .contains("keep the built-in lengths: too few kills (0; it takes 50)");
    assertThat(requireNonNull(Model.read(model).movement()).fights())
        .contains(Strategies.builtInFights());
    assertThat(requireNonNull(Model.read(model).movement()).eliminations().periods()).isEmpty();
    Cli.run(
            "simulate",
            "--model",
            model,
            "--only",
            "movement",
            "--players",
            5,
            "--out",
            folder.resolve("run"))
        .succeeds();
  }

  /** As {@code extract} writes duos: with both counters, and with neither team size nor outcome. */
  private Path duosWithCounters() throws IOException {
    Path traces = Files.createDirectories(folder.resolve("duos/movement_traces"));
    StringBuilder overview = new StringBuilder("video,won,tracename,groupsize\n");
    Scenario duos = Scenario.defaults().with("model", "measured").with("team_size", "2");
    for (int number = 0; number < 5; number++) {
      MatchRecord match = duos.simulate(number).record();
      int[] alive = match.aliveBySecond();
      for (int player = 0; player < match.players(); player += 2) {
        int killer = player;
        IntUnaryOperator kills =
            s ->
                (int)
                    match.eliminations().stream()
                        .filter(end -> end.killer() == killer && end.timeS() <= s)
                        .count();
        String name = number + "-" + player + ".csv";
        Files.writeString(
            traces.resolve(name), trace(match.tracks().get(player), s -> alive[s], kills));
        overview.append("v.mp4,-1," + name + ",-1\n");
      }
    }
    Files.writeString(traces.resolveSibling("game_overview.csv"), overview);
    return traces.getParent();
  }

  @Full
  @Test
  void aTeamSizeLetsRoundsFromVideosFitTheFightsOfTeams() throws IOException {
    Path model = folder.resolve("model.json");
    Path duos = duosWithCounters();
    assertThat(
            Cli.run("fit", "movement", duos, "--width-m", 2500, "--team-size", 2, "--out", model)
                .succeeds()
                .out())
        .containsPattern("Duos +rates of noticing and haste for .* from 250 rounds\n +fights of")
        .contains("no round is solo");
    FightModel fights = requireNonNull(Model.read(model).movement()).fights().orElseThrow();
    FightModel truth = Strategies.builtInFights();
    assertThat(fights.tempo(1)).isEqualTo(truth.tempo(1));
    assertThat(fights.tempo(2)).isNotEqualTo(truth.tempo(2));
    // About a hundred kills fix a fight's length only roughly.
    assertThat(fights.tempo(2).fightS())
        .isBetween(truth.tempo(2).fightS() / 2, truth.tempo(2).fightS() * 2);
    Cli.run("fit", "movement", duos, "--width-m", 2500, "--team-size", 5, "--out", model)
        .isRefused("--team-size");
  }

  @Test
  void tooLittleDataIsRefusedWithWhatItTakes() throws IOException {
    Path model = folder.resolve("model.json");
    Cli.run("fit", "movement", rounds(1), "--width-m", 2500, "--out", model)
        .isRefused("at least 10 rounds", "found 4");
    assertThat(model).doesNotExist();
  }
}
