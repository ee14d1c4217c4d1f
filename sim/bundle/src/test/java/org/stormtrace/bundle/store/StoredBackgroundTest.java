package org.stormtrace.bundle.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stormtrace.base.text.Names;
import org.stormtrace.bundle.Bundle;
import org.stormtrace.bundle.SampleMatch;
import org.stormtrace.bundle.export.Format;
import org.stormtrace.bundle.export.pcap.PcapSettings;
import org.stormtrace.testkit.DuckDb;
import org.stormtrace.testkit.Full;
import org.stormtrace.testkit.VersionOne;
import org.stormtrace.traffic.background.Background;
import org.stormtrace.traffic.background.BackgroundPackets;
import org.stormtrace.traffic.background.Protocol;
import org.stormtrace.traffic.background.wow.Wow;

/** Background tables, as DuckDB and as our own reader see them. */
class StoredBackgroundTest {
  private static final List<String> MODELS =
      List.of("halo2", "wow", "hl2-discovery", "counter-strike", "quake3");

  @TempDir Path folder;

  private static List<String> rows(Background background) {
    List<String> rows = new ArrayList<>();
    try (BackgroundPackets p = background.packets()) {
      while (p.next()) {
        rows.add(
            p.timeUs()
                + ","
                + background.services().get(p.source()).name()
                + ","
                + p.flow()
                + ","
                + Names.of(p.direction())
                + ","
                + Names.of(p.protocol())
                + ","
                + p.payloadBytes()
                + ","
                + p.ipBytes()
                + ","
                + (p.protocol() == Protocol.TCP
                    ? p.tcpFlags() + "," + p.tcpSeq() + "," + p.tcpAck()
                    : "null,null,null"));
      }
    }
    return rows;
  }

  @Full
  @Test
  void duckDbAndOurReaderAgreeOnBothTables() throws SQLException {
    Path mixed = SampleMatch.brief().withEveryGame().write(folder, Format.PARQUET, Format.CSV);
    String parquet = DuckDb.quote(mixed.resolve("background.parquet"));
    List<String> expected = DuckDb.rows("FROM " + parquet);
    assertThat(DuckDb.rows("FROM " + DuckDb.quote(mixed.resolve("background.csv"))))
        .isEqualTo(expected);
    assertThat(rows(Bundle.open(mixed).background())).isEqualTo(expected);
    assertThat(DuckDb.rows("SELECT DISTINCT source FROM " + parquet))
        .containsExactlyInAnyOrderElementsOf(MODELS);
    assertThat(DuckDb.number("SELECT max(time_us) // 1000000 + 1 FROM " + parquet))
        .isEqualTo(Bundle.open(mixed).record().durationS());
    assertThat(
            expected.stream()
                .mapToLong(row -> Long.parseLong(row.substring(0, row.indexOf(','))))
                .toArray())
        .isSorted();
  }

  @Test
  void aSourceAloneIsReadBackFromCsvAndLongerRunsExtendShorterOnes() {
    Wow wow = SampleMatch.wow(20);
    SampleMatch.writeAlone(wow, 1, 60, Format.CSV, PcapSettings.DEFAULTS, folder.resolve("short"));
    SampleMatch.writeAlone(
        wow, 1, 120, Format.PARQUET, PcapSettings.DEFAULTS, folder.resolve("long"));
    List<String> first = rows(StoredBackground.open(folder.resolve("short")));
    List<String> second = rows(StoredBackground.open(folder.resolve("long")));
    assertThat(first)
        .isNotEmpty()
        .hasSizeLessThan(second.size())
        .isEqualTo(second.subList(0, first.size()));
  }

  @Test
  void aRestyledRunOverTcpReadsTheSame() throws IOException {
    SampleMatch.writeAlone(SampleMatch.wow(5), 1, 60, Format.CSV, PcapSettings.DEFAULTS, folder);
    List<String> before = rows(StoredBackground.open(folder));
    VersionOne.edit(
        folder.resolve("background.csv"), text -> text.replace(',', ';').toUpperCase(Locale.ROOT));
    assertThat(rows(StoredBackground.open(folder))).isNotEmpty().isEqualTo(before);
  }
}
