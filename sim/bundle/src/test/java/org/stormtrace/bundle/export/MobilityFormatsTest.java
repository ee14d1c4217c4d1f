package org.stormtrace.bundle.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.bundle.Bundle;
import org.stormtrace.bundle.SampleMatch;
import org.stormtrace.testkit.DuckDb;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Track;

/** The BonnMotion and ONE files against their grammars and {@code movement.csv}. */
class MobilityFormatsTest {
  private static final String NUMBER = "-?\\d+(\\.\\d+)?";

  @TempDir static Path folder;
  private static Path match;
  private static MatchRecord record;

  @BeforeAll
  static void write() {
    match =
        SampleMatch.brief()
            .withoutPackets()
            .write(folder, Format.BONNMOTION, Format.ONE, Format.NS2);
    record = Bundle.open(match).record();
  }

  private static void assertAt(int player, int second, String x, String y) {
    Track track = record.tracks().get(player);
    int last = Math.min(second, track.lastSecond());
    assertThat(List.of(Double.parseDouble(x), Double.parseDouble(y)))
        .containsExactly(track.xM(last), track.yM(last));
  }

  @Test
  void bonnMotionHasALineOfRisingWaypointsForEachNode() throws IOException {
    List<String> lines = Files.readAllLines(match.resolve("bonnmotion/match.movements"));
    assertThat(lines).hasSize(6);
    for (int player = 0; player < 6; player++) {
      String[] words = lines.get(player).split(" ", -1);
      assertThat(words).allMatch(word -> word.matches(NUMBER));
      assertThat(words.length % 3).isZero();
      List<Integer> times = new ArrayList<>();
      for (int i = 0; i < words.length; i += 3) {
        times.add(Integer.parseInt(words[i]));
        assertAt(player, Integer.parseInt(words[i]), words[i + 1], words[i + 2]);
      }
      assertThat(times)
          .isEqualTo(
              IntStream.concat(
                      IntStream.rangeClosed(0, record.tracks().get(player).lastSecond()),
                      IntStream.of(record.durationS()))
                  .distinct()
                  .boxed()
                  .toList());
    }
    try (InputStream packed =
        new GZIPInputStream(Files.newInputStream(match.resolve("bonnmotion/match.movements.gz")))) {
      assertThat(match.resolve("bonnmotion/match.movements"))
          .hasBinaryContent(packed.readAllBytes());
    }
    assertThat(Files.readAllLines(match.resolve("bonnmotion/match.params")))
        .containsExactly(
            "model=stormtrace",
            "x=2500",
            "y=2500",
            "duration=" + record.durationS(),
            "nn=6",
            "J=2D");
  }

  @Test
  void theOneHasItsHeaderThenEveryNodeAtEveryStep() throws IOException {
    List<String> lines = Files.readAllLines(match.resolve("one/movement.txt"));
    assertThat(lines)
        .hasSize(1 + 6 * (record.durationS() + 1))
        .startsWith("0 " + record.durationS() + " 0 2500 0 2500");
    for (int i = 0; i < lines.size() - 1; i++) {
      assertThat(lines.get(i + 1)).matches(i / 6 + " " + i % 6 + " " + NUMBER + " " + NUMBER);
      String[] words = lines.get(i + 1).split(" ", -1);
      assertAt(i % 6, i / 6, words[2], words[3]);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"ns2", "bonnmotion", "one"})
  void aliveIntervalsSpanEachPlayersMovement(String format) throws SQLException {
    assertThat(DuckDb.rows("FROM " + DuckDb.quote(match.resolve(format).resolve("alive.csv"))))
        .isEqualTo(
            DuckDb.rows(
                "SELECT player, min(time_s), max(time_s) FROM "
                    + DuckDb.quote(match.resolve("movement.csv"))
                    + " GROUP BY 1 ORDER BY 1"));
  }
}
