package org.stormtrace.bundle.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.stormtrace.testkit.VersionOne.row;
import static org.stormtrace.testkit.VersionOne.rows;
import static org.stormtrace.testkit.VersionOne.select;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.base.io.Sha256;
import org.stormtrace.bundle.Bundle;
import org.stormtrace.bundle.export.Format;
import org.stormtrace.bundle.export.pcap.PcapSettings;
import org.stormtrace.testkit.DuckDb;
import org.stormtrace.testkit.VersionOne;
import org.stormtrace.traffic.PacketBatch;
import org.stormtrace.traffic.background.BackgroundPackets;
import org.stormtrace.traffic.overlap.Overlap;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Track;

/** The first release's bundle must read the same in every later one. */
class FormatVersionOneTest {
  private static final Output BOTH_TABLES =
      new Output(List.of(Format.PARQUET, Format.CSV), PcapSettings.DEFAULTS);

  private static final Output NS2 = new Output(List.of(Format.NS2), PcapSettings.DEFAULTS);

  @TempDir Path folder;

  private Path copy(String name) throws IOException {
    return VersionOne.copy(name, folder);
  }

  @Test
  void theRecordIsWhatItsTablesSay() throws IOException {
    Path bundle = copy("bundle");
    MatchRecord match = Bundle.open(bundle).record();
    assertThat(
            match.eyes().stream()
                .map(
                    e ->
                        row(
                            e.number(),
                            e.announcedS(),
                            e.shrinkStartS(),
                            e.shrinkEndS(),
                            e.xM(),
                            e.yM(),
                            e.radiusM())))
        .containsExactlyElementsOf(rows(bundle.resolve("storm.csv")));
    assertThat(
            match.eliminations().stream()
                .map(e -> row(e.timeS(), e.victim(), e.killer(), e.xM(), e.yM(), e.alive())))
        .containsExactlyElementsOf(rows(bundle.resolve("eliminations.csv")));
    assertThat(
            match.spectating().stream().map(s -> row(s.player(), s.watched(), s.fromS(), s.toS())))
        .containsExactlyElementsOf(rows(bundle.resolve("spectating.csv")));
    List<String> movement = new ArrayList<>();
    for (int player = 0; player < match.players(); player++) {
      Track track = match.tracks().get(player);
      for (int second = 0; second <= track.lastSecond(); second++) {
        movement.add(
            row(
                second,
                player,
                track.xMm(second) / 1e3,
                track.yMm(second) / 1e3,
                track.mode(second)));
      }
    }
    assertThat(movement).containsExactlyInAnyOrderElementsOf(rows(bundle.resolve("movement.csv")));
  }

  @Test
  void packetsAndBackgroundAreWhatDuckDbFindsInEitherFormat() throws IOException, SQLException {
    Path both = copy("bundle");
    for (Path path : List.of(both, VersionOne.csvBundle(folder.resolve("csv")))) {
      Bundle bundle = Bundle.open(path);
      List<String> packets = new ArrayList<>();
      bundle.packets(
          batch -> {
            for (int i = 0; i < batch.size(); i++) {
              boolean up = batch.view(i) == PacketBatch.NO_VIEW;
              packets.add(
                  row(
                      batch.timeUs(i),
                      batch.player(i),
                      batch.direction(i),
                      batch.payloadBytes(i),
                      batch.state(i),
                      batch.activity(i),
                      up ? "null" : batch.view(i),
                      up ? "null" : batch.viewSeq(i)));
            }
          });
      assertThat(packets).isNotEmpty().isEqualTo(select("*", both.resolve("packets.parquet")));
      List<String> beside = new ArrayList<>();
      try (BackgroundPackets in = bundle.background().packets()) {
        while (in.next()) {
          beside.add(
              row(
                  in.timeUs(),
                  bundle.background().services().get(in.source()).name(),
                  in.flow(),
                  in.direction(),
                  in.protocol(),
                  in.payloadBytes(),
                  in.ipBytes()));
        }
      }
      assertThat(beside)
          .isNotEmpty()
          .isEqualTo(
              select(
                  "time_us, source, flow, direction, protocol, payload_bytes, ip_bytes",
                  both.resolve("background.parquet")));
    }
  }

  @Test
  void aCopyHasTheReleasedValuesInTheNewestVersion() throws IOException, SQLException {
    Path bundle = copy("bundle");
    Path again = folder.resolve("again");
    StoredBundle stored = StoredBundle.open(bundle);
    new BundleWriter(BOTH_TABLES, Overlap.AHEAD, share -> {})
        .write(stored, stored.provenance(Map.of()), again, false);

    assertIsMigrated(again, stored.record());
    for (String name : List.of("storm.csv", "eliminations.csv")) {
      assertThat(Files.readAllLines(again.resolve(name)))
          .zipSatisfy(
              Files.readAllLines(bundle.resolve(name)),
              (row, released) -> assertThat(row).startsWith(released + ","));
    }
    for (String table : List.of("movement", "spectating", "load", "packets", "background")) {
      assertThat(again.resolve(table + ".csv"))
          .hasSameBinaryContentAs(bundle.resolve(table + ".csv"));
    }
    // A Parquet file names the library's version, so its bytes may differ.
    for (String name : List.of("packets.parquet", "background.parquet")) {
      assertThat(DuckDb.rows("DESCRIBE FROM " + DuckDb.quote(again.resolve(name))))
          .isEqualTo(DuckDb.rows("DESCRIBE FROM " + DuckDb.quote(bundle.resolve(name))));
      assertThat(select("*", again.resolve(name))).isEqualTo(select("*", bundle.resolve(name)));
    }
    assertThat(description(again)).isEqualTo(description(bundle));
  }

  @Test
  void anAddedFormatMigratesTheBundleAndKeepsItsProvenance() throws IOException {
    Path bundle = copy("bundle");
    // Neither the release that made the match nor a key that it lacked may be brought up to date.
    VersionOne.edit(
        bundle.resolve("manifest.json"),
        text -> text.replace("\"0.1.0\"", "\"0.0.9\"").replace("    \"only\": \"all\",\n", ""));
    JsonNode before = description(bundle);
    StoredBundle stored = StoredBundle.open(bundle);
    MatchRecord match = stored.record();

    new BundleWriter(NS2, Overlap.NONE, share -> {}).add(stored, stored.provenance(Map.of()));

    assertIsMigrated(bundle, match);
    assertThat(description(bundle)).isEqualTo(before);
    assertThat(StoredBundle.open(bundle).checksums())
        .containsKeys("ns2/match.ns_movements", "players.csv")
        .containsKeys(stored.checksums().keySet().toArray(String[]::new));
  }

  @Test
  void anInterruptedMigrationLeavesTheBundleAsItWas() throws IOException {
    Path bundle = copy("bundle");
    StoredBundle stored = StoredBundle.open(bundle);
    BundleWriter cancelled =
        new BundleWriter(
            BOTH_TABLES,
            Overlap.NONE,
            share -> {
              throw new CancellationException();
            });

    assertThatThrownBy(() -> cancelled.add(stored, stored.provenance(Map.of())))
        .isInstanceOf(CancellationException.class);

    StoredBundle after = StoredBundle.open(bundle);
    assertThat(after.formatVersion()).isEqualTo(1);
    after
        .checksums()
        .forEach((name, sha256) -> assertThat(Sha256.of(bundle.resolve(name))).isEqualTo(sha256));
    assertThat(bundle.resolve("players.csv")).doesNotExist();
  }

  private static void assertIsMigrated(Path bundle, MatchRecord released) {
    StoredBundle migrated = StoredBundle.open(bundle);
    assertThat(migrated.formatVersion()).isEqualTo(2);
    assertThat(migrated.needsMigration()).isFalse();
    assertThat(migrated.record()).isEqualTo(released);
  }

  /** The manifest without the keys that a migration changes. */
  private static JsonNode description(Path bundle) throws IOException {
    return ((ObjectNode) VersionOne.json(bundle.resolve("manifest.json")))
        .without(List.of("index_sha256", "format_version", "files"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "storm",
        "movement",
        "eliminations",
        "spectating",
        "load",
        "packets",
        "background"
      })
  void aTableIsRestyledUntilAValueChanges(String table) throws IOException {
    Path bundle = copy("bundle");
    String name = table + ".csv";
    // Semicolons, decimal commas without closing zeros, capitals and a column of notes.
    VersionOne.edit(
        bundle.resolve(name),
        text ->
            text.replace(',', ';')
                .replaceAll("(\\.\\d+?)0+\\b", "$1")
                .replace('.', ',')
                .toUpperCase(Locale.ROOT)
                .replace("\n", ";note\r\n"));
    assertThat(StoredTables.open(bundle).isOnlyRestyled(name)).isTrue();
    VersionOne.edit(bundle.resolve(name), text -> text.replaceFirst("\n(\\d+)", "\n$11"));
    assertThat(StoredTables.open(bundle).isOnlyRestyled(name)).isFalse();
  }

  @Test
  void whatTheReleaseReadDespiteAChangeIsStillRead() throws IOException {
    Path bundle = VersionOne.csvBundle(folder);
    MatchRecord match = Bundle.open(bundle).record();
    long packets = BundleTablesTest.digest(Bundle.open(bundle));
    VersionOne.edit(bundle.resolve("movement.csv"), FormatVersionOneTest::sortedByPlayer);
    VersionOne.edit(bundle.resolve("packets.csv"), text -> text.replace(",,\n", ",NA,NA\n"));
    assertThat(Bundle.open(bundle).record()).isEqualTo(match);
    assertThat(BundleTablesTest.digest(Bundle.open(bundle))).isEqualTo(packets);
  }

  /** The header's "player" sorts after every number, and so comes first. */
  private static String sortedByPlayer(String table) {
    return table
        .lines()
        .sorted(Comparator.comparing((String line) -> line.split(",", -1)[1]).reversed())
        .collect(Collectors.joining("\n"));
  }
}
