package org.stormtrace.mapdata.positions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.base.BadInputException;
import org.stormtrace.mapdata.settings.HeatmapSettings;
import org.stormtrace.testkit.Outside;

/**
 * A made-up match of 20 players, who stand 10 m apart on a line from 5,000 s of the table's clock.
 * From 5,100 s on, the easternmost is eliminated every 20 s, 10 m from its killer. The storm's edge
 * keeps just behind it.
 */
class EventTablesTest {
  private static final int PLAYERS = 20;
  private static final int START_S = 5000;

  @TempDir Path folder;

  private static int endS(int player) {
    return 100 + 20 * (PLAYERS - 1 - player);
  }

  private static String positions(String match) {
    StringBuilder text = new StringBuilder();
    for (int player = 0; player < PLAYERS; player++) {
      for (int s = 0; s <= endS(player); s += 5) {
        text.append(
            "%s,%s,p%s,%s,%s\n"
                .formatted(match, START_S + s, player, 100 + 10 * player, 100 + s % 2));
      }
    }
    return text.toString();
  }

  private static String eliminations(int lagS, int eastM) {
    return IntStream.range(1, PLAYERS)
        .mapToObj(
            player ->
                "%s,p%s,p%s,%s,100\n"
                    .formatted(
                        START_S + lagS + endS(player),
                        player,
                        player - 1,
                        eastM + 100 + 10 * player))
        .collect(Collectors.joining("", "time_s,victim,killer,x_m,y_m\n", ""));
  }

  private static String circles(int lagS, int eastM) {
    return IntStream.rangeClosed(0, 48)
        .mapToObj(
            row ->
                "%s,%s,100,%s\n"
                    .formatted(
                        START_S + lagS + 10 * row, 100 + eastM, 5 * (48 - Math.max(10, row)) + 1))
        .collect(Collectors.joining("", "time_s,x_m,y_m,radius_m\n", ""));
  }

  private Optional<Path> file(String name, String text) throws IOException {
    return text.isEmpty()
        ? Optional.empty()
        : Optional.of(Files.writeString(folder.resolve(name), text));
  }

  private List<WholeMatch> read(String positions, String circles, String eliminations)
      throws IOException {
    EventTables tables =
        new EventTables(file("circles.csv", circles), file("kills.csv", eliminations));
    tables.expect(1);
    Path file = file("m.csv", "match,time_s,player,x_m,y_m\n" + positions).orElseThrow();
    List<WholeMatch> matches =
        PositionFile.of(file).orElseThrow().read(HeatmapSettings.DEFAULTS, tables).toList();
    tables.checkAllTaken();
    return matches;
  }

  @Test
  void eventsMoveToTheClockOfTheDoors() throws IOException {
    MatchEvents events = read(positions(""), circles(0, 0), eliminations(0, 0)).get(0).events();
    assertThat(events.edges())
        .hasSize(49)
        .startsWith(new StormEdge(0, 100, 100, 191))
        .endsWith(new StormEdge(480, 100, 100, 1));
    assertThat(events.kills())
        .hasSize(19)
        .startsWith(new Kill(100, 10))
        .endsWith(new Kill(460, 10));
  }

  @Test
  void aListedEliminationGivesTheTimeOfDeath() throws IOException {
    assertThat(read(positions(""), "", eliminations(3, 0)).get(0).playersLeft().subList(102, 104))
        .containsExactly(20, 19);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "storm", "-1", "NA", "p19"})
  void aVictimWithoutAnOpponentIsNoKill(String killer) throws IOException {
    assertThat(
            read(positions(""), "", eliminations(0, 0).replace("p19,p18", "p19," + killer))
                .get(0)
                .events()
                .kills())
        .hasSize(18);
  }

  @Test
  void aColumnGivesEachMatchItsRows() throws IOException {
    String ofSecond =
        circles(0, 0).replaceAll("(?m)^(?=\\d)", "2,").replace("time_s", "Match,time_s");
    assertThat(read(positions("1") + positions("match-000002"), ofSecond, ""))
        .extracting(match -> match.events().edges().size())
        .containsExactly(0, 49);
  }

  @Test
  void aLoneMatchTakesTheRowsOfAnyOneMatchAndNoneAfterItsEnd() throws IOException {
    String cutShort = positions("").replaceAll("(?m)^,5[34].*\n", "").replace("p", "");
    String byPandas =
        eliminations(0, 0)
            .replaceAll("p(\\d+)", "$1.0")
            .replaceAll("(?m)^(?=\\d)", "7,")
            .replace("time_s", "match,time_s");
    assertThat(read(cutShort, circles(0, 0) + "5490,0,0,0\n", byPandas).get(0).events().kills())
        .hasSize(11);
  }

  static Stream<Arguments> misfits() {
    return Stream.of(
        arguments(circles(-START_S, 0), "", "circles.csv: its times run from 0 to 480 s"),
        arguments(circles(-200, 0), "", "circles.csv: the players are outside these circles"),
        arguments(circles(0, 500), "", "circles.csv: the players are outside these circles"),
        arguments(
            circles(0, 0).replaceAll("(?m),(\\d+)$", ",$100"), "", "never come near the edge"),
        arguments(
            circles(0, 0).replaceAll("(?m)^(\\d+),", "$1000,"), "", "the same clock, in seconds"),
        arguments(
            circles(0, 0).replaceAll("(?m)^5[012].*\n", ""),
            "",
            "must begin before the first shrink"),
        arguments(circles(-120, 0), "", "the same clock"),
        arguments(
            "",
            eliminations(0, 0).replace("5100,", "100,"),
            "line 20: player 'p19' is eliminated at 100 s"),
        arguments(
            "",
            eliminations(0, 0).replace("5100,", "9100,"),
            "line 20: player 'p19' is eliminated at 9100 s"),
        arguments(circles(120, 0), "", "the circles fit the players 120 s earlier"),
        arguments(
            circles(0, 0) + "5490,100,100,90\n", "", "line 51: the radius grows from 1 to 90 m"),
        arguments(
            circles(0, 0) + "5480,100,100,2\n", "", "line 51: a second circle at time_s 5480"),
        arguments(
            "match,time_s,x_m,y_m,radius_m\nx,0,1,1,1\ny,0,1,1,1",
            "",
            "line 2: the positions have no match 'x'"),
        arguments("", eliminations(60, 0), "with the same clock"),
        arguments("", eliminations(-60, 0), "with the same clock"),
        arguments("", eliminations(0, 300), "kills.csv: x_m and y_m are typically 300 m from"),
        arguments(
            "", eliminations(0, 0).replace("p5,p4", "p5,Ann"), "has no position of a player 'Ann'"),
        arguments("", eliminations(0, 0).replace("p5,p4", "Bob,p4"), "kills.csv: line 6: "));
  }

  @ParameterizedTest
  @MethodSource("misfits")
  void refusesEventsThatDoNotFitThePositions(String circles, String eliminations, String cause) {
    assertThatThrownBy(() -> read(positions(""), circles, eliminations))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void severalMatchesNeedTheColumn() {
    assertThatThrownBy(() -> read(positions("a") + positions("b"), circles(0, 0), ""))
        .hasMessageContaining("a column 'match' must tell the matches apart");
  }

  /** The figures are Python's, from the file's events. */
  @Test
  void realTelemetryHasItsOwnCirclesAndKills() {
    PositionFile file =
        PositionFile.of(Outside.shared("data/pubg/telemetry-opening.json.gz")).orElseThrow();
    MatchEvents events =
        file.read(HeatmapSettings.DEFAULTS, EventTables.none()).toList().get(0).events();
    assertThat(events.edges())
        .hasSize(17)
        .allMatch(edge -> Math.abs(edge.radiusM() - 5797.19) < 0.01);
    assertThat(events.announcedS() - events.edges().get(0).timeS())
        .isCloseTo(120.048, within(0.001));
    assertThat(events.kills().get(0).distanceM()).isCloseTo(2.948, within(0.001));
  }
}
