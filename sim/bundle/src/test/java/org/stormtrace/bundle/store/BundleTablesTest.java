package org.stormtrace.bundle.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.bundle.Bundle;
import org.stormtrace.bundle.SampleMatch;
import org.stormtrace.bundle.export.Format;
import org.stormtrace.mapdata.pack.MapPack;
import org.stormtrace.testkit.DuckDb;
import org.stormtrace.traffic.MatchTrace;

/** The tables of one match, as DuckDB and as our own reader see them. */
class BundleTablesTest {
  @TempDir static Path out;
  private static SampleMatch match;
  private static Path bundle;

  @BeforeAll
  static void write() {
    match = SampleMatch.play(1, 0, SampleMatch.rules(20, ""));
    bundle = match.write(out, Format.PARQUET, Format.CSV);
  }

  private static String table(String name) {
    return DuckDb.quote(bundle.resolve(name));
  }

  /** A checksum over every column of every packet, in order. */
  static long digest(MatchTrace trace) {
    CRC32 crc = new CRC32();
    ByteBuffer bytes = ByteBuffer.allocate(36);
    trace.packets(
        batch -> {
          for (int row = 0; row < batch.size(); row++) {
            bytes
                .clear()
                .putLong(batch.timeUs(row))
                .putInt(batch.player(row))
                .putInt(batch.payloadBytes(row));
            bytes
                .putInt(batch.direction(row).name().hashCode())
                .putInt(batch.state(row).name().hashCode());
            bytes
                .putInt(batch.activity(row).name().hashCode())
                .putInt(batch.view(row))
                .putInt(batch.viewSeq(row));
            crc.update(bytes.flip());
          }
        });
    return crc.getValue();
  }

  @Test
  void duckDbFindsTheSameRowsInParquetAndCsv() throws SQLException {
    assertThat(
            DuckDb.number(
                "select num_row_groups from parquet_file_metadata("
                    + table("packets.parquet")
                    + ")"))
        .isGreaterThan(1);
    String differs =
        Stream.of(
                "time_us",
                "player",
                "direction",
                "payload_bytes",
                "state",
                "activity",
                "view",
                "view_seq")
            .map(column -> "p." + column + " is distinct from c." + column)
            .collect(Collectors.joining(" or "));
    assertThat(
            DuckDb.number(
                "select count(*) from "
                    + table("packets.parquet")
                    + " p positional join "
                    + table("packets.csv")
                    + " c where "
                    + differs))
        .isZero();
  }

  @Test
  void loadIsTheSumOfThePackets() throws SQLException {
    String sums =
        """
        select time_us // 1000000,
          count(distinct player) filter (state = 'play'),
          count(distinct player) filter (state = 'spectate'),
          count(*) filter (direction = 'up'), sum(payload_bytes) filter (direction = 'up'),
          count(*) filter (direction = 'down'), sum(payload_bytes) filter (direction = 'down')
        """;
    assertThat(DuckDb.rows("from " + table("load.csv")))
        .hasSize(match.record().durationS())
        .isEqualTo(
            DuckDb.rows(sums + "from " + table("packets.parquet") + " group by 1 order by 1"));
  }

  @Test
  void theManifestHasEveryFilesChecksum() throws SQLException {
    List<String> listed = new ArrayList<>();
    Documents.read(bundle.resolve(Bundles.MANIFEST))
        .get("files")
        .entries()
        .forEach((name, sum) -> listed.add(name + "," + sum.text()));
    assertThat(listed)
        .hasSize(10)
        .containsExactlyInAnyOrderElementsOf(
            DuckDb.rows(
                "select parse_filename(filename), sha256(content) from read_blob("
                    + table("*")
                    + ") where filename not like '%manifest.json'"));
  }

  @Test
  void aMatchWithoutFightsHasTheirTablesWithOnlyAHeader() {
    assertThat(bundle.resolve("fights.csv")).hasContent("from_s,to_s,player,opponent,outcome");
    assertThat(bundle.resolve("knockdowns.csv")).hasContent("time_s,player,by,until_s,outcome");
  }

  @Test
  void aSoloPlayersPlaceAndKillsAreWhatDuckDbCounts() throws SQLException {
    assertThat(DuckDb.rows("from " + table("players.csv")))
        .isEqualTo(
            DuckDb.rows(
                "with e as (from "
                    + table("eliminations.csv")
                    + ") select p, p, coalesce((select alive + 1 from e where victim = p), 1),"
                    + " (select count(*) from e where killer = p) from range(20) r(p) order by p"));
  }

  @Test
  void parquetReadsBackEqual() {
    Bundle read = Bundle.open(bundle);
    assertThat(read.record()).isEqualTo(match.record());
    assertThat(digest(read)).isEqualTo(digest(match));
    assertThat(StoredBundle.open(bundle).mapPack().sha256()).isEqualTo(MapPack.builtIn().sha256());
  }
}
