package org.stormtrace.bundle.export.fortnitetraces;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.bundle.SampleMatch;
import org.stormtrace.bundle.export.Format;
import org.stormtrace.testkit.DuckDb;
import org.stormtrace.testkit.Outside;
import org.stormtrace.world.model.Rules;

class FortniteTracesTest {
  private static final int PLAYERS = 5;
  private static final String CLOCK = "timestamp '1970-01-01 01:00:00' + to_microseconds(%s)";

  @TempDir static Path out;
  private static Path bundle;

  @BeforeAll
  static void write() {
    Rules rules =
        SampleMatch.rules(
            PLAYERS,
            "storm: {eyes: [{wait_s: 5, shrink_s: 5, diameter_share: 0.1}]}, spectators:"
                + " {leave_after_s: 5}");
    bundle = SampleMatch.play(1, 0, rules).write(out, Format.PARQUET, Format.FORTNITETRACES);
  }

  private static String table(String name) {
    return DuckDb.quote(bundle.resolve(name));
  }

  private static List<String> lines(int player, String kind) throws IOException {
    return Files.readAllLines(
        bundle.resolve("fortnitetraces/player_0" + player + "_" + kind + ".csv"));
  }

  private static List<String> rows(int player, String kind, int headerLines) throws IOException {
    return lines(player, kind).stream()
        .skip(headerLines)
        .map(line -> line.replace('\t', ','))
        .toList();
  }

  @Test
  void logsAgreeWithThePacketTable() throws IOException, SQLException {
    for (int player = 0; player < PLAYERS; player++) {
      assertThat(rows(player, "packet_log", 1))
          .isNotEmpty()
          .isEqualTo(
              DuckDb.rows(
                  "select strftime("
                      + CLOCK.formatted("time_us")
                      + ", '%Y-%m-%d %H:%M:%S.%f'), if(direction = 'down', 'in', 'out'),"
                      + " 'udp:data', payload_bytes, payload_bytes + 42 from "
                      + table("packets.parquet")
                      + " where player = "
                      + player));
    }
  }

  @Test
  void summariesAgreeWithTheTables() throws IOException, SQLException {
    String clock = "(" + CLOCK.formatted("time_s * 1000000") + ")::varchar";
    String counts = "up, down, up_b, down_b, " + mean("up") + ", " + mean("down");
    for (int player = 0; player < PLAYERS; player++) {
      String info =
          clock
              + ", time_s, time_s, alive, '', if(time_s >= (select time_s from "
              + table("eliminations.csv")
              + " where victim = "
              + player
              + "), 'dead', 'alive')";
      String from =
          """
           from (select time_s, alive,
            count(*) filter (direction = 'up') as up, count(*) filter (direction = 'down') as down,
            coalesce(sum(payload_bytes) filter (direction = 'up'), 0) as up_b,
            coalesce(sum(payload_bytes) filter (direction = 'down'), 0) as down_b
            from %s left join %s on time_s = time_us // 1000000 and player = %d group by all)
          order by time_s
          """
              .formatted(table("load.csv"), table("packets.parquet"), player);
      assertThat(rows(player, "averages_packet_log", 1))
          .isEqualTo(DuckDb.rows("select " + clock + ", " + counts + from));
      assertThat(rows(player, "game_info", 0)).isEqualTo(DuckDb.rows("select " + info + from));
      assertThat(rows(player, "joined", 0))
          .isEqualTo(DuckDb.rows("select " + info + ", " + counts + from));
    }
  }

  private static String mean(String side) {
    return "if(%1$s = 0, '0', printf('%%.2f', round(100 * %1$s_b / %1$s) / 100))".formatted(side);
  }

  @Test
  void positionsAreInSquares() throws IOException, SQLException {
    for (int player = 0; player < PLAYERS; player++) {
      List<String> expected =
          DuckDb.rows(
              "select time_s, x_m / 250, y_m / 250 from "
                  + table("movement.csv")
                  + " where player = "
                  + player);
      assertThat(numbers(rows(player, "movement", 0)))
          .containsExactly(numbers(expected), within(0.000501));
    }
  }

  private static double[] numbers(List<String> rows) {
    return rows.stream()
        .flatMap(Pattern.compile(",")::splitAsStream)
        .mapToDouble(Double::parseDouble)
        .toArray();
  }

  @ParameterizedTest
  @ValueSource(strings = {"movement", "packet_log", "game_info", "averages_packet_log", "joined"})
  void linesHaveTheShapeOfTheAuthors(String kind) throws IOException {
    Path sample = Outside.shared("data/fortnite/layout-sample/player_12_" + kind + ".csv");
    List<String> theirs = Files.readAllLines(sample);
    Set<String> shapes = theirs.stream().map(FortniteTracesTest::shape).collect(Collectors.toSet());
    for (int player = 0; player < PLAYERS; player++) {
      // The sample's player never leaves, so it has no second without packets.
      List<String> ours =
          lines(player, kind).stream().filter(line -> !line.endsWith("\t0\t0")).toList();
      assertThat(ours.stream().map(FortniteTracesTest::shape).distinct())
          .isNotEmpty()
          .isSubsetOf(shapes);
      if (kind.endsWith("log")) {
        assertThat(ours.get(0)).isEqualTo(theirs.get(0));
      }
    }
  }

  /** Keeps words, padding, the clock's digits and the count of decimals. */
  private static String shape(String line) {
    return line.replaceAll("(^|\t)\\d+(?=\t|\\.|$)", "$1N").replaceAll("\\d", "9");
  }
}
