package org.stormtrace.mapdata.rounds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.mapdata.settings.HeatmapSettings;
import org.stormtrace.testkit.Outside;

class RoundsTest {
  private static final String HEADER = "phase,x_pos,y_pos,distance,video_time,place,kills,score\n";

  @TempDir Path folder;

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  private static List<Round> read(Path... inputs) {
    return Rounds.find(List.of(inputs)).stream().toList();
  }

  @Test
  void keepsEveryValueAndJoinsTheOverview() throws IOException {
    Path trace =
        write(
            "movement_traces/Round-A.csv",
            HEADER
                + "0, 10,  20,-1.000,23:59:59,97,0,0.5\n"
                + "-1, 11,  20, 1.000,00:00:01,-1,2,0.75\n"
                + "1,-1,-1,0,-1,96,2,-1\n");
    write("movement_traces/round-b.csv", "x_pos,y_pos,video_time\n1,2,0:00:05\n");
    write("movement_traces/._round-b.csv", "\0");
    Path overview =
        write(
            "game_overview.csv",
            "video,won,tracename,groupsize\nv.mp4,1,ROUND-a.csv,4\nv.mp4,-1,gone.csv,-1\n");
    Round a =
        new Round(
            "Round-A.csv",
            "v.mp4",
            1,
            4,
            List.of(
                new Round.Sample(0, 10, 20, false, 0, 97, 0, 0.5),
                new Round.Sample(2, 11, 20, true, -1, -1, 2, 0.75),
                new Round.Sample(-1, -1, -1, false, 1, 96, 2, -1)),
            Round.UNREAD);
    Round b =
        new Round(
            "round-b.csv",
            "",
            -1,
            -1,
            List.of(new Round.Sample(0, 1, 2, true, -1, -1, -1, -1)),
            Round.UNREAD);

    assertThat(read(folder)).containsExactly(a, b);
    assertThat(read(overview)).containsExactly(a, b);
    assertThat(read(trace)).containsExactly(a);
    assertThat(read(trace, trace.getParent(), folder)).containsExactly(a, b);
    assertThat(Rounds.find(List.of(folder)).missingTraces()).containsExactly("gone.csv");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1,abc,2,0,00:00:06|column 'x_pos'",
        "1,1,NaN,0,00:00:06|column 'y_pos'",
        "1,1,2,0,00:61:00|is not a time",
        "1,1,2,0,00:00:04|earlier than the row above",
        "7,1,2,0,00:00:06|column 'phase'"
      })
  void namesTheLineOfABadRow(String row, String cause) throws IOException {
    Path trace = write("a.csv", HEADER + "1,1,2,0,00:00:05\n" + row);
    assertThatThrownBy(() -> read(folder))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith(trace + ": line 3: ")
        .hasMessageContaining(cause);
  }

  @Test
  void refusesInputsWithoutRounds() throws IOException {
    assertThatThrownBy(() -> read(folder)).hasMessageContaining("holds no rounds");
    assertThatThrownBy(() -> read(folder.resolve("none")))
        .hasMessageContaining("no such file or folder");
    write("a.csv", "time,x,y\n");
    assertThatThrownBy(() -> read(folder)).hasMessageContaining("lacks x_pos, y_pos, video_time");
  }

  /**
   * The first letter of each motion, for steps east in pixels, a second each. Running is 3 px a
   * second and gliding 11.
   */
  @ParameterizedTest
  @CsvSource({
    "3 3 0 3, 100, GGGGG",
    "34 34 34 2 2 11 11 11 3 0, 100, FFFFFFFFFGG",
    "3 200 -200 3, 100, GGJJG",
    "200 3 3, 100, JJGG",
    "11 11 11 3 3 11 11 11 3, 4, FFFFGGFFFG"
  })
  void tellsFlightAndJumpsFromWalking(String steps, String landingByS, String expected) {
    List<Round.Sample> samples = new ArrayList<>();
    double x = 100;
    for (String step : ("0 " + steps).split(" ", -1)) {
      x += Integer.parseInt(step);
      samples.add(new Round.Sample(samples.size(), x, 100, true, 1, 50, 0, -1));
    }
    HeatmapSettings settings =
        Binder.overlay(
            Documents.setting("test", "landing_by_s", landingByS), HeatmapSettings.DEFAULTS);
    assertThat(
            TraceMotion.of(new Round("a", "", 0, 1, samples, Round.UNREAD), settings).stream()
                .map(motion -> motion.name().substring(0, 1))
                .collect(Collectors.joining()))
        .isEqualTo(expected);
  }

  @Test
  void joinsEveryRealRoundToItsOverview() {
    List<Round> rounds = read(Outside.shared("data/fortnite/rounds"));
    // Counted with Python's csv module.
    assertThat(rounds).hasSize(594).noneMatch(round -> round.video().isEmpty());
    assertThat(rounds.stream().filter(round -> round.won() == 1)).hasSize(47);
    assertThat(rounds.stream().mapToInt(round -> round.samples().size()).sum()).isEqualTo(319_980);
    assertThat(
            rounds.stream()
                .flatMap(round -> round.samples().stream())
                .filter(sample -> !sample.trusted()))
        .hasSize(2331);
  }
}
