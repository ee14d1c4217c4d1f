package org.stormtrace.bundle.layout;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stormtrace.base.io.Sha256;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Json;
import org.stormtrace.base.store.ResultKind;
import org.stormtrace.base.store.StoredFolder;
import org.stormtrace.bundle.SampleMatch;
import org.stormtrace.bundle.export.Format;
import org.stormtrace.bundle.export.pcap.PcapSettings;
import org.stormtrace.bundle.store.Bundles;
import org.stormtrace.bundle.store.StoredTables;
import org.stormtrace.bundle.table.CanonicalCsv;
import org.stormtrace.testkit.VersionOne;
import org.stormtrace.traffic.background.Service;
import org.stormtrace.traffic.background.halo2.Halo2;

/** A later version is an addition, and each folder is held to its own. */
class VersionsTest {
  private static final Table WITH_CAUSE =
      FirstLayout.ELIMINATIONS.plus(Column.word("cause", "fight", "storm"));
  private static final Table PLAYERS =
      Table.of("players", Column.int32("player"), Column.int32("team"));
  private static final Versions TWO =
      new Versions(
          List.of(FirstLayout.BUNDLE, new Layout(2, List.of(WITH_CAUSE, PLAYERS), List.of())));

  @TempDir Path folder;

  private StoredTables open(Path bundle) {
    Path file = bundle.resolve(Bundles.MANIFEST);
    StoredFolder stored = new StoredFolder(ResultKind.BUNDLE, file, Documents.read(file));
    return new StoredTables(stored, TWO.layout(stored.formatVersion()));
  }

  @Test
  void aNewColumnLeavesAnOlderBundleWhole() throws IOException {
    Path bundle = VersionOne.copy("bundle", folder);
    VersionOne.edit(bundle.resolve("eliminations.csv"), text -> text.replace(',', ';'));
    assertThat(open(bundle).isOnlyRestyled("eliminations.csv")).isTrue();
  }

  @Test
  void aLaterVersionIsCheckedByItsOwnColumnsAndTables() throws IOException {
    Map<String, String> tables =
        Map.of(
            "eliminations.csv",
            "time_s,victim,killer,x_m,y_m,alive,cause\n9,0,1,-0.500,2.000,1,storm\n",
            "players.csv",
            "player,team\n0,0\n1,1\n");
    Map<String, String> files = new TreeMap<>();
    tables.forEach((name, text) -> files.put(name, Sha256.of(text.getBytes(UTF_8))));
    Files.writeString(
        folder.resolve(Bundles.MANIFEST), Json.pretty(Map.of("format_version", 2, "files", files)));
    for (String name : files.keySet()) {
      Files.writeString(folder.resolve(name), tables.getOrDefault(name, "").replace(',', ';'));
      assertThat(open(folder).isOnlyRestyled(name)).as(name).isTrue();
    }
    VersionOne.edit(folder.resolve("eliminations.csv"), text -> text.replace("storm", "fight"));
    assertThat(open(folder).isOnlyRestyled("eliminations.csv")).isFalse();
  }

  @Test
  void aBackgroundRunCountsItsOwnVersions() {
    SampleMatch.writeAlone(Halo2.PAPER, 1, 1, Format.CSV, PcapSettings.DEFAULTS, folder);
    assertThat(StoredTables.open(folder).layout()).isEqualTo(Versions.BACKGROUND_RUN.newest());
  }

  @Test
  void eachVersionKeepsTheTablesAndColumnsOfTheOneBefore() {
    for (Versions kind : List.of(Versions.BUNDLE, Versions.BACKGROUND_RUN)) {
      Layout before = kind.layouts().get(0);
      int version = 1;
      for (Layout layout : kind.layouts()) {
        assertThat(layout.version()).isEqualTo(version++);
        for (Table table : before.tables()) {
          assertThat(layout.table(table.name()).columns())
              .startsWith(table.columns().toArray(Column[]::new));
        }
        before = layout;
      }
    }
  }

  @Test
  void theWritersWriteWhatTheNewestLayoutDescribes() {
    SampleMatch match = SampleMatch.brief().withEveryGame();
    Path bundle = match.write(folder, Format.CSV);
    List<String> sources = match.background().services().stream().map(Service::name).toList();
    for (Table table : Versions.BUNDLE.newest().tables()) {
      ByteArrayOutputStream described = new ByteArrayOutputStream();
      CanonicalCsv.copy(table, bundle, sources, described);
      assertThat(Sha256.of(described.toByteArray()))
          .as(table.name())
          .isEqualTo(Sha256.of(bundle.resolve(table.csvFile())));
    }
  }
}
