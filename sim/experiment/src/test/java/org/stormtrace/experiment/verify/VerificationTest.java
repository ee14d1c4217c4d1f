package org.stormtrace.experiment.verify;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.bundle.layout.Versions;
import org.stormtrace.mapdata.pack.MapPack;
import org.stormtrace.runner.write.BackgroundRun;
import org.stormtrace.study.result.StudyFormat;
import org.stormtrace.testkit.VersionOne;

class VerificationTest {
  @TempDir Path folder;

  private Path copy(String name) throws IOException {
    return VersionOne.copy(name, folder);
  }

  /** Flipping it again mends the file. */
  private static void flip(Path file) throws IOException {
    byte[] bytes = Files.readAllBytes(file);
    bytes[bytes.length * 4 / 5] ^= 1;
    Files.write(file, bytes);
  }

  private static void writeBackgroundRun(Path out) {
    new BackgroundRun("wow", List.of())
        .write(
            List.of(Documents.setting("test", "duration_s", "5")),
            out,
            false,
            warning -> {},
            share -> {});
  }

  private static Verification.Result verify(Path... paths) {
    return Verification.run(List.of(paths), unused -> {}, share -> {});
  }

  private List<String> paths(List<String> names) {
    return names.stream().map(name -> folder.resolve(name).toString()).toList();
  }

  @Test
  void namesEveryDamagedAndMissingFile() throws IOException {
    for (String name : List.of("bundle", "study", "campaign", "map")) {
      copy(name);
    }
    writeBackgroundRun(folder.resolve("wow"));
    Files.writeString(
        Files.createDirectory(folder.resolve("rounds")).resolve("extract.json"),
        "{\"format_version\": 1, \"files\": {\"game_overview.csv\": \"0\"}}");
    List<String> damaged =
        List.of(
            "bundle/load.csv",
            "bundle/map/heat.csv",
            "bundle/packets.csv",
            "campaign/inputs/fork.gml",
            "campaign/summary.csv",
            "map/heatmap.png",
            "study/links.csv",
            "wow/background.parquet");
    for (String name : damaged) {
      flip(folder.resolve(name));
    }
    Files.delete(folder.resolve("bundle/model.json"));
    Verification.Result found = verify(folder, folder.resolve("study"));
    assertThat(found.faults()).isEqualTo(10);
    assertThat(found.damaged()).isEqualTo(paths(damaged));
    assertThat(found.missing())
        .isEqualTo(paths(List.of("bundle/model.json", "rounds/game_overview.csv")));
  }

  @Test
  void aBrokenIndexHidesNoOtherFolder() throws IOException {
    Files.writeString(
        copy("bundle").resolve("manifest.json"),
        "{\"format_version\": 1, \"files\": {\"../x\": \"0\"}}");
    Files.writeString(copy("campaign").resolve("campaign.json"), "{");
    flip(copy("study").resolve("load.csv"));
    Verification.Result found = verify(folder);
    assertThat(String.join("\n", found.unreadable()))
        .contains("not a name that stormtrace writes", "not valid JSON");
    assertThat(found.damaged()).isEqualTo(paths(List.of("study/load.csv")));
  }

  @Test
  void tablesFromASpreadsheetAreOnlyRestyled() throws IOException {
    copy("bundle");
    copy("campaign");
    List<String> names =
        List.of(
            "bundle/background.csv",
            "bundle/load.csv",
            "bundle/map/heat.csv",
            "bundle/movement.csv",
            "bundle/packets.csv",
            "campaign/summary.csv");
    for (String name : names) {
      VersionOne.edit(folder.resolve(name), text -> text.replace(',', ';'));
    }
    Verification.Result found = verify(folder);
    assertThat(found.faults()).isZero();
    assertThat(found.restyled()).isEqualTo(paths(names));
  }

  @Test
  void eachKindIsKnownUpToItsOwnNewestVersion() throws IOException {
    assertNewest("manifest.json", "\"match\": 0,", Versions.BUNDLE.newest().version());
    assertNewest("manifest.json", "\"recipe\": {},", Versions.BACKGROUND_RUN.newest().version());
    assertNewest("study.json", "", StudyFormat.NEWEST.version());
    assertNewest("map.json", "", MapPack.FORMAT_VERSION);
  }

  private void assertNewest(String indexName, String keys, int newest) throws IOException {
    Path index = folder.resolve(indexName);
    Files.writeString(index, "{" + keys + "\"files\": {}, \"format_version\": " + newest + "}");
    assertThat(verify(index).unreadable()).singleElement().asString().endsWith("lists no file");
    VersionOne.edit(index, text -> text.replace(newest + "}", (newest + 1) + "}"));
    assertThat(verify(index).unreadable())
        .singleElement()
        .asString()
        .contains(index.toString(), "reads versions up to " + newest);
  }
}
