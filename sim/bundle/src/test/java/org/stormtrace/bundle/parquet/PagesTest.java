package org.stormtrace.bundle.parquet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.base.BadInputException;
import org.stormtrace.bundle.SampleMatch;
import org.stormtrace.bundle.layout.Table;
import org.stormtrace.bundle.layout.Versions;
import org.stormtrace.testkit.DuckDb;
import org.stormtrace.traffic.PacketSink;
import org.stormtrace.world.MatchRecord;

/**
 * Packet tables whose cells follow from their row's number, across the ends of pages and groups.
 */
class PagesTest {
  private static final Table TABLE = Versions.BUNDLE.newest().packets();
  private static final MatchRecord MATCH = SampleMatch.brief().record();
  private static final int GROUP_ROWS = 1 << 20;

  /** {@link #cells} in SQL. */
  private static final String ROWS =
      """
      SELECT n * 3 AS time_us, n %% 6 AS player, if(n %% 5 < 3, 'up', 'down') AS direction,
        1 + n // 1000 AS payload_bytes, if(n < 1000, 'play', 'spectate') AS state,
        ['opening', 'normal', 'encounter'][n %% 3 + 1] AS activity,
        if(n %% 5 < 3, NULL, n %% 4) AS view, if(n %% 5 < 3, NULL, n %% 2 * n * 2000) AS view_seq
      FROM range(%d) AS numbers(n)
      """;

  @TempDir Path folder;

  /** The steps of {@code view_seq} grow, so that its later pages are stored in another way. */
  private static long[] cells(int n) {
    boolean up = n % 5 < 3;
    return new long[] {
      n * 3L,
      n % 6,
      up ? 0 : 1,
      1 + n / 1000,
      n < 1000 ? 0 : 1,
      n % 3,
      up ? ColumnOut.EMPTY : n % 4,
      up ? ColumnOut.EMPTY : 2000L * n * (n % 2)
    };
  }

  private Path write(int rows, IntFunction<long[]> cells) throws IOException {
    Path file = folder.resolve("packets.parquet");
    try (OutputStream bytes = Files.newOutputStream(file)) {
      ParquetOut out = new ParquetOut(TABLE, bytes);
      List<ColumnOut> columns =
          List.of(
              out.numbers("time_us"),
              out.smallNumbers("player", 9),
              out.words("direction", List.of("up", "down", "sideways")),
              out.smallNumbers("payload_bytes", 2000),
              out.words("state", List.of("play", "spectate")),
              out.words("activity", List.of("opening", "normal", "encounter")),
              out.smallNumbers("view", 9),
              out.numbers("view_seq"));
      for (int n = 0; n < rows; n++) {
        long[] row = cells.apply(n);
        for (int column = 0; column < row.length; column++) {
          columns.get(column).set(out.row(), row[column]);
        }
        out.endRows(1);
      }
      out.finish();
    }
    return file;
  }

  private static void read(Path file, PacketSink sink) {
    PacketTableIn.read(TABLE, file, MATCH, sink);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 4, 65_536, 65_537, GROUP_ROWS, GROUP_ROWS + 1})
  @SuppressWarnings("EnumOrdinal")
  void duckDbAndOurReaderFindEveryCell(int rows) throws IOException, SQLException {
    Path file = write(rows, PagesTest::cells);

    assertThat(
            DuckDb.rows(
                "SELECT count(*), count(*) FILTER (a IS DISTINCT FROM b) FROM %s a POSITIONAL JOIN (%s) b"
                    .formatted(DuckDb.quote(file), ROWS.formatted(rows))))
        .containsExactly(rows + ",0");
    int[] matching = {0};
    read(
        file,
        b -> {
          for (int i = 0; i < b.size(); i++) {
            long[] row = {
              b.timeUs(i), b.player(i), b.direction(i).ordinal(), b.payloadBytes(i),
              b.state(i).ordinal(), b.activity(i).ordinal(), b.view(i), b.viewSeq(i)
            };
            matching[0] += Arrays.equals(row, cells(matching[0])) ? 1 : 0;
          }
        });
    assertThat(matching[0]).isEqualTo(rows);
  }

  @Test
  void eachGroupStatesEachColumnsRangeAndEmptyCells() throws IOException, SQLException {
    int rows = GROUP_ROWS + 5000;
    Path file = write(rows, PagesTest::cells);

    for (String column : TABLE.columnNames()) {
      assertThat(
              DuckDb.rows(
                  """
                  SELECT stats_min_value, stats_max_value, stats_null_count FROM parquet_metadata(%s)
                  WHERE path_in_schema = '%s' ORDER BY row_group_id
                  """
                      .formatted(DuckDb.quote(file), column)))
          .as(column)
          .hasSize(2)
          .isEqualTo(
              DuckDb.rows(
                  """
                  SELECT min("%1$s"), max("%1$s"), count(*) - count("%1$s") FROM (%2$s)
                  GROUP BY time_us // 3 // %3$d ORDER BY min(time_us)
                  """
                      .formatted(column, ROWS.formatted(rows), GROUP_ROWS)));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "2|0|2|row 3: time_us: must be from 3 to",
        "65536|1|6|row 65537: player: must be from 0 to 5, not 6",
        "1048577|3|0|row 1048578: payload_bytes: must be from 1 to 1472, not 0",
        "70000|6|1|row 70001: view: must be empty",
        "70003|7|-1|row 70004: view_seq: is empty",
        "9|2|2|direction: unknown direction 'sideways'"
      })
  void aCellThatCannotBeOfTheMatchIsRefusedWithItsPlace(
      int row, int column, long value, String message) throws IOException {
    Path file =
        write(
            row + 10,
            n -> {
              long[] cells = cells(n);
              cells[column] = n == row ? value : cells[column];
              return cells;
            });

    assertThatThrownBy(() -> read(file, batch -> {}))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith(file + ": " + message);
  }

  @Test
  void aDamagedPageIsRefused() throws IOException {
    Path file = write(70_000, PagesTest::cells);
    byte[] bytes = Files.readAllBytes(file);
    Arrays.fill(bytes, 30, 60, (byte) 7);
    Files.write(file, bytes);

    assertThatThrownBy(() -> read(file, batch -> {}))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith(file + ": not a Parquet table of stormtrace's");
  }
}
