package org.stormtrace.mapdata.positions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.base.BadInputException;
import org.stormtrace.mapdata.settings.HeatmapSettings;
import org.stormtrace.testkit.Gzipped;

/**
 * A made-up match of 20 players. The bus flies east at 60 m/s. Player p jumps at p s, falls for 20
 * s, glides south at 20 m/s for 20 s, and walks on at 2 m/s. Players 0 to 9 are eliminated at 100,
 * 110, ... 190 s, and the table ends at 300 s.
 */
class PositionTableTest {
  private static final String HEADER = "time_s,player,x_m,y_m,team\n";
  private static final int PLAYERS = 20;

  @TempDir Path folder;

  private static String row(int player, double sinceDoorsS, double clockS) {
    double x = 100 + 60 * Math.min(sinceDoorsS, player);
    double airS = sinceDoorsS - player;
    double y = 500 + 20 * Math.max(0, Math.min(20, airS - 20)) + 2 * Math.max(0, airS - 40);
    boolean waits = sinceDoorsS < 0;
    return String.format(
        Locale.ROOT,
        "%s,p%02d,%.2f,%.2f,t%d\n",
        clockS,
        player,
        waits ? 2000 + player : x,
        waits ? 2000 + sinceDoorsS : y,
        player / 2);
  }

  private static List<String> rows(double stepS, int lobbyS, double doorsS, boolean logsTheDead) {
    List<String> rows = new ArrayList<>();
    for (int player = 0; player < PLAYERS; player++) {
      int endS = player < 10 ? 100 + 10 * player : 300;
      for (double s = -lobbyS; s <= (logsTheDead ? 300 : endS); s += stepS) {
        rows.add(row(player, Math.min(s, endS), doorsS + s));
      }
    }
    Collections.shuffle(rows, new Random(1));
    return rows;
  }

  private List<WholeMatch> readAll(String text) throws IOException {
    Path file = Files.writeString(folder.resolve("m.csv"), text);
    return PositionFile.of(file)
        .orElseThrow()
        .read(HeatmapSettings.DEFAULTS, EventTables.none())
        .toList();
  }

  private WholeMatch read(List<String> rows) throws IOException {
    return readAll(HEADER + String.join("", rows)).get(0);
  }

  @ParameterizedTest
  @CsvSource({"1, 0, 0", "0.5, 0, 0", "0.25, 30, 0", "1, 60, 60", "0.5, 45, 1700000000"})
  void findsTheDoorsTheFlightAndTheDeaths(double stepS, int lobbyS, double doorsS)
      throws IOException {
    WholeMatch match = read(rows(stepS, lobbyS, doorsS, false));
    assertThat(match.spacingS()).isEqualTo(1);
    assertThat(match.teamSize()).isEqualTo(2);
    assertThat(match.bus().orElseThrow().speedMPerS()).isCloseTo(60, within(1e-6));
    assertThat(match.warnings()).hasSize(doorsS == 0 ? 0 : 1);
    assertThat(match.positions())
        .containsEntry(PlayerMode.LOBBY, (long) PLAYERS * lobbyS)
        .containsEntry(PlayerMode.BUS, 210L)
        .containsEntry(PlayerMode.AIR, 40L * PLAYERS);
    for (int player = 0; player < PLAYERS; player++) {
      assertThat(match.lives().get(player).descent())
          .contains(
              new ObservedDescent(
                  ObservedDescent.Moment.at(player),
                  ObservedDescent.Moment.at(player + 40),
                  100 + 60 * player,
                  900));
    }
    assertThat(IntStream.of(0, 99, 100, 189, 190, 299).mapToObj(match.playersLeft()::get))
        .containsExactly(20, 20, 19, 11, 10, 10);
  }

  @Test
  void atTenSecondsNothingInTheAirCountsAsGround() throws IOException {
    WholeMatch match = read(rows(10, 60, 60, false));
    assertThat(match.spacingS()).isEqualTo(10);
    for (int player = 0; player < PLAYERS; player++) {
      WholeMatch.Life life = match.lives().get(player);
      Fix down =
          life.fixes().stream()
              .filter(fix -> fix.doing() == PlayerMode.GROUND)
              .findFirst()
              .orElseThrow();
      assertThat(down.timeS()).isBetween(player + 40.0, player + 60.0);
      assertThat(life.descent().orElseThrow().landing().middleS()).isNaN();
    }
    assertThat(IntStream.of(100, 110, 200).mapToObj(match.playersLeft()::get).skip(1))
        .containsExactly(19, 10);
  }

  @Test
  void aPlayerWhoNeverBoardsDoesNotOpenTheDoors() throws IOException {
    List<String> rows = new ArrayList<>(rows(1, 60, 60, false));
    rows.removeIf(row -> row.matches("(?s).*p0[0-4].*"));
    IntStream.range(0, 90).forEach(s -> rows.add(s + ",idle,2100,2000,\n"));
    rows.add("62,late,2400,2400,\n");
    WholeMatch match = read(rows);
    assertThat(match.warnings()).singleElement().asString().contains("time_s 65 is taken");
    assertThat(match.lives()).hasSize(15);
  }

  @Test
  void rowsOfTheDeadAreNoPlay() throws IOException {
    WholeMatch padded = read(rows(1, 0, 0, true));
    WholeMatch plain = read(rows(1, 0, 0, false));
    assertThat(padded.lives()).isEqualTo(plain.lives());
    assertThat(padded.playersLeft()).isEqualTo(plain.playersLeft());
    assertThat(padded.warnings()).singleElement().asString().contains("10 players lie on one spot");
  }

  @Test
  void aRideIsNeitherALateLandingNorWalking() throws IOException {
    List<String> rows = new ArrayList<>(rows(1, 0, 0, false));
    rows.removeIf(row -> row.contains("p19") && Double.parseDouble(row.split(",", -1)[0]) > 100);
    IntStream.rangeClosed(1, 20)
        .forEach(s -> rows.add((100 + s) + ",p19,1240," + (982 + 25 * s) + ",t9\n"));
    WholeMatch match = read(rows);
    assertThat(match.positions()).containsEntry(PlayerMode.VEHICLE, 20L);
    assertThat(match.lives().get(19).descent().orElseThrow().landing().toS()).isEqualTo(59);
  }

  @Test
  void aTableThatEndsDuringTheFlightGivesNoLandings() throws IOException {
    List<String> rows = new ArrayList<>(rows(1, 0, 0, false));
    rows.removeIf(row -> Double.parseDouble(row.split(",", -1)[0]) > 50);
    WholeMatch match = read(rows);
    assertThat(match.lives()).allMatch(life -> life.descent().isEmpty());
    assertThat(match.warnings()).singleElement().asString().contains("10 players in the air");
  }

  @Test
  void aSpreadsheetsGzippedCopyReadsAlike() throws IOException {
    List<String> rows = rows(1, 0, 0, false);
    String saved =
        "\uFEFFScrim 4\r\n\r\nTime_S;Player;X_M;Y_M;Team\r\n"
            + String.join("", rows).replace(',', ';').replace('.', ',').replace("\n", "\r\n");
    Path file = Files.write(folder.resolve("m.csv.gz"), Gzipped.of(saved));
    assertThat(
            PositionFile.of(file)
                .orElseThrow()
                .read(HeatmapSettings.DEFAULTS, EventTables.none())
                .toList()
                .get(0)
                .lives())
        .isEqualTo(read(rows).lives());
  }

  @Test
  void aColumnPartsMatchesAndAnotherTellsTheMode() throws IOException {
    List<WholeMatch> matches =
        readAll(
            """
            match,time_s,player,x_m,y_m,mode
            b,0,Ann,5,5,air
            b,1,Ann,5,6,ground
            b,2,Ann,5,6,dead
            a,0,Ann,9,9,ground
            a,1,Ann,9,8,vehicle
            """);
    assertThat(matches)
        .map(match -> match.lives().get(0).fixes().stream().map(Fix::doing).toList())
        .containsExactly(
            List.of(PlayerMode.GROUND, PlayerMode.VEHICLE),
            List.of(PlayerMode.AIR, PlayerMode.GROUND));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1,a,x,5,1|line 3: column 'x_m'",
        "1,,5,5,1|line 3: column 'player'",
        "1,a,5,5,2|line 3: column 'team'",
        "0,a,50,5,1|is in two places at time_s 0",
        "0,b,5,5,1|no player has positions at two times",
        "1.7e18,a,5,5,1|line 3: column 'time_s'",
        "90000,a,5,5,1|times must be seconds"
      })
  void namesTheFault(String row, String cause) {
    assertThatThrownBy(() -> readAll(HEADER + "0,a,5,5,1\n" + row))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith(folder.resolve("m.csv") + ": ")
        .hasMessageContaining(cause);
  }

  /** Everyone walks east at 2 m/s from one time to another, and nobody is eliminated. */
  private static List<String> walks(int fromS, int toS, BiPredicate<Integer, Integer> isLogged) {
    List<String> rows = new ArrayList<>();
    for (int player = 0; player < PLAYERS; player++) {
      for (int s = fromS; s <= toS; s++) {
        if (isLogged.test(player, s)) {
          rows.add(s + ",p" + player + "," + (100 + 2 * s) + "," + (100 + 50 * player) + ",0\n");
        }
      }
    }
    return rows;
  }

  @Test
  void aTableThatBeginsInMidMatchCountsNoPlayersLeft() throws IOException {
    WholeMatch match = read(walks(300, 400, (player, s) -> true));
    assertThat(match.playersLeft()).isEmpty();
    assertThat(match.warnings()).anyMatch(text -> text.contains("begin 300 s after the doors"));
    assertThat(match.teamSize()).as("one team for all is no team").isZero();
  }

  @Test
  void aFastCarIsNoBus() throws IOException {
    List<String> rows = walks(0, 400, (player, s) -> true);
    for (int s = 0; s <= 400; s++) {
      rows.add(s + ",driver," + (100 + 40 * Math.max(0, Math.min(8, s - 300))) + ",50,0\n");
    }
    WholeMatch match = read(rows);
    assertThat(match.bus()).isEmpty();
    assertThat(match.lives()).hasSize(PLAYERS + 1);
    assertThat(match.positions()).containsEntry(PlayerMode.VEHICLE, 8L);
  }

  @Test
  void sparseOrUnevenRowsEliminateNobody() throws IOException {
    Random random = new Random(1);
    for (BiPredicate<Integer, Integer> isLogged :
        List.<BiPredicate<Integer, Integer>>of(
            (player, s) -> random.nextInt(10) == 0, (player, s) -> player < 4 || s % 10 == 0)) {
      WholeMatch match = read(walks(0, 609, isLogged));
      assertThat(match.playersLeft()).containsOnly(PLAYERS);
      assertThat(match.warnings()).anyMatch(text -> text.contains("positions are missing"));
    }
  }

  @Test
  void playersWhoRestWhenTheTableStopsAreAlive() throws IOException {
    List<String> rows = walks(0, 300, (player, s) -> player >= 6 || s <= 270);
    for (int at = 0; at < 6 * 30; at++) {
      rows.add((271 + at / 6) + ",p" + at % 6 + ",640," + (100 + 50 * (at % 6)) + ",0\n");
    }
    rows.add("301,p0,NA,NA,0\n");
    assertThat(read(rows).playersLeft()).containsOnly(PLAYERS);
  }
}
